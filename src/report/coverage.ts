import { groupBy } from '../model/group-by.js';
import type { CaseResult } from '../model/results.js';
import { isJudged } from '../model/verdict.js';
import { plural } from './tally.js';

/** A reason why cases were not tested. */
export interface Gap {
  id: string;
  why: string;
  /** What would cover them. */
  remedy: string;
}

export interface Coverage {
  changes: number;
  /** Changes of which every case was judged, and changes of which none was. */
  whole: number;
  untested: number;
  /** The largest first. A change with nothing tested counts under the gap of most of its cases. */
  gaps: { gap: Gap; cases: number; changes: number }[];
}

const UNJUDGED: Gap = {
  id: 'no-verdict',
  why: 'the rig gave no answer',
  remedy: "Mend what each case's reason names. npx dpc doctor checks the rig.",
};
const UNEXPLAINED: Gap = {
  id: 'other-skip',
  why: 'skipped',
  remedy: "Each case's reason says what it lacks.",
};

/** Undefined for a case that was judged. */
export function gapOf({ verdict }: CaseResult): Gap | undefined {
  if (isJudged(verdict)) return undefined;
  return verdict === 'skipped' ? UNEXPLAINED : UNJUDGED;
}

export function coverageOf(cases: CaseResult[]): Coverage {
  const changes = [...groupBy(cases, ({ spec }) => spec).values()].map((own) => own.map(gapOf));
  const untested = changes.filter((gaps) => gaps.every(Boolean));
  const chief = new Map(countsOf(untested.map((gaps) => countsOf(gaps)[0]?.[0])));
  return {
    changes: changes.length,
    whole: changes.filter((gaps) => !gaps.some(Boolean)).length,
    untested: untested.length,
    gaps: countsOf(changes.flat()).map(([gap, count]) => ({
      gap,
      cases: count,
      changes: chief.get(gap) ?? 0,
    })),
  };
}

/** How much was tested and why not more, in a line. Empty for a run without cases. */
export function describeCoverage({ changes, whole, untested, gaps }: Coverage): string {
  if (changes === 0) return '';
  const ofAll = (count: number): string => `${count} of ${plural(changes, 'change')}`;
  const partly = changes - whole - untested;
  const reasons = gaps
    .filter((one) => one.changes > 0)
    .sort((a, b) => b.changes - a.changes)
    .map(({ gap, changes: count }) => `${gap.why}: ${count}`);
  return [
    ...(untested > 0 ? [`${ofAll(untested)} had nothing tested (${reasons.join('; ')}).`] : []),
    `Tested in full: ${ofAll(whole)}${partly > 0 ? `; in part: ${partly}` : ''}.`,
  ].join(' ');
}

/** The commonest first. */
function countsOf(gaps: (Gap | undefined)[]): [Gap, number][] {
  return [...groupBy(gaps, (gap) => gap)]
    .flatMap(([gap, same]): [Gap, number][] => (gap ? [[gap, same.length]] : []))
    .sort(([, a], [, b]) => b - a);
}
