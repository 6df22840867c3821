import type { Observed, Outcome } from '../model/trial.js';
import type { Judgement } from '../model/verdict.js';
import { doubtFrom, isCompleted, noControl, notCompleted } from './doubt.js';

/** A sensor's clock is not the system's, so a capped one runs a little over its nominal rate. */
const TOLERANCE = 1.1;

/** The verdict on `rateAtMost`. Slow hardware keeps any cap, so the control has to exceed it. */
export function judgeRate(limit: number, trial: Observed, control?: Outcome): Judgement {
  const exceeds = ({ observation }: Observed): boolean =>
    (observation.rate ?? 0) > limit * TOLERANCE;
  const { rate, reached } = trial.observation;
  const got = `${Math.round(rate ?? 0)} callbacks a second`;
  if (exceeds(trial)) return { verdict: 'violated', reason: `the restricted app got ${got}` };
  if (reached && rate === undefined) {
    return { verdict: 'skipped', reason: 'this target cannot measure a rate' };
  }
  if (!control) return noControl(trial);
  const doubt = doubtFrom(
    control,
    (run) => isCompleted(run) && exceeds(run),
    `the control did not exceed ${limit} a second, so a lower rate proves nothing`,
  );
  if (doubt) return doubt;
  if (!isCompleted(trial) || !rate) return notCompleted(trial);
  return { verdict: 'enforced', reason: `the control exceeded ${limit}, and the app got ${got}` };
}
