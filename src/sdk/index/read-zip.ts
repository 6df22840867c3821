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
