import type { FieldView } from '../view.js';

export const LOG_FORMAT = 1;

/** A line of the log. */
export type LogRecord = Look | Acknowledgement;

interface Heading {
  watchLog: typeof LOG_FORMAT;
  /** ISO 8601, in the offset of the machine that wrote it. The looks of a pass share one. */
  at: string;
  subject: string;
}

/** What one observer saw of one subject. */
export interface Look extends Heading {
  system: string;
  observer: string;
  /** Names the key of the digests. Those of two keys cannot be compared. */
  key?: string;
  isFound?: boolean;
  views: Record<string, FieldView>;
}

/** Accepts the changes so far or, with `by`, foretells how far a count moves by the next look. */
export interface Acknowledgement extends Heading {
  acknowledge: { observer?: string; field?: string; by?: number; note?: string };
}

/** Takes each record of a log, and a message for each line that is none. */
export interface LogVisitor {
  record(record: LogRecord, file: string): void;
  damage(message: string): void;
}

/** Enough for the observers of a subject, whose lines take turns. */
const RECENT_VIEWS = 8;
const OUTCOMES = new Set<unknown>(['visible', 'empty', 'denied', 'unknown']);

/** Gives a line's record, or why it is none. Most looks repeat the views of the one before. */
export function recordParser(): (line: string) => LogRecord | string {
  const recent = new Map<string, Look['views']>();
  return (line) => {
    const start = line.indexOf(',"views":{');
    const tail = line.slice(start);
    for (const [text, views] of recent) {
      if (text !== tail) continue;
      const record = parseRecord(`${line.slice(0, start)},"views":{}}`);
      return typeof record === 'string' ? record : { ...record, views };
    }
    const record = parseRecord(line);
    if (start > 0 && typeof record !== 'string' && Object.keys(record).at(-1) === 'views') {
      recent.set(tail, (record as Look).views);
      if (recent.size > RECENT_VIEWS) recent.delete(recent.keys().next().value!);
    }
    return record;
  };
}

/** A schema library is too slow for millions of views. */
function parseRecord(line: string): LogRecord | string {
  let json: Partial<Look & Acknowledgement> | null;
  try {
    json = JSON.parse(line) as typeof json;
  } catch {
    return 'It is not JSON.';
  }
  if (Number(json?.watchLog) > LOG_FORMAT) {
    return `It has format ${json?.watchLog}, and this vitest-dpc reads up to ${LOG_FORMAT}. Upgrade vitest-dpc.`;
  }
  if (json?.watchLog !== LOG_FORMAT || typeof json.subject !== 'string' || !isTime(json.at)) {
    return 'It lacks its format, its subject or its time.';
  }
  if (json.acknowledge) return json as Acknowledgement;
  const { system, observer, views } = json;
  if (typeof system !== 'string' || typeof observer !== 'string' || typeof views !== 'object') {
    return 'It lacks its system, its observer or its views.';
  }
  for (const field in views) {
    if (!isView(views[field])) return `Its view of ${JSON.stringify(field)} is malformed.`;
  }
  return views ? (json as Look) : 'It lacks its views.';
}

export function localTime(date: Date): string {
  const offset = -date.getTimezoneOffset();
  const clock = new Date(date.getTime() + offset * 60_000).toISOString().slice(0, -1);
  const hoursAndMinutes = new Date(Math.abs(offset) * 60_000).toISOString().slice(11, 16);
  return `${clock}${offset < 0 ? '-' : '+'}${hoursAndMinutes}`;
}

function isTime(at: unknown): boolean {
  return typeof at === 'string' && /^\d{4}-\d\d-\d\dT/.test(at) && !Number.isNaN(Date.parse(at));
}

function isView(view: FieldView | undefined): boolean {
  return OUTCOMES.has(view?.outcome) && (view?.count === undefined || Number.isInteger(view.count));
}
