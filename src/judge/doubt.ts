import { describeObservation } from '../model/describe.js';
import type { NotObserved, Observed, Outcome } from '../model/trial.js';
import type { Judgement } from '../model/verdict.js';

/** The verdict that a control forces by not doing its part. */
export function doubtFrom(
  control: Outcome,
  succeeds: (run: Observed) => boolean,
  complaint = 'the control did not succeed, so a refusal proves nothing',
): Judgement | undefined {
  if (control.kind !== 'observed') return controlNotObserved(control);
  if (succeeds(control)) return undefined;
  const got = describeObservation(control.observation);
  return { verdict: 'inconclusive', reason: `${complaint}: it ${got}` };
}

export function noControl({ observation }: Observed): Judgement {
  const reason = `the app ${describeObservation(observation)}, with no control`;
  return { verdict: 'inconclusive', reason };
}

export function notReached({ observation }: Observed): Judgement {
  const reason = `the app never reached the call: it ${describeObservation(observation)}`;
  return { verdict: 'inconclusive', reason };
}

/** Whether the call was made and did not throw. */
export function isCompleted({ observation }: Observed): boolean {
  return observation.reached && !observation.thrown;
}

/** The verdict on a call that was meant to go through, and did not. */
export function notCompleted(trial: Observed): Judgement {
  if (!trial.observation.reached) return notReached(trial);
  const got = describeObservation(trial.observation);
  return { verdict: 'mismatch', reason: `nothing leaked, but the app ${got}` };
}

function controlNotObserved({ kind, reason }: NotObserved): Judgement {
  return { verdict: kind, reason: `the control: ${reason}` };
}
