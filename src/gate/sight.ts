import { isData, isDataCallback } from '../judge/data.js';
import { seedsIn } from '../judge/seeds.js';
import type { CaseResult } from '../model/results.js';
import type { Observed } from '../model/trial.js';

/** What an app came away with, sorted, in words that hold nothing that varies from run to run. */
export function thingsSeen(run: Observed): string[] {
  const { returned = null, callbacks, effects } = run.observation;
  const things = [
    ...seedsIn(run).map((seed) => `the seeded ${seed}`),
    ...effects.map(({ kind }) => `the effect ${kind}`),
    ...callbacks.filter(isDataCallback).map(({ name }) => `the callback ${name}`),
    ...(isData(returned) ? ['a result'] : []),
  ];
  return [...new Set(things)].sort();
}

/** How a call was refused, in words of the same kind. Messages are left out: they hold uids. */
export function refusalsSeen({ observation }: Observed): string[] {
  const { installFailure, thrown, returned = null, callbacks } = observation;
  if (installFailure !== undefined) return ['a refused install'];
  const failures = callbacks.filter((callback) => !isDataCallback(callback));
  return [
    ...(thrown ? thrown.types.slice(0, 1) : isData(returned) ? [] : [JSON.stringify(returned)]),
    ...new Set(failures.map(({ name }) => `an empty or failing ${name}`).sort()),
  ];
}

/** What tells one finding from another in the same case. A baseline accepts exactly this. */
export function findingOf({ verdict, reason, call, trial }: CaseResult): string {
  if (trial?.outcome.kind !== 'observed') return `${verdict}: ${reason}`;
  const seen = [...thingsSeen(trial.outcome), ...refusalsSeen(trial.outcome)];
  return `${verdict}: ${call} gave ${seen.join(', ')}`;
}
