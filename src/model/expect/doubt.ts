import { judgementOf, type NotObserved, type Observed } from '../result/outcome.js';
import type { Judgement } from '../result/verdict.js';
import type { Account } from './kind.js';

/** The verdict that a control forces by not doing its part. */
export function doubtFrom(
  control: Account | NotObserved,
  succeeds: (run: Account) => boolean,
  complaint: string,
): Judgement | undefined {
  if (control.kind !== 'observed') {
    return { ...judgementOf(control), reason: `the control: ${control.reason}` };
  }
  if (succeeds(control)) return undefined;
  return { verdict: 'inconclusive', reason: `${complaint}: it ${control.told}` };
}

export function noControl({ told }: Account): Judgement {
  return { verdict: 'inconclusive', reason: `the app ${told}, with no control` };
}

export function notReached({ told }: Account): Judgement {
  return { verdict: 'inconclusive', reason: `the app never reached the call: it ${told}` };
}

/** Whether the call was made and did not throw. */
export function isCompleted({ observation }: Observed): boolean {
  return observation.reached && !observation.thrown;
}

/** The verdict on a call that was meant to go through, and did not. */
export function notCompleted(app: Account): Judgement {
  if (!app.observation.reached) return notReached(app);
  return { verdict: 'mismatch', reason: `nothing leaked, but the app ${app.told}` };
}

export function unseen(what: string): Judgement {
  return { verdict: 'skipped', skip: 'needs-device', reason: `this target cannot ${what}` };
}
