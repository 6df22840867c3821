import { groupBy } from '../../common/group-by.js';
import type { CaseResult } from './results.js';

/** A case in two runs, of which one may lack it. */
export type Pair = [before: CaseResult | undefined, after: CaseResult | undefined];

/** Each case of either run, with itself in the other. */
export function pairResults(before: CaseResult[], after: CaseResult[]): Pair[] {
  const [left, right] = [byCase(before), byCase(after)];
  return [...new Set([...left.keys(), ...right.keys()])].flatMap((key) =>
    pairsOf(left.get(key) ?? [], right.get(key) ?? []),
  );
}

function byCase(results: CaseResult[]): Map<string, CaseResult[]> {
  return groupBy(results, ({ spec, name }) => JSON.stringify([spec, name]));
}

/** Where a run had several builds, each is paired with the one on its target, or else with all. */
function pairsOf(left: CaseResult[], right: CaseResult[]): Pair[] {
  const on = (results: CaseResult[], { target }: CaseResult): CaseResult[] =>
    results.filter((result) => result.target === target);
  const gone = left.filter((one) => on(right, one).length === 0);
  const pairs = right.flatMap((other): Pair[] => {
    const earlier = on(left, other).length > 0 ? on(left, other) : gone;
    return earlier.length > 0 ? earlier.map((one) => [one, other]) : [[undefined, other]];
  });
  const unpaired = gone.filter((one) => !pairs.some(([paired]) => paired === one));
  return [...pairs, ...unpaired.map((one): Pair => [one, undefined])];
}
