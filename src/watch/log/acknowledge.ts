import { stat } from 'node:fs/promises';
import { dirname } from 'node:path';
import { DpcError } from '../../common/errors.js';
import { diffLogs, type Selection } from '../diff/diff-logs.js';
import type { History } from '../diff/history.js';
import { amountOf } from '../view.js';
import { localTime, LOG_FORMAT, type Acknowledgement } from './record.js';
import { lockLog, SubjectLog } from './subject-log.js';

export type AcknowledgeOptions = Acknowledgement['acknowledge'] & Pick<Selection, 'subject'>;

/** Notes in the log that changes are expected. Gives how many findings or counts that concerns. */
export async function acknowledge(path: string, options: AcknowledgeOptions): Promise<number> {
  const { subject, observer, field, by, note } = options;
  const { changes, subjects } = await diffLogs([path], { subject, observer, field });
  const isFolder = (await stat(path)).isDirectory();
  const folder = isFolder ? path : dirname(path);
  const findings = changes.filter(({ isFinding }) => isFinding);
  const concerned = by === undefined ? new Set(findings.map((change) => change.subject)) : subjects;
  const unlock = await lockLog(folder);
  try {
    const logs = await Promise.all([...concerned].map((id) => SubjectLog.open(folder, id, [])));
    if (logs.some(({ history }) => history.save().known.length === 0)) {
      throw new DpcError('LOG_FOREIGN', `Only a log that dpc watch run keeps takes notes: ${path}`);
    }
    const counts = logs.flatMap(({ history }) => countsIn(history, options)).length;
    if (by !== undefined && counts === 0) {
      throw new DpcError('NO_COUNT', `${field} has no count in the log yet. Make a pass first.`);
    }
    for (const log of logs) {
      const heading = { watchLog: LOG_FORMAT, at: localTime(new Date()) } as const;
      const acknowledge = { observer, field, by, note };
      await log.append({ ...heading, subject: log.subject, acknowledge });
    }
    return by === undefined ? findings.length : counts;
  } finally {
    await unlock();
  }
}

function countsIn(history: History, scope: AcknowledgeOptions): unknown[] {
  return history.within(scope).filter(({ view }) => amountOf(view) !== undefined);
}
