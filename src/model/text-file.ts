import { readFile, stat } from 'node:fs/promises';
import { decode } from 'whatwg-encoding';
import { DpcError, messageOf } from './errors.js';

/** The text of a file that a person saved: UTF-8, or what its byte-order mark says. */
export async function readTextFile(file: string, limitBytes: number): Promise<string> {
  const text = decode(await readBytes(file, limitBytes), 'UTF-8');
  const damage = text.indexOf('\uFFFD');
  if (damage >= 0) {
    const lines = text.slice(0, damage).split('\n');
    const position = { file, line: lines.length, column: (lines.at(-1)?.length ?? 0) + 1 };
    throw new DpcError('FILE_ENCODING', 'This is not UTF-8. Save the file as UTF-8.', position);
  }
  return text.replace(/\r\n?/g, '\n');
}

async function readBytes(file: string, limitBytes: number): Promise<Buffer> {
  try {
    const { size } = await stat(file);
    if (size <= limitBytes) return await readFile(file);
  } catch (error) {
    throw new DpcError('FILE_UNREADABLE', `Cannot read ${file}: ${messageOf(error)}`);
  }
  const limit = `${limitBytes / 2 ** 20} MiB`;
  throw new DpcError('FILE_TOO_LARGE', `${file} is over the limit of ${limit}. Split it.`);
}
