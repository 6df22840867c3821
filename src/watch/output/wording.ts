import { firstOf } from '../../common/first-of.js';
import { groupBy } from '../../common/group-by.js';
import type { Shift } from '../../model/result/exposure.js';
import { plural } from '../../report/tally.js';
import type { Change } from '../diff/history.js';
import { type PlatformChange } from '../diff/platform.js';
import type { Totals } from '../diff/totals.js';
import type { Trouble } from '../diff/trouble.js';
import { describeView } from '../view.js';

export const SHIFT_NAMES: Record<Shift, string> = {
  'more-exposed': 'over-sharing',
  'less-exposed': 'under-sharing',
  changed: 'changed',
  same: 'unchanged',
  'not-comparable': 'not comparable',
};
const MOST_NAMES = 5;

export function describeChange(change: Change): string {
  return `${change.field}: ${describeMove(change)}`;
}

export function describeMove(change: Change): string {
  const { before, after, shift, expectedBy, isAcknowledged, note, isLate } = change;
  const isSwap = shift !== 'same' && before.digest && after.digest && before.count === after.count;
  const remarks = [
    isSwap && (after.count ? 'other items at the same count' : 'other content'),
    after.revealed && `${plural(after.revealed, 'old item')} became visible`,
    after.fresh && plural(after.fresh, 'new item'),
    expectedBy !== undefined && `expected ${expectedBy > 0 ? '+' : ''}${expectedBy}`,
    isAcknowledged && `acknowledged${note ? `: ${note}` : ''}`,
    isLate && 'found by an earlier pass',
  ].filter(Boolean);
  const move = `${describeView(before)} → ${describeView(after)}`;
  return remarks.length > 0 ? `${move} (${remarks.join('; ')})` : move;
}

export function describePlatformChange(change: PlatformChange): string {
  const { field, shift, observer, subjects, gainedSeveral, from, to } = change;
  const gains = gainedSeveral > 0 ? `; ${gainedSeveral} gained more than one item` : '';
  const reach = `${subjects.length} subjects (${someOf(subjects)})`;
  const what = `${field}, ${SHIFT_NAMES[shift]}, as ${observer} sees ${reach}`;
  return `Likely a platform change: ${what}, ${periodOf(from, to)}${gains}.`;
}

/** One sentence for all the subjects that one cause hit at one time. */
export function describeTrouble(trouble: Trouble[]): string[] {
  const groups = groupBy(trouble, ({ observer, detail, from, to }) =>
    [observer, detail, from, to].join('\n'),
  );
  return [...groups.values()].map((group) => {
    const { observer, detail, from, to, runs, isOngoing } = group[0]!;
    const subjects = someOf(group.map(({ subject }) => subject));
    const fields = someOf([...new Set(group.flatMap((entry) => entry.fields))]);
    const when = `${plural(runs, 'run')}, ${periodOf(from, to)}${isOngoing ? '' : ', now over'}`;
    return `${observer} could not ask about ${subjects}: ${detail} (${fields}; ${when}).`;
  });
}

export function describeTotals(totals: Totals): string[] {
  const { subjects, subjectsChanged, percentChanged, major, minor, runs } = totals;
  const changes = `${major} major and ${plural(minor, 'minor change')}`;
  const share = `${subjectsChanged} of ${plural(subjects, 'subject')}`;
  if (subjects < 2 || runs.max < 2) return [`${changes}, in ${share}.`];
  const each = `${totals.majorPerSubject} major and ${totals.minorPerSubject} minor for each`;
  const spread = `σ ${runs.deviation}, median ${runs.median}, ${runs.min} to ${runs.max}`;
  return [
    `${changes}, in ${share} (${percentChanged}%): ${each}.`,
    `Runs with an answer: ${runs.mean} for each subject (${spread}).`,
  ];
}

/** In the log's own offset. */
export function minuteOf(at: string): string {
  return at.slice(0, 16).replace('T', ' ');
}

export function zoneOf(at: string): string {
  const offset = /(?:Z|[-+]\d\d:?\d\d)$/.exec(at)?.[0];
  return offset ? `UTC${/[1-9]/.test(offset) ? offset : ''}` : 'local time';
}

export function zonedMinuteOf(at: string): string {
  return `${minuteOf(at)} ${zoneOf(at)}`;
}

export function periodOf(from: string, to: string): string {
  return from === to ? minuteOf(from) : `${minuteOf(from)} to ${minuteOf(to)}`;
}

export function someOf(names: string[]): string {
  return firstOf(names, MOST_NAMES);
}
