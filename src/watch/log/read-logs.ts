import { createReadStream } from 'node:fs';
import { readdir, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { DpcError, locatedMessageOf, messageOf } from '../../model/errors.js';
import { readTextFile } from '../../model/text-file.js';
import { readLines, visitLines } from './lines.js';
import { readPaperLog } from './paper-log.js';
import type { LogVisitor } from './record.js';

const LIMIT_BYTES = 2 ** 28;
const OURS = '"watchLog"';
const SNIFFED_BYTES = 2 ** 14;

/** Reads files and folders of files, each in our format or the paper's. */
export async function readLogs(paths: string[], visitor: LogVisitor): Promise<void> {
  const files = (await Promise.all(paths.map(filesAt))).flat();
  for (const file of new Set(files)) {
    try {
      await readLog(file, visitor);
    } catch (error) {
      const isUnreadable = error instanceof DpcError || (error as NodeJS.ErrnoException).syscall;
      if (!isUnreadable) throw error;
      visitor.damage(locatedMessageOf(error));
    }
  }
}

/** Our own files are streamed, whatever their size. Others are read as a person saved them. */
async function readLog(file: string, visitor: LogVisitor): Promise<void> {
  const isFile = (await stat(file)).isFile();
  const head = isFile ? await text(createReadStream(file, { end: SNIFFED_BYTES })) : '';
  if (head.includes(OURS)) return void (await readLines(file, visitor));
  const content = await readTextFile(file, LIMIT_BYTES);
  if (content.includes(OURS)) await visitLines(file, content.split('\n'), visitor);
  else readPaperLog(file, content, visitor);
}

async function filesAt(path: string): Promise<string[]> {
  try {
    if (!(await stat(path)).isDirectory()) return [path];
    const entries = await readdir(path, { withFileTypes: true });
    return entries
      .filter((entry) => !entry.isDirectory() && !entry.name.startsWith('.'))
      .map(({ name }) => join(path, name))
      .sort();
  } catch (error) {
    throw new DpcError('FILE_UNREADABLE', `Cannot read the log ${path}: ${messageOf(error)}`);
  }
}
