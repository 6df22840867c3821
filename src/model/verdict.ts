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

/** A failure is the build's, and an error the rig's. */
export type Status = 'pass' | 'failure' | 'error' | 'skipped';

/** What each verdict is to Vitest and JUnit. */
export const STATUS: Record<Verdict, Status> = {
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
