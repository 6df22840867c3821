import { groupBy } from '../../common/group-by.js';
import { printable } from '../../common/printable.js';
import type { Change } from '../diff/history.js';
import { MONTHS } from '../log/paper-time.js';
import type { FieldView } from '../view.js';

/** The lines of the paper's listings, for one subject and observer. Its Twitter tool had its own. */
export function paperLines(changes: Change[]): string[] {
  return [...groupBy(changes, ({ from, to }) => `${from} ${to}`).values()].flatMap((block) => {
    const { system, from, to } = block[0]!;
    const [dayOf, dash] = system === 'x' ? [isoDay, '-'] : [spelledDay, ' - '];
    const lines = block.map(({ field, before, after }) =>
      printable(`${field}${dash}Old: ${pairOf(before)}, New: ${pairOf(after)}`),
    );
    return [`=====${dayOf(from)} and ${dayOf(to)}=====`, ...lines];
  });
}

/** A text is one item, since the log does not keep it. */
function pairOf({ outcome, value, count = 1 }: FieldView): string {
  if (outcome === 'visible') return `2, ${value ?? count}`;
  return outcome === 'empty' ? '1, 0' : '0, nil';
}

/** From the text, since a `Date` forgets the log's offset. */
function isoDay(at: string): string {
  return at.slice(0, 10);
}

function spelledDay(at: string): string {
  const [year, month, day] = isoDay(at).split('-');
  return `${MONTHS[Number(month) - 1]} ${day} ${year}`;
}
