import { createReadStream } from 'node:fs';
import { readdir, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { DpcError, locatedMessageOf, messageOf } from '../../common/errors.js';
import { readTextFile } from '../../files/text-file.js';
import { readLines, visitLines } from './lines.js';
import { readPaperLog } from './paper-log.js';
import type { LogRecord, LogVisitor } from './record.js';

const LIMIT_BYTES = 2 ** 28;
const OURS = '"watchLog"';
const SNIFFED_BYTES = 2 ** 14;

/** Where and when an observer's looks at a subject have ended so far. */
interface End {
  file: string;
  at: string;
}

/** Reads files and folders of files, each in our format or the paper's. */
export async function readLogs(paths: string[], visitor: LogVisitor): Promise<void> {
  const files = (await Promise.all(paths.map(filesAt))).flat();
  const ends = new Map<string, End>();
  for (const file of new Set(files)) {
    try {
      await readLog(file, inOrder(file, ends, visitor));
    } catch (error) {
      const isUnreadable = error instanceof DpcError || (error as NodeJS.ErrnoException).syscall;
      if (!isUnreadable) throw error;
      visitor.damage(locatedMessageOf(error));
    }
  }
}

/**
 * Going back in time, over-sharing would read as under-sharing. It stops at a file that does, and
 * only warns within one, where the cause may be a clock that was set back.
 */
function inOrder(file: string, ends: Map<string, End>, visitor: LogVisitor): LogVisitor {
  let hasWarned = false;
  const record = (look: LogRecord): void => {
    if (!('views' in look)) return visitor.record(look, file);
    const series = `${look.system}\n${look.subject}\n${look.observer}`;
    const end = ends.get(series);
    if (end && Date.parse(look.at) < Date.parse(end.at)) {
      if (end.file !== file) {
        const cause = `${file} has older records of ${look.subject} than ${end.file}`;
        throw new DpcError('LOG_ORDER', `${cause}, and is left out. Name the files oldest first.`);
      }
      const cause = `${file} goes back from ${end.at} to ${look.at} for ${look.subject}`;
      if (!hasWarned)
        visitor.damage(
          `${cause}, so a change may read backwards. Put the records in order, or fix their times.`,
        );
      hasWarned = true;
    }
    ends.set(series, { file, at: look.at });
    visitor.record(look, file);
  };
  return { ...visitor, record };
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
