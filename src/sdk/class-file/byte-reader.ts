/** Reads the big-endian numbers of a class file in order. */
export class ByteReader {
  offset = 0;

  constructor(private readonly buffer: Buffer) {}

  u1(): number {
    return this.buffer.readUInt8(this.offset++);
  }

  u2(): number {
    return this.buffer.readUInt16BE(this.skip(2));
  }

  u4(): number {
    return this.buffer.readUInt32BE(this.skip(4));
  }

  bytes(length: number): Buffer {
    return this.buffer.subarray(this.skip(length), this.offset);
  }

  /** A two-byte count, then that many items. */
  list<T>(readItem: () => T): T[] {
    return Array.from({ length: this.u2() }, readItem);
  }

  /** Gives the offset of what it skipped. */
  skip(length: number): number {
    this.offset += length;
    return this.offset - length;
  }
}
