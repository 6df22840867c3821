import { groupBy } from './group-by.js';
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

/** Where a run had several builds, each is paired with the one on the same target. */
function pairsOf(left: CaseResult[], right: CaseResult[]): Pair[] {
  if (left.length <= 1 && right.length <= 1) return [[left[0], right[0]]];
  const on = (results: CaseResult[], target: string): CaseResult | undefined =>
    results.find((result) => result.target === target);
  const targets = new Set([...left, ...right].map(({ target }) => target));
  return [...targets].map((target) => [on(left, target), on(right, target)]);
}
