import { isDeepStrictEqual } from 'node:util';
import { describeOutcome } from '../model/describe.js';
import { SHIFTS, type Shift } from '../model/exposure.js';
import { amountsOf, gainsBeyond, type Gain } from '../model/gain.js';
import { pairResults } from '../model/pair-results.js';
import type { CaseResult } from '../model/results.js';
import { SWEEP_SUFFIX } from '../model/spec.js';
import { isJudged } from '../model/verdict.js';
import { gainsIn, refusalsIn } from './finding.js';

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
  return pairResults(withUnfound(before, after), after)
    .flatMap(([one, other]) => differencesOf(one, other))
    .sort((one, other) => SHIFTS.indexOf(one.shift) - SHIFTS.indexOf(other.shift));
}

/** A sweep has a case for a finding only where it has found it. */
function withUnfound(before: CaseResult[], after: CaseResult[]): CaseResult[] {
  const unfound = after.flatMap((finding): CaseResult[] => {
    if (finding.verdict !== 'violated' || !finding.spec.endsWith(SWEEP_SUFFIX)) return [];
    const earlier = before.filter(({ spec, build }) => spec === finding.spec && build);
    if (!earlier[0] || earlier.some(({ name }) => name === finding.name)) return [];
    const { spec, name, call } = finding;
    const reason = 'the sweep did not find this';
    return [{ spec, name, call, target: earlier[0].target, verdict: 'enforced', reason }];
  });
  return [...before, ...unfound];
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
    if (result.spec.endsWith(SWEEP_SUFFIX)) return result.reason;
    return result[role] ? describeOutcome(result[role].outcome) : `not run: ${result.reason}`;
  };
  const [before, after] = [describe(one), describe(other)];
  const [first, second] = [one?.[role], other?.[role]];
  // Whatever else has changed, a promise that was kept is now broken.
  if (role === 'trial' && one?.verdict === 'enforced' && other?.verdict === 'violated') {
    return { shift: 'more-exposed', before, after };
  }
  if (
    one?.spec.endsWith(SWEEP_SUFFIX) &&
    other &&
    [one, other].every(({ verdict }) => isJudged(verdict))
  ) {
    return { shift: one.verdict === other.verdict ? 'same' : 'less-exposed', before, after };
  }
  const isSameExperiment = one?.call === other?.call && isDeepStrictEqual(first?.app, second?.app);
  if (first && second && !isSameExperiment) {
    return { shift: 'not-comparable', before, after: `another call or app, which ${after}` };
  }
  const [was, is] = [accountOf(one, role), accountOf(other, role)];
  return { shift: was && is ? shiftOf(was, is) : 'not-comparable', before, after };
}

interface Account {
  gains: Gain[];
  /** Equal for calls that ended alike. */
  ending: string;
}

/** Something new is more exposure, even where something else went at the same time. */
function shiftOf(was: Account, is: Account): Shift {
  if (gainsBeyond(amountsOf(was.gains), is.gains).length > 0) return 'more-exposed';
  if (gainsBeyond(amountsOf(is.gains), was.gains).length > 0) return 'less-exposed';
  return was.ending === is.ending ? 'same' : 'changed';
}

/** Undefined if the run says nothing of what this app can get. */
function accountOf(result: CaseResult | undefined, role: 'trial' | 'control'): Account | undefined {
  const run = result?.[role];
  if (!result || run?.outcome.kind !== 'observed') return undefined;
  const { observation } = run.outcome;
  const { reached, installFailure, returned } = observation;
  const gains = gainsIn(result, run);
  const isRefusedOnTheWay =
    installFailure !== undefined || (role === 'trial' && result.expect?.beforeCall);
  if (gains.length === 0 && !reached && !isRefusedOnTheWay) return undefined;
  // Objects hold times and ids, which differ between any two runs.
  const isPlain = typeof returned !== 'object' && !gains.some(({ kind }) => kind === 'seed');
  return {
    gains,
    ending: JSON.stringify([refusalsIn(observation, gains), isPlain ? returned : null]),
  };
}
