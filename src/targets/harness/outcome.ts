import type { App } from '../../model/app.js';
import type { Outcome } from '../../model/outcome.js';
import type { DeviceRun, Facts } from './protocol.js';

const FIRST_APP_UID = 10_000;
const UIDS_PER_USER = 100_000;

/** What the judge gets of a run on a device. An app that is not as the spec says is an error. */
export function outcomeOf(run: DeviceRun, app: App): Outcome {
  if (run.kind !== 'observed') {
    const seen = run.seen && outcomeOf(run.seen, app);
    return { ...run, seen: seen?.kind === 'observed' ? seen : undefined };
  }
  const { observation, seeds, notes, facts } = run;
  const differences = facts ? differencesOf(facts, app) : [];
  if (!facts && observation.installFailure === undefined) differences.push('it gave no facts');
  if (differences.length > 0) {
    return { kind: 'error', reason: `the app is not as the spec says: ${differences.join('; ')}` };
  }
  return { kind: 'observed', observation, seeds, decidedBy: [], notes };
}

function differencesOf(facts: Facts, app: App): string[] {
  const { identity, uid, targetSdk, debuggable, held, unknown, state } = facts;
  // The driver checked these grants before it left the app unused, which is meant to end them.
  const granted = app.unused === 'before-call' ? [] : app.granted;
  const missing = granted
    .filter((name) => !held.includes(name) && !unknown.includes(name))
    .map((name) => `it does not hold ${name}`);
  if (identity === 'shell') return missing;
  const mayDebug = String(app.manifest.application?.['android:debuggable']) === 'true';
  return [
    ...missing,
    ...app.requested.filter((name) => held.includes(name)).map((name) => `it holds ${name}`),
    ...(uid % UIDS_PER_USER < FIRST_APP_UID ? [`it runs as the system's uid ${uid}`] : []),
    ...(targetSdk === app.targetSdk ? [] : [`it targets ${targetSdk}, not ${app.targetSdk}`]),
    ...(debuggable && !mayDebug ? ['it is debuggable'] : []),
    ...(state === app.state ? [] : [`its state is ${state}, not ${app.state}`]),
  ];
}
