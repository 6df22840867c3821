import { createWriteStream } from 'node:fs';
import { mkdir } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { crc32 } from 'node:zlib';
import yauzl from 'yauzl';
import { DpcError, messageOf } from '../common/errors.js';
import { writeLinkedApp } from './app-files.js';
import { isApp } from './layout.js';
import { damaged, leavesBuild, requireSize } from './refusal.js';

/** The kind of file, in the Unix mode that a zip keeps in the upper half of its attributes. */
const LINK = 0o12;

/**
 * Writes some of a zip's files into a folder. `choose` gets the names of all, and gives the path
 * for each that it wants. Links are not followed, and only those that stand for apps are kept.
 */
export async function unzip(
  file: { path: string; name: string },
  folder: string,
  limitBytes: number,
  choose: (names: string[]) => Map<string, string>,
): Promise<void> {
  let zip: yauzl.ZipFile | undefined;
  try {
    zip = await yauzl.openPromise(file.path, { autoClose: false });
    const entries: yauzl.Entry[] = [];
    for await (const entry of zip.eachEntry()) {
      const { fileName } = entry;
      if (isLink(entry) ? isApp(fileName) : !fileName.endsWith('/')) entries.push(entry);
    }
    const paths = choose(entries.map(({ fileName }) => fileName));
    const chosen = entries.filter(({ fileName }) => paths.has(fileName));
    requireSize(
      file.name,
      chosen.reduce((sum, entry) => sum + entry.uncompressedSize, 0),
      limitBytes,
    );
    if (chosen.some((entry) => entry.isEncrypted())) {
      throw new DpcError(
        'BUILD_ENCRYPTED',
        `${file.name} is encrypted. Unpack it, and give the folder.`,
      );
    }
    for (const entry of chosen) await write(zip, entry, join(folder, paths.get(entry.fileName)!));
  } catch (error) {
    if (error instanceof DpcError || (error as NodeJS.ErrnoException).code === 'ENOSPC')
      throw error;
    const outside = /^(?:invalid relative|absolute) path: (.*)/.exec(messageOf(error));
    throw outside ? leavesBuild(file.name, outside[1]!) : damaged(file.name, causeOf(error));
  } finally {
    zip?.close();
  }
}

function isLink(entry: yauzl.Entry): boolean {
  return entry.externalFileAttributes >>> 28 === LINK;
}

async function write(zip: yauzl.ZipFile, entry: yauzl.Entry, path: string): Promise<void> {
  if (isLink(entry)) return writeLinkedApp(path);
  await mkdir(dirname(path), { recursive: true });
  let checksum = 0;
  const content = await zip.openReadStreamPromise(entry);
  await pipeline(
    content,
    async function* (chunks: AsyncIterable<Buffer>) {
      for await (const chunk of chunks) {
        checksum = crc32(chunk, checksum);
        yield chunk;
      }
    },
    createWriteStream(path, { flags: 'wx' }),
  ).catch((error: NodeJS.ErrnoException) => {
    throw error.code === 'EEXIST' ? new Error(`it has ${entry.fileName} twice`) : error;
  });
  if (checksum !== entry.crc32) throw new Error(`${entry.fileName} has a wrong checksum`);
}

function causeOf(error: unknown): string {
  const message = messageOf(error);
  return /end of central directory/i.test(message) ? 'it is cut short, or is not a zip' : message;
}
