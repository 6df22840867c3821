import { isDeepStrictEqual } from 'node:util';
import { describeOutcome } from '../model/describe.js';
import { compareViews, SHIFTS, type Shift, type View } from '../model/exposure.js';
import { groupBy } from '../model/group-by.js';
import type { AppRun, CaseResult } from '../model/results.js';
import { refusalsSeen, thingsSeen } from './sight.js';

/** How the view of one app of one case moved between two runs. */
export interface Difference {
  spec: string;
  name: string;
  call: string;
  who: 'app' | 'control';
  shift: Shift;
  before: string;
  after: string;
}

/** Compares what each app got, whatever the spec expected. The most exposed come first. */
export function diffResults(before: CaseResult[], after: CaseResult[]): Difference[] {
  const [left, right] = [byCase(before), byCase(after)];
  return [...new Set([...left.keys(), ...right.keys()])]
    .flatMap((key) => pairsOf(left.get(key) ?? [], right.get(key) ?? []))
    .flatMap(([one, other]) => differencesOf(one, other))
    .sort((one, other) => SHIFTS.indexOf(one.shift) - SHIFTS.indexOf(other.shift));
}

type Pair = [CaseResult | undefined, CaseResult | undefined];

function byCase(results: CaseResult[]): Map<string, CaseResult[]> {
  return groupBy(results, ({ spec, name }) => JSON.stringify([spec, name]));
}

/** Where a run had several builds, each is paired with the one on the same target. */
function pairsOf(left: CaseResult[], right: CaseResult[]): Pair[] {
  if (left.length <= 1 && right.length <= 1) return [[left[0], right[0]]];
  const on = (results: CaseResult[], target: string): CaseResult | undefined =>
    results.find((result) => result.target === target);
  const targets = new Set([...left, ...right].map(({ target }) => target));
  return [...targets].map((target) => [on(left, target), on(right, target)]);
}

function differencesOf(before?: CaseResult, after?: CaseResult): Difference[] {
  const { spec, name, call } = (after?.call ? after : (before ?? after)) as CaseResult;
  const app = { spec, name, call, who: 'app' as const, ...compare(before, after, 'trial') };
  if (app.shift === 'not-comparable' || !(before?.control || after?.control)) return [app];
  return [app, { spec, name, call, who: 'control', ...compare(before, after, 'control') }];
}

function compare(
  one: CaseResult | undefined,
  other: CaseResult | undefined,
  role: 'trial' | 'control',
): Pick<Difference, 'shift' | 'before' | 'after'> {
  const describe = (result?: CaseResult): string => {
    if (!result) return 'not in this run';
    return result[role] ? describeOutcome(result[role].outcome) : `not run: ${result.reason}`;
  };
  const [before, after] = [describe(one), describe(other)];
  const [first, second] = [one?.[role], other?.[role]];
  const isSameExperiment = one?.call === other?.call && isDeepStrictEqual(first?.app, second?.app);
  if (first && second && !isSameExperiment) {
    return { shift: 'not-comparable', before, after: `another call or app, which ${after}` };
  }
  const [was, is] = [viewOf(first), viewOf(second)];
  const { shift } = compareViews(was, is);
  // Something new is more exposure, even where something else went at the same time.
  const hasGained = is.things.some((thing) => !was.things.includes(thing));
  return { shift: hasGained && shift !== 'not-comparable' ? 'more-exposed' : shift, before, after };
}

function viewOf(run?: AppRun): View & { things: string[] } {
  if (run?.outcome.kind !== 'observed') return { outcome: 'unknown', things: [] };
  const { reached, installFailure, thrown, returned } = run.outcome.observation;
  const things = thingsSeen(run.outcome);
  const isRefused = thrown !== undefined || installFailure !== undefined;
  if (things.length === 0 && !reached && installFailure === undefined) {
    return { outcome: 'unknown', things };
  }
  // Objects hold times and ids, which differ between any two runs.
  const isPlain = typeof returned !== 'object' && !things.some((thing) => thing.includes('seeded'));
  return {
    outcome: things.length > 0 ? 'visible' : isRefused ? 'denied' : 'empty',
    count: things.length + (things.length > 0 && Array.isArray(returned) ? returned.length : 0),
    digest: JSON.stringify([things, refusalsSeen(run.outcome), isPlain ? returned : null]),
    things,
  };
}
