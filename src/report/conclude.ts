import { RESULTS_FORMAT, type CaseResult, type Results } from '../model/results.js';
import { failsRun, isJudged } from '../model/verdict.js';

export interface RunRecord {
  startedAt: Date;
  cases: CaseResult[];
  /** Faults that make every pass of the run worthless, such as an overlay that was never loaded. */
  voiding?: string[];
  /** Faults that leave the verdicts standing, such as an interruption. */
  faults?: string[];
  /** A shard whose results are to be merged may judge nothing; the merged run may not. */
  isPart?: boolean;
}

/** The run's answer. */
export function conclude({ startedAt, voiding = [], isPart, ...run }: RunRecord): Results {
  const cases = run.cases.map((result): CaseResult => {
    if (voiding.length === 0 || result.verdict !== 'enforced') return result;
    return { ...result, verdict: 'error', reason: voiding.join(' ') };
  });
  const faults = [...voiding, ...(run.faults ?? [])];
  const hasFailed = faults.length > 0 || cases.some(({ verdict }) => failsRun(verdict));
  if (!hasFailed && !isPart && !cases.some(({ verdict }) => isJudged(verdict))) {
    faults.push(`It judged nothing: ${cases.length ? 'every case was skipped' : 'no case ran'}.`);
  }
  const ok = !hasFailed && faults.length === 0;
  return { format: RESULTS_FORMAT, ok, startedAt: startedAt.toISOString(), faults, cases };
}
