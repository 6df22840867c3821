import { groupBy } from '../../common/group-by.js';
import { printable } from '../../common/printable.js';
import { plural } from '../../report/tally.js';
import type { Diff } from '../diff/diff.js';
import type { Change } from '../diff/history.js';
import { isPartOf } from '../diff/platform.js';
import {
  describeChange,
  describePlatformChange,
  describeTotals,
  describeTrouble,
  periodOf,
  SHIFT_NAMES,
  someOf,
} from './wording.js';

export function terminalLines(diff: Diff): string[] {
  const { changes, unsupported, totals } = diff;
  const findings = changes.filter(({ isFinding }) => isFinding).length;
  const unread = `Not watched, since the API does not offer them to an observer: ${someOf(unsupported)}.`;
  return [
    ...changeLines(diff),
    ...describeTotals(totals),
    ...(findings > 0 ? [`${plural(findings, 'finding')}, marked with "!".`] : []),
    ...(unsupported.length > 0 ? [printable(unread)] : []),
  ];
}

/** What belongs to a platform change is told once, and not for each subject. */
export function changeLines(diff: Pick<Diff, 'changes' | 'platformChanges'>): string[] {
  const { changes, platformChanges } = diff;
  const own = changes.filter((change) => !platformChanges.some((all) => isPartOf(change, all)));
  return [
    ...platformChanges.flatMap((change) => [`! ${describePlatformChange(change)}`, '']),
    ...[...bySeries(own)].flatMap(([series, inSeries]) => [series, ...seriesLines(inSeries), '']),
  ].map(printable);
}

/** For standard error: what kept the monitor from seeing. */
export function troubleLines({ trouble, faults }: Diff): string[] {
  const causes = describeTrouble(trouble).map((text) => `Trouble with the monitor: ${text}`);
  return [...faults, ...causes].map(printable);
}

export function bySeries(changes: Change[]): Map<string, Change[]> {
  return groupBy(changes, ({ subject, observer }) => `${subject}, as ${observer} sees it`);
}

function seriesLines(changes: Change[]): string[] {
  return [...groupBy(changes, ({ from, to }) => `${from} ${to}`).values()].flatMap((block) => [
    `  ${periodOf(block[0]!.from, block[0]!.to)}`,
    ...block.map((change) => {
      const grade = `${change.isFinding ? '!' : ' '} ${change.isMajor ? 'major' : 'minor'}`;
      return `  ${grade}  ${SHIFT_NAMES[change.shift].padEnd(13)}  ${describeChange(change)}`;
    }),
  ]);
}
