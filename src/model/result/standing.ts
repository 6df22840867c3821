import { STATUS, type Judgement, type Status } from './verdict.js';

/**
 * What a verdict means to the gate.
 * - `new`: a finding that no baseline accepts.
 * - `known`: a finding that one accepts.
 * - `fixed`: an accepted finding that is gone.
 * - `untested`: a skip that fails, because the baseline had the case judged or the run is strict.
 */
export const STANDINGS = ['new', 'known', 'fixed', 'untested'] as const;
export type Standing = (typeof STANDINGS)[number];

/** A judgement, with what the gate made of it. */
interface Gated extends Judgement {
  standing?: Standing;
  standingReason?: string;
}

/** What a result is to Vitest and JUnit. A known finding does not fail, and is no pass either. */
export function statusOf({ verdict, standing }: Gated): Status {
  if (standing === 'known') return 'skipped';
  return standing === 'untested' ? 'failure' : STATUS[verdict];
}

export function fails(result: Gated): boolean {
  return statusOf(result) === 'failure' || statusOf(result) === 'error';
}

/** The verdict with its standing, as in "violated, known". */
export function labelOf({ verdict, standing }: Gated): string {
  return standing ? `${verdict}, ${standing}` : verdict;
}

/** The reason for the verdict, then the one for its standing. */
export function fullReasonOf({ reason, standingReason }: Gated): string {
  return standingReason ? `${reason} (${standingReason})` : reason;
}
