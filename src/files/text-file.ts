import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import type { Readable } from 'node:stream';
import { getStreamAsBuffer, MaxBufferError } from 'get-stream';
import { decode } from 'whatwg-encoding';
import { DpcError, messageOf } from '../common/errors.js';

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

export async function readBytes(file: string, limitBytes: number): Promise<Buffer> {
  const { size } = await stat(file).catch(() => ({ size: 0 }));
  if (size > limitBytes) throw tooLarge(file, limitBytes);
  return readStream(file, createReadStream(file), limitBytes);
}

/** A pipe has no size, so the limit is held while it is read. */
export async function readStream(
  name: string,
  stream: Readable,
  limitBytes: number,
): Promise<Buffer> {
  try {
    return await getStreamAsBuffer(stream, { maxBuffer: limitBytes });
  } catch (error) {
    if (error instanceof MaxBufferError) throw tooLarge(name, limitBytes);
    throw new DpcError('FILE_UNREADABLE', `Cannot read ${name}: ${messageOf(error)}`);
  }
}

function tooLarge(name: string, limitBytes: number): DpcError {
  const limit = `${limitBytes / 2 ** 20} MiB`;
  return new DpcError('FILE_TOO_LARGE', `${name} is over the limit of ${limit}. Split it.`);
}
