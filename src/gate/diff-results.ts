import { isDeepStrictEqual } from 'node:util';
import { describeOutcome } from '../model/result/describe.js';
import { SHIFTS, type Shift } from '../model/result/exposure.js';
import { amountsOf, gainsBeyond, type Gain } from '../model/result/gain.js';
import { pairResults, type Pair } from '../model/result/pair-results.js';
import type { CaseResult } from '../model/result/results.js';
import { compareSweeps, type Runs } from './diff-sweeps.js';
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

/** A case in two runs, with what moved. */
export interface ComparedCase {
  before?: CaseResult;
  after?: CaseResult;
  shifts: Difference[];
}

/** Compares what each app got, whatever the spec expected. The most exposed come first. */
export function diffResults(before: CaseResult[], after: CaseResult[]): Difference[] {
  return compareCases(before, after)
    .flatMap(({ shifts }) => shifts)
    .sort((one, other) => SHIFTS.indexOf(one.shift) - SHIFTS.indexOf(other.shift));
}

/** The same, case by case. */
export function compareCases(...runs: Runs): ComparedCase[] {
  return pairResults(...runs).map((pair) => ({
    before: pair[0],
    after: pair[1],
    shifts: differencesOf(pair, runs),
  }));
}

function differencesOf(pair: Pair, runs: Runs): Difference[] {
  const [before, after] = pair;
  const { spec, name, call } = (after?.call ? after : (before ?? after)) as CaseResult;
  if (before?.sweep ?? after?.sweep)
    return [{ spec, name, call, who: 'app', ...compareSweeps(pair, runs) }];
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
  // Whatever else has changed, a promise that was kept is now broken.
  if (role === 'trial' && one?.verdict === 'enforced' && other?.verdict === 'violated') {
    return { shift: 'more-exposed', before, after };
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
