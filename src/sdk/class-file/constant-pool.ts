import type { ByteReader } from './byte-reader.js';
import { parseType } from './descriptor.js';

const UTF8 = 1;
const INTEGER = 3;
const FLOAT = 4;
const LONG = 5;
const DOUBLE = 6;
const CLASS = 7;
const STRING = 8;
const METHOD_HANDLE = 15;

/** The size in bytes of each kind of entry, by tag (JVMS 4.4). Text has a size of its own. */
const SIZES = [0, 0, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, 0, 0, 3, 2, 4, 4, 2, 2];

/** A field or method as bytecode names it. */
export interface MemberReference {
  className: string;
  name: string;
  descriptor: string;
}

/** A class file's constants, decoded as they are asked for. */
export class ConstantPool {
  readonly #offsets: number[] = [0];

  constructor(
    private readonly buffer: Buffer,
    reader: ByteReader,
  ) {
    const count = reader.u2();
    while (this.#offsets.length < count) {
      const tag = reader.u1();
      this.#offsets.push(reader.offset);
      reader.skip(tag === UTF8 ? reader.u2() : SIZES[tag]!);
      if (tag === LONG || tag === DOUBLE) this.#offsets.push(0);
    }
  }

  text(index: number): string {
    const start = this.#offsets[index]! + 2;
    return this.buffer.toString('utf8', start, start + this.#link(index));
  }

  className(index: number): string {
    const name = this.text(this.#link(index));
    return name.startsWith('[') ? parseType(name).name : name.replaceAll('/', '.');
  }

  isClass(index: number): boolean {
    return this.#tag(index) === CLASS;
  }

  /** A number or a string. A long beyond 2^53 is rounded. */
  value(index: number): string | number | undefined {
    const offset = this.#offsets[index];
    switch (this.#tag(index)) {
      case UTF8:
        return this.text(index);
      case STRING:
        return this.text(this.#link(index));
      case INTEGER:
        return this.buffer.readInt32BE(offset);
      case FLOAT:
        return this.buffer.readFloatBE(offset);
      case LONG:
        return Number(this.buffer.readBigInt64BE(offset));
      case DOUBLE:
        return this.buffer.readDoubleBE(offset);
      default:
        return undefined;
    }
  }

  member(index: number): MemberReference {
    const className = this.className(this.#link(index));
    return { className, ...this.nameAndType(this.#link(index, 2)) };
  }

  /** What a method handle points at; undefined for another kind of constant. */
  methodHandle(index: number): MemberReference | undefined {
    return this.#tag(index) === METHOD_HANDLE ? this.member(this.#link(index, 1)) : undefined;
  }

  /** The operand of `invokedynamic`. */
  callSite(index: number): { bootstrap: number; name: string; descriptor: string } {
    return { bootstrap: this.#link(index), ...this.nameAndType(this.#link(index, 2)) };
  }

  nameAndType(index: number): { name: string; descriptor: string } {
    return { name: this.text(this.#link(index)), descriptor: this.text(this.#link(index, 2)) };
  }

  #tag(index: number): number {
    return this.buffer.readUInt8(this.#offsets[index]! - 1);
  }

  #link(index: number, at = 0): number {
    return this.buffer.readUInt16BE(this.#offsets[index]! + at);
  }
}
