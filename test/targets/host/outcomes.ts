import type { Observed, Outcome } from '../../../src/model/result/outcome.js';
import type { HostTarget } from '../../../src/targets/host/host-target.js';
import { type ProbeName, type TestApp, trialOf } from './probes.js';

/** Runs one trial under a lease of its own. The app targets the level unless it says otherwise. */
export async function runOn(
  target: HostTarget,
  level: number,
  probe: ProbeName,
  app: TestApp = {},
) {
  const [rig] = await target.rigsFor(level);
  const lease = await rig!.lease();
  try {
    return (await lease.runTrial(await trialOf(probe, { targetSdk: level, ...app }))).outcome;
  } finally {
    lease.release();
  }
}

export function observed(outcome: Outcome): Observed {
  if (outcome.kind !== 'observed') throw new Error(`${outcome.kind}: ${outcome.reason}`);
  return outcome;
}

/** What the app got, in a few words: its exception, seeds and effects, or else "nothing". */
export function gist(outcome: Outcome) {
  if (outcome.kind !== 'observed') return `${outcome.kind}: ${outcome.reason}`;
  const { observation, seeds } = outcome;
  if (observation.installFailure) return 'not installed';
  const json = JSON.stringify(observation);
  const parts = [
    observation.reached ? undefined : 'unreached',
    observation.thrown?.types[0]?.replace(/.*[.$]/, ''),
    ...Object.entries(seeds).map(([seed, value]) => (json.includes(value) ? seed : undefined)),
    ...new Set(observation.effects.map(({ kind }) => `+${kind}`)),
  ];
  return (
    parts.filter(Boolean).join(' ') || (observation.callbacks.length > 0 ? 'callback' : 'nothing')
  );
}
