import { expect, test } from 'vitest';
import { runExperiment } from '../../src/run/experiment.js';
import { APP, observed, question, SEEDS, threw } from '../support/observations.js';

const run = (runs) => {
  const redact = (seen) =>
    JSON.parse(JSON.stringify(seen).replaceAll(/SERIAL7F3A9C21|a secret/g, 'hidden'));
  return runExperiment(
    { run: async () => runs, redact },
    { question: question(), app: APP, control: APP },
  );
};

test('the judge sees a run in the clear, and its reason and its record are redacted', async () => {
  const leak = await run({ trial: observed({ returned: SEEDS.serial }) });
  expect(leak).toMatchObject({
    verdict: 'violated',
    trial: { gains: [{ name: 'serial' }, { kind: 'result' }] },
  });
  const refused = observed({
    thrown: { ...threw('a.B').thrown, message: 'a secret' },
    returned: undefined,
  });
  const kept = await run({ trial: refused, control: observed({ returned: 'a secret' }) });
  expect(kept.verdict).toBe('enforced');
  expect(JSON.stringify([leak, kept])).not.toMatch(/SERIAL7F3A9C21|a secret/);
});

test('what a broken trial saw is recorded only if it is a leak', async () => {
  const broken = (returned) =>
    run({ trial: { kind: 'error', reason: 'lost', seen: observed({ returned }) } });
  expect((await broken(null)).trial.outcome).toEqual({ kind: 'error', reason: 'lost' });
  expect((await broken('data')).trial.outcome).toMatchObject({
    kind: 'observed',
    notes: [expect.stringContaining('lost')],
  });
});
