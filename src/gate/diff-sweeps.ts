import { isDeepStrictEqual } from 'node:util';
import type { Shift } from '../model/result/exposure.js';
import type { Pair } from '../model/result/pair-results.js';
import type { CaseResult } from '../model/result/results.js';
import { hasTested, type Leak } from '../model/result/sweep-part.js';
import { isJudged } from '../model/result/verdict.js';

export type Runs = [before: CaseResult[], after: CaseResult[]];

/** What one run says of a case. `isExposed` is missing if it says nothing. */
interface View {
  isExposed?: boolean;
  words: string;
}

/** A sweep has a case for a finding only where it has found it, so the rest of each run counts too. */
export function compareSweeps(
  [one, other]: Pair,
  runs: Runs,
): { shift: Shift; before: string; after: string } {
  const { spec, sweep } = (other?.sweep ? other : one) as CaseResult;
  const [earlier, later] = runs.map((run) =>
    run.filter((result) => result.spec === spec && result.build),
  ) as Runs;
  const [was, is] = [viewOf(one, earlier, sweep?.leak), viewOf(other, later, sweep?.leak)];
  const isReplaced =
    !other &&
    later.some(
      (next) =>
        isDeepStrictEqual(next.sweep?.leak, sweep?.leak ?? null) &&
        !earlier.some(({ name }) => name === next.name),
    );
  if (isReplaced)
    return { shift: 'not-comparable', before: was.words, after: 'the method has a new finding' };
  // A finding in what the earlier sweep did not reach, such as a new service, is new all the same.
  const wasExposed = was.isExposed ?? (is.isExposed && earlier.length > 0 ? false : undefined);
  return { shift: shiftOf(wasExposed, is.isExposed), before: was.words, after: is.words };
}

function viewOf(result: CaseResult | undefined, sweep: CaseResult[], leak?: Leak): View {
  if (result) {
    const { verdict, reason } = result;
    return { isExposed: isJudged(verdict) ? verdict === 'violated' : undefined, words: reason };
  }
  if (!leak || sweep.length === 0) return { words: 'not in this run' };
  return sweep.some((one) => one.sweep?.tested && hasTested(one.sweep.tested, leak))
    ? { isExposed: false, words: 'the sweep did not find this' }
    : { words: 'the sweep did not test this' };
}

function shiftOf(was?: boolean, is?: boolean): Shift {
  if (was === undefined || is === undefined) return 'not-comparable';
  if (was === is) return 'same';
  return is ? 'more-exposed' : 'less-exposed';
}
