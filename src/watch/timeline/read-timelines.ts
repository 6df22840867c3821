import { groupBy } from '../../common/group-by.js';
import { hasAnswer, notFound, type Diff } from '../diff/diff.js';
import { diffLogs } from '../diff/diff-logs.js';
import type { Change } from '../diff/history.js';
import type { Trouble } from '../diff/trouble.js';
import { extend, type Column } from './columns.js';

/** What a page tells of: one subject, or all. */
export interface Story {
  changes: Change[];
  trouble: Trouble[];
  faults: string[];
  lastLook: string;
  lastAnswer?: string;
}

export interface Timeline extends Story {
  subject: string;
  /** By observer. */
  columns: Map<string, Column[]>;
  /** Undefined if no observer had an answer. */
  isFound?: boolean;
}

export async function readTimelines(
  logs: string[],
): Promise<{ diff: Diff; timelines: Timeline[] }> {
  const seen = new Map<string, Omit<Timeline, keyof Diff> & { files: Set<string> }>();
  const diff = await diffLogs(logs, {}, (look, changes, file) => {
    const { subject, observer, at } = look;
    const own = seen.get(subject) ?? {
      subject,
      lastLook: at,
      columns: new Map<string, Column[]>(),
      files: new Set<string>(),
    };
    seen.set(subject, own);
    own.files.add(file);
    own.lastLook = later(own.lastLook, at);
    if (hasAnswer(look)) own.lastAnswer = later(own.lastAnswer, at);
    if (!own.isFound) own.isFound = look.isFound ?? own.isFound;
    if (!own.columns.has(observer)) own.columns.set(observer, []);
    extend(own.columns.get(observer)!, look, changes);
  });
  const changes = groupBy(diff.changes, ({ subject }) => subject);
  const trouble = groupBy(diff.trouble, ({ subject }) => subject);
  const timelines = [...seen].map(([subject, { files, ...own }]) => ({
    ...own,
    changes: changes.get(subject) ?? [],
    trouble: trouble.get(subject) ?? [],
    faults: [
      ...(own.isFound === false ? [notFound(subject)] : []),
      ...diff.faults.filter((fault) => [...files].some((file) => fault.startsWith(`${file}:`))),
    ],
  }));
  return { diff, timelines };
}

export function later(one: string | undefined, other: string): string {
  return one && Date.parse(one) > Date.parse(other) ? one : other;
}
