import { createReadStream } from 'node:fs';
import { open } from 'node:fs/promises';
import { createInterface } from 'node:readline';
import { recordParser, type LogRecord, type LogVisitor } from './record.js';

/** A place between two lines of a file. */
export interface Offset {
  bytes: number;
  lines: number;
}

/** Follows a line that a crash cut short. That look was never reported, so it is no damage. */
const CUT_SHORT = '{"cutShort":true}';

/** Reads a file of our own format from an offset on, and gives the number of its last line. */
export async function readLines(
  file: string,
  visitor: LogVisitor,
  from: Offset = { bytes: 0, lines: 0 },
): Promise<number> {
  const input = createReadStream(file, { start: from.bytes, highWaterMark: 2 ** 18 });
  return visitLines(file, createInterface({ input, crlfDelay: Infinity }), visitor, from.lines);
}

export async function visitLines(
  file: string,
  lines: AsyncIterable<string> | string[],
  visitor: LogVisitor,
  linesBefore = 0,
): Promise<number> {
  const parseRecord = recordParser();
  let number = linesBefore;
  let damage: string | undefined;
  for await (const text of lines) {
    number++;
    const line = text.trim();
    if (line === '') continue;
    if (damage && line !== CUT_SHORT) visitor.damage(damage);
    damage = undefined;
    if (line === CUT_SHORT) continue;
    const record = parseRecord(line);
    if (typeof record === 'string') damage = `${file}:${number}: Left out this line. ${record}`;
    else visitor.record(record, file);
  }
  if (damage) visitor.damage(damage);
  return number;
}

/** Adds a line in one write, flushed to the disk. Gives the new size, and the lines added. */
export async function appendLine(file: string, record: LogRecord): Promise<Offset> {
  const handle = await open(file, 'a+', 0o600);
  try {
    const { size } = await handle.stat();
    const { buffer } = await handle.read(Buffer.alloc(1), 0, 1, Math.max(0, size - 1));
    const isTorn = size > 0 && buffer.toString() !== '\n';
    const text = `${isTorn ? `\n${CUT_SHORT}\n` : ''}${JSON.stringify(record)}\n`;
    await handle.appendFile(text);
    await handle.datasync();
    return { bytes: size + Buffer.byteLength(text), lines: isTorn ? 2 : 1 };
  } finally {
    await handle.close();
  }
}
