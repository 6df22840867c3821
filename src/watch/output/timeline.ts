import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { DpcError, messageOf } from '../../model/errors.js';
import { groupBy } from '../../model/group-by.js';
import { diffLogs } from '../diff/diff-logs.js';
import type { Diff } from '../diff/diff.js';
import type { Change } from '../diff/history.js';
import type { Look } from '../log/record.js';
import { pageNameOf, renderIndex, renderSubject, type Column } from './timeline-page.js';

/** For each observer. Earlier changes are still listed below the table. */
const MOST_COLUMNS = 40;

/** Writes `index.html` and a page for each subject. */
export async function writeTimelines(logs: string[], folder: string): Promise<Diff> {
  const timelines = new Map<string, Map<string, Column[]>>();
  const diff = await diffLogs(logs, {}, (look, changes) => {
    const observers = timelines.get(look.subject) ?? new Map<string, Column[]>();
    const columns = observers.get(look.observer) ?? [];
    timelines.set(look.subject, observers.set(look.observer, columns));
    extend(columns, look, changes);
  });
  const changesOf = groupBy(diff.changes, ({ subject }) => subject);
  try {
    await mkdir(folder, { recursive: true });
    await writeFile(join(folder, 'index.html'), renderIndex(diff, changesOf));
    for (const [subject, observers] of timelines) {
      const trouble = diff.trouble.filter((entry) => entry.subject === subject);
      const own = { ...diff, trouble, changes: changesOf.get(subject) ?? [] };
      await writeFile(join(folder, pageNameOf(subject)), renderSubject(subject, observers, own));
    }
  } catch (error) {
    throw new DpcError('FILE_UNWRITABLE', `Cannot write the timeline: ${messageOf(error)}`);
  }
  return diff;
}

/** Runs that repeat a quiet column join it. */
function extend(columns: Column[], { at, views }: Look, changes: Change[]): void {
  const last = columns.at(-1);
  const isRepeat =
    last?.changes.length === 0 &&
    changes.length === 0 &&
    Object.keys({ ...last.views, ...views }).every(
      (field) => last.views[field]?.outcome === views[field]?.outcome,
    );
  if (isRepeat) Object.assign(last, { to: at, runs: last.runs + 1 });
  else columns.push({ from: at, to: at, runs: 1, views, changes });
  if (columns.length > MOST_COLUMNS) columns.shift();
}
