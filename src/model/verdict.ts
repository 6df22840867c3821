export const VERDICTS = [
  'enforced',
  'violated',
  'mismatch',
  'inconclusive',
  'error',
  'skipped',
] as const;
export type Verdict = (typeof VERDICTS)[number];

export interface Judgement {
  verdict: Verdict;
  reason: string;
}

/** What each verdict is to Vitest and JUnit. A failure is the build's, and an error the rig's. */
export const STATUS: Record<Verdict, 'pass' | 'failure' | 'error' | 'skipped'> = {
  enforced: 'pass',
  violated: 'failure',
  mismatch: 'failure',
  inconclusive: 'error',
  error: 'error',
  skipped: 'skipped',
};

/** Whether the verdict says anything about the build. */
export function isJudged(verdict: Verdict): boolean {
  return STATUS[verdict] === 'pass' || STATUS[verdict] === 'failure';
}

export function failsRun(verdict: Verdict): boolean {
  return STATUS[verdict] === 'failure' || STATUS[verdict] === 'error';
}
