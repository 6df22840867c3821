import { groupBy } from '../common/group-by.js';
import type { CaseResult, Results } from '../model/result/results.js';
import { isJudged, type Skip } from '../model/result/verdict.js';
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
  /** Cases that the run's specs have, and that it did not run. */
  leftOut: number;
  /** The largest first. A change with nothing tested counts under the gap of most of its cases. */
  gaps: { gap: Gap; cases: number; changes: number }[];
}

const GAPS: Record<Skip | 'no-verdict' | 'unexplained', Omit<Gap, 'id'>> = {
  'needs-device': {
    why: 'only a device can tell',
    remedy: 'Run them on a device or an emulator, with DPC_TARGET=adb. Each names what it needs.',
  },
  'needs-fixture': {
    why: 'the lab lacks something',
    remedy:
      'Provide what each names: hardware, a fixture that DPC_FIXTURES declares, or DPC_DISPOSABLE=true.',
  },
  'other-release': {
    why: 'promised for another release',
    remedy: 'They do not bind this build. Run them on a build of the release that each names.',
  },
  'not-in-build': {
    why: 'not in this build',
    remedy: 'Run them on a build that has the API or the service that each names.',
  },
  unobservable: {
    why: 'no probe can observe it',
    remedy: 'No target covers them. Check them by hand, or give their specs a case.',
  },
  undecidable: {
    why: 'the answer may hide a seed',
    remedy: 'Read what the app got, or run them on the host, which asks again with other seeds.',
  },
  removed: {
    why: 'gone from the suite',
    remedy: 'Put them back, or take them out of the baseline.',
  },
  'no-verdict': {
    why: 'an error, or no success for the control',
    remedy: 'Fix what each names. "dpc doctor" checks the set-up.',
  },
  // Another runner's report tells of a skip only in words.
  unexplained: { why: 'skipped', remedy: 'Each says what it lacks.' },
};
const GAPS_BY_ID = new Map(Object.entries(GAPS).map(([id, gap]) => [id, { id, ...gap }]));

/** Undefined for a case that was judged. */
export function gapOf({ verdict, skip }: CaseResult): Gap | undefined {
  if (isJudged(verdict)) return undefined;
  return GAPS_BY_ID.get(verdict === 'skipped' ? (skip ?? 'unexplained') : 'no-verdict');
}

export function coverageOf({ cases, leftOut = {} }: Results): Coverage {
  const specs = [...groupBy(cases, ({ spec }) => spec)];
  const changes = specs.map(([, own]) => own.map(gapOf));
  const untested = changes.filter((gaps) => gaps.every(Boolean));
  const chief = new Map(countsOf(untested.map((gaps) => countsOf(gaps)[0]?.[0])));
  return {
    changes: changes.length,
    whole: specs.filter(([spec, own]) => !leftOut[spec] && !own.some(gapOf)).length,
    leftOut: Object.values(leftOut).reduce((sum, count) => sum + count, 0),
    untested: untested.length,
    gaps: countsOf(changes.flat()).map(([gap, count]) => ({
      gap,
      cases: count,
      changes: chief.get(gap) ?? 0,
    })),
  };
}

/** How much was tested and why not more, in a line. Empty for a run without cases. */
export function describeCoverage({ changes, whole, untested, leftOut, gaps }: Coverage): string {
  if (changes === 0) return '';
  const ofAll = (count: number): string => `${count} of ${plural(changes, 'change')}`;
  const partly = changes - whole - untested;
  const reasons = gaps
    .filter((one) => one.changes > 0)
    .sort((a, b) => b.changes - a.changes)
    .map(({ gap, changes: count }) => `${gap.why}: ${count}`);
  return [
    ...(untested > 0 ? [`${ofAll(untested)} had nothing tested (${reasons.join('; ')}).`] : []),
    `Tested in full: ${untested > 0 ? whole : ofAll(whole)}${partly > 0 ? `; in part: ${partly}` : ''}.`,
    ...(leftOut > 0 ? [`The run left out ${plural(leftOut, 'case')}.`] : []),
  ].join(' ');
}

/** The commonest first. */
function countsOf(gaps: (Gap | undefined)[]): [Gap, number][] {
  return [...groupBy(gaps, (gap) => gap)]
    .flatMap(([gap, same]): [Gap, number][] => (gap ? [[gap, same.length]] : []))
    .sort(([, a], [, b]) => b - a);
}
