import type { Shift } from '../../model/result/exposure.js';
import type { Acknowledgement, LogRecord, Look } from '../log/record.js';
import { amountOf, compareFields, type FieldView } from '../view.js';

export interface Change {
  system: string;
  subject: string;
  observer: string;
  field: string;
  /** The times of the two answers. Looks without an answer may lie between them. */
  from: string;
  to: string;
  before: FieldView;
  after: FieldView;
  shift: Shift;
  isMajor: boolean;
  /** Major, an old item that became visible, or not as foretold; and not acknowledged. */
  isFinding: boolean;
  isAcknowledged?: boolean;
  note?: string;
  /** How far the count was foretold to move. */
  expectedBy?: number;
  /** Of a field that came into view: another observer already saw it at the time `from`. */
  wasSeenByOthers?: boolean;
  /** Found by an earlier pass, which could not tell of it. */
  isLate?: boolean;
}

/** A field's last answer. */
export interface Known {
  at: string;
  /** When the field first had this outcome, without a break. */
  since?: string;
  key?: string;
  view: FieldView;
  expectedBy?: number;
  marks?: Marks;
}

/** Which items a list held. The log does not keep this; a checkpoint does. */
export interface Marks {
  digests: string[];
  oldest: number;
  /** A checkpoint without this has digests of large numeric ids as a number rounds them. */
  isExact?: boolean;
}

export interface HistoryState {
  known: [observer: string, fields: [string, Known][]][];
  isFound?: boolean;
}

/** Follows one subject through its log. A look without an answer leaves the last answer standing. */
export class History {
  /** Whether any observer has ever found the account. Undefined if none had an answer. */
  isFound?: boolean;
  readonly #known: Map<string, Map<string, Known>>;

  constructor({ known, isFound }: HistoryState = { known: [] }) {
    this.#known = new Map(known.map(([observer, fields]) => [observer, new Map(fields)]));
    this.isFound = isFound;
  }

  apply(record: LogRecord): Change[] {
    if ('views' in record) return this.#applyLook(record);
    const { by } = record.acknowledge;
    if (typeof by !== 'number') return [];
    for (const known of this.within(record.acknowledge)) {
      if (amountOf(known.view) !== undefined) known.expectedBy = (known.expectedBy ?? 0) + by;
    }
    return [];
  }

  lastKnown(observer: string, field: string): Known | undefined {
    return this.#known.get(observer)?.get(field);
  }

  within(scope: Acknowledgement['acknowledge']): Known[] {
    return [...this.#known].flatMap(([observer, fields]) =>
      [...fields].flatMap(([field, known]) => (covers(scope, { observer, field }) ? [known] : [])),
    );
  }

  mark(observer: string, field: string, marks: Marks): void {
    const known = this.lastKnown(observer, field);
    if (known) known.marks = marks;
  }

  save(): HistoryState {
    const known = [...this.#known].map(([observer, fields]) => [observer, [...fields]]);
    return { known: known as HistoryState['known'], isFound: this.isFound };
  }

  #applyLook(look: Look): Change[] {
    const { at, key, observer, views } = look;
    const fields = this.#known.get(observer) ?? new Map<string, Known>();
    this.#known.set(observer, fields);
    if (!this.isFound) this.isFound = look.isFound ?? this.isFound;
    const changes: Change[] = [];
    for (const field in views) {
      const view = views[field]!;
      if (view.outcome === 'unknown') continue;
      const last = fields.get(field);
      if (last?.view === view && last.expectedBy === undefined && !view.revealed) {
        last.at = at;
        last.key = key;
        continue;
      }
      const change = last && changeOf(look, field, last, view);
      if (change)
        changes.push(this.#wasSeen(change) ? { ...change, wasSeenByOthers: true } : change);
      fields.set(field, {
        at,
        since: last?.view.outcome === view.outcome ? last.since : at,
        key,
        view,
      });
    }
    return changes;
  }

  #wasSeen({ field, from, before, after }: Change): boolean {
    if (before.outcome === 'visible' || after.outcome !== 'visible') return false;
    return [...this.#known.values()].some((fields) => {
      const other = fields.get(field);
      return (
        other?.view.outcome === 'visible' && Date.parse(other.since ?? from) <= Date.parse(from)
      );
    });
  }
}

export function covers(
  scope: { observer?: string; field?: string },
  { observer, field }: { observer: string; field: string },
): boolean {
  return (scope.observer ?? observer) === observer && (scope.field ?? field) === field;
}

function changeOf(look: Look, field: string, last: Known, after: FieldView): Change | undefined {
  const { view: before, expectedBy } = last;
  const comparable = last.key === look.key ? before : { ...before, digest: undefined };
  const { shift, isMajor } = compareFields(comparable, after);
  if (shift === 'same' && !expectedBy) return undefined;
  const { system, subject, observer, at } = look;
  const isFinding = isMajor || Boolean(after.revealed);
  const place = { system, subject, observer, field, from: last.at, to: at };
  const change = Object.assign(place, { before, after, shift, isMajor, isFinding });
  if (expectedBy === undefined) return change;
  const isAsExpected = (amountOf(after) ?? NaN) - (amountOf(before) ?? NaN) === expectedBy;
  // A count was foretold, and not that an old item would make it up.
  const isAcknowledged = isAsExpected && !after.revealed;
  return { ...change, expectedBy, isFinding: !isAcknowledged, isAcknowledged };
}
