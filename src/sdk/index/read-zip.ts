import { createHash } from 'node:crypto';
import { closeSync, openSync, readSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { inflateRawSync } from 'node:zlib';
import yauzl from 'yauzl';

/** The wanted files of a zip. It is read whole: a stream for each of 20,000 entries is far slower. */
export async function* readZip(
  path: string,
  isWanted: (name: string) => boolean,
): AsyncGenerator<{ name: string; content: Buffer }> {
  const buffer = await readFile(path);
  const zip = await yauzl.fromBufferPromise(buffer);
  for await (const entry of zip.eachEntry()) {
    if (!isWanted(entry.fileName)) continue;
    const { fileDataStart } = await zip.readLocalFileHeaderPromise(entry, { minimal: true });
    const stored = buffer.subarray(fileDataStart, fileDataStart + entry.compressedSize);
    yield {
      name: entry.fileName,
      content: entry.compressionMethod ? inflateRawSync(stored) : stored,
    };
  }
}

/** A jar whose files are read when they are asked for. */
export interface OpenJar {
  path: string;
  digest: string;
  has: (name: string) => boolean;
  read(name: string): Buffer;
}

/** The name of a class's file in a jar. */
export function entryOf(className: string): string {
  return `${className.replaceAll('.', '/')}.class`;
}

export async function openJar(path: string): Promise<OpenJar> {
  const buffer = await readFile(path);
  const zip = await yauzl.fromBufferPromise(buffer);
  const places = new Map<string, [start: number, size: number, method: number]>();
  for await (const entry of zip.eachEntry()) {
    if (!entry.fileName.endsWith('.class')) continue;
    const { fileDataStart } = await zip.readLocalFileHeaderPromise(entry, { minimal: true });
    places.set(entry.fileName, [fileDataStart, entry.compressedSize, entry.compressionMethod]);
  }
  return {
    path,
    digest: createHash('sha256').update(buffer).digest('hex'),
    has: (name) => places.has(name),
    read(name) {
      const [position, size, method] = places.get(name)!;
      const stored = Buffer.alloc(size);
      const file = openSync(path, 'r');
      try {
        readSync(file, stored, { position });
      } finally {
        closeSync(file);
      }
      return method ? inflateRawSync(stored) : stored;
    },
  };
}
