import { DpcError } from '../../common/errors.js';
import { unknownName } from '../../common/suggest.js';
import { readLogs } from '../log/read-logs.js';
import type { LogRecord, Look } from '../log/record.js';
import { DiffBuilder, type Diff } from './diff.js';
import { History, type Change } from './history.js';
import { Roster } from './roster.js';

export interface Selection {
  subject?: string;
  observer?: string;
  field?: string;
  major?: boolean;
  minor?: boolean;
}

/** Compares each answer in the logs with the one before it. It keeps changes, and not looks. */
export async function diffLogs(
  paths: string[],
  selection: Selection = {},
  onLook?: (look: Look, changes: Change[], file: string) => void,
): Promise<Diff> {
  const { subject, observer, field, major, minor } = selection;
  const diff = new DiffBuilder();
  const histories = new Map<string, History>();
  const names = {
    subject: new Set<string>(),
    observer: new Set<string>(),
    field: new Set<string>(),
  };
  const roster = new Roster();
  const visit = (record: LogRecord, file: string): void => {
    names.subject.add(record.subject);
    if ('views' in record) roster.add(record, file);
    if (subject && record.subject !== subject) return;
    const history = histories.get(record.subject) ?? new History();
    histories.set(record.subject, history);
    if (!('views' in record)) return diff.addAcknowledgement(record, history);
    names.observer.add(record.observer);
    if (field) for (const name in record.views) names.field.add(name);
    if (observer && record.observer !== observer) return;
    const changes = diff.addLook(record, history);
    onLook?.(record, changes, file);
  };
  await readLogs(paths, { record: visit, damage: (message) => diff.faults.push(message) });

  if (names.subject.size === 0) {
    const message = [`Found no record in ${paths.join(', ')}.`, ...diff.faults.slice(0, 10)];
    throw new DpcError('LOG_EMPTY', message.join('\n'));
  }
  for (const noun of ['subject', 'observer', 'field'] as const) {
    const fault = selection[noun] && unknownName(noun, selection[noun], [...names[noun]]);
    if (fault) throw new DpcError('NOT_IN_LOG', fault);
  }
  const dropped = roster.dropped();
  for (const [name, history] of histories) {
    // A name that was never found, and is no longer asked for, was mistyped and has been mended.
    if (!history.isFound && dropped.has(name)) diff.retire(name);
    // Another observer may be the one that finds the account.
    else if (!observer) diff.checkFound(name, history);
  }
  return diff.finish(
    (change) => (field ?? change.field) === change.field && !(change.isMajor ? minor : major),
  );
}
