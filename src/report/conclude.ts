import { outputIn } from '../model/result/build.js';
import { RESULTS_FORMAT, type CaseResult, type Results } from '../model/result/results.js';
import { fails } from '../model/result/standing.js';
import { emptinessOf, mixedBuilds, type Scope } from './admission.js';
import { modelNotes } from './model-notes.js';
import { readerNotes, withoutReaders } from './readers.js';
import { unreachedIn, unreachedNotes } from './unreached.js';

export interface RunRecord {
  startedAt: Date;
  invocation?: Results['invocation'];
  cases: CaseResult[];
  leftOut?: Results['leftOut'];
  /** Missing where the run selects no spec. */
  scope?: Scope;
  /** Faults that make every pass of the run worthless, such as an overlay that was never loaded. */
  voiding?: string[];
  /** Faults that leave the verdicts standing, such as a baseline that cannot be read. */
  faults?: string[];
  notes?: string[];
  /** Those that the build under test has added or changed. */
  changedClasses?: string[];
  /** Why some of the cases that were asked for are not here. */
  gaps?: string[];
  /** A shard whose results are to be merged may judge nothing; the merged run may not. */
  isPart?: boolean;
}

/** The run's answer. */
export function conclude({ voiding = [], gaps = [], notes = [], ...run }: RunRecord): Results {
  // The sort is stable, so a spec's cases keep their order.
  const bySpec = run.cases.toSorted((a, b) => Number(a.spec > b.spec) - Number(a.spec < b.spec));
  const cases = bySpec.map((result): CaseResult => {
    if (voiding.length === 0 || result.verdict !== 'enforced') return result;
    const unassessed = { standing: undefined, standingReason: undefined };
    return { ...result, ...unassessed, verdict: 'error', reason: voiding.join(' ') };
  });
  const faults = [
    ...gaps.map((gap) => `It is incomplete: ${gap}.`),
    ...voiding,
    ...mixedBuilds(cases),
    ...(run.faults ?? []),
  ];
  const hasFailed = faults.length > 0 || cases.some(fails);
  if (!hasFailed && !run.isPart) faults.push(...emptinessOf(cases, run.scope));
  const unreached = unreachedIn(cases, run.changedClasses);
  const readers = outputIn(cases)?.readers;
  return {
    format: RESULTS_FORMAT,
    ok: !hasFailed && faults.length === 0,
    ...(gaps.length > 0 && { incomplete: true }),
    ...(voiding.length > 0 && { voided: true }),
    ...(run.scope === 'per-release' && { perRelease: true }),
    startedAt: run.startedAt.toISOString(),
    faults,
    notes: [...notes, ...modelNotes(cases), ...unreachedNotes(unreached), ...readerNotes(readers)],
    ...(unreached && { unreached }),
    ...(readers && { readers }),
    ...(Object.keys(run.leftOut ?? {}).length > 0 && { leftOut: run.leftOut }),
    invocation: run.invocation,
    cases: cases.map(withoutReaders),
  };
}
