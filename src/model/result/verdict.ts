export const VERDICTS = [
  'enforced',
  'violated',
  'mismatch',
  'inconclusive',
  'error',
  'skipped',
] as const;
export type Verdict = (typeof VERDICTS)[number];

/**
 * Why a case was skipped.
 * - `needs-device`: the host has nothing real behind it.
 * - `needs-fixture`: the device or its lab lacks a feature, a fixture, a seed or a consent.
 * - `other-release`: the build's release does not make the promise.
 * - `not-in-build`: the build lacks the API, or the code that decides.
 * - `unobservable`: the spec has no case, or the case expects `absent` of a release that has no jar.
 * - `undecidable`: the answer may hold a seed in disguise, and this target cannot tell.
 * - `removed`: the baseline has the case, and the suite no longer runs it.
 */
export const SKIPS = [
  'needs-device',
  'needs-fixture',
  'other-release',
  'not-in-build',
  'unobservable',
  'undecidable',
  'removed',
] as const;

export type Skip = (typeof SKIPS)[number];

export interface Judgement {
  verdict: Verdict;
  reason: string;
  /** Set for a skip, unless another runner's report was all that told of it. */
  skip?: Skip;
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
