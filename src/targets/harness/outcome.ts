import type { Outcome } from '../../model/result/outcome.js';
import type { DeviceRun } from './protocol.js';

/** What the judge gets of a run on a device. */
export function outcomeOf(run: DeviceRun): Outcome {
  if (run.kind !== 'observed') {
    const seen = run.seen && outcomeOf(run.seen);
    return { ...run, seen: seen?.kind === 'observed' ? seen : undefined };
  }
  const { observation, seeds, notes, facts, actions, failedAction, packageName } = run;
  if (!facts && observation.installFailure === undefined && !failedAction) {
    return { kind: 'error', reason: 'the driver did not read the app back before its call' };
  }
  const ids = facts && [facts.uid, facts.pid ?? []].flat();
  return {
    kind: 'observed',
    observation,
    seeds,
    decidedBy: [],
    notes,
    actions,
    failedAction,
    packageName,
    ids,
    otherUids: run.otherUids,
  };
}
