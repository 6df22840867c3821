import { groupBy } from '../common/group-by.js';
import type { Build } from '../model/result/build.js';
import type { CaseResult } from '../model/result/results.js';
import type { Judgement, Verdict } from '../model/result/verdict.js';
import type { PlannedTest } from '../targets/harness/plan.js';
import type { ReportedTest } from './read-junit.js';

export type ImportedTest = Pick<PlannedTest, 'id' | 'spec' | 'name' | 'call' | 'expect'>;

/** The driver's assertions begin with their verdict. Any other failure is the rig's. */
const STATED = /^(?:[\w.$]+: )?(violated|mismatch|inconclusive): (.*)/m;
/** Where a test was tried more than once, the first of these that it got stands. */
const PRECEDENCE: Verdict[] = [
  'violated',
  'mismatch',
  'inconclusive',
  'error',
  'enforced',
  'skipped',
];

export const IMPORTED_TARGET = 'imported';

/** A result for every planned test, and a fault for each failure that belongs to none. */
export function importResults(
  planned: ImportedTest[],
  reported: ReportedTest[],
  build?: Build,
): { cases: CaseResult[]; faults: string[] } {
  const tries = groupBy(reported, ({ id }) => id);
  const cases = planned.map(({ id, spec, name, call, expect }): CaseResult => {
    const [judgement] = (tries.get(id) ?? [])
      .map(judgementOf)
      .sort((a, b) => PRECEDENCE.indexOf(a.verdict) - PRECEDENCE.indexOf(b.verdict));
    const missing = { verdict: 'error', reason: `the reports lack its test, ${id}` } as const;
    return { spec, name, call, ...(judgement ?? missing), target: IMPORTED_TARGET, expect, build };
  });
  const ids = new Set(planned.map(({ id }) => id));
  const faults = reported
    .filter(({ id, status }) => status === 'failed' && !ids.has(id))
    .map(({ id, text }) => `${id} is not in the plan, and failed: ${firstLine(text)}`);
  return { cases, faults };
}

function judgementOf({ status, text }: ReportedTest): Judgement {
  if (status === 'passed') return { verdict: 'enforced', reason: "the test's own assertions held" };
  if (status === 'skipped') return { verdict: 'skipped', reason: firstLine(text) };
  const [, verdict, reason] = STATED.exec(text) ?? [];
  return reason
    ? { verdict: verdict as Verdict, reason }
    : { verdict: 'error', reason: firstLine(text) };
}

function firstLine(text: string): string {
  return text.split('\n', 1)[0] || 'the runner gave no reason';
}
