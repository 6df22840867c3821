import { expect, test } from 'vitest';
import { runExperiment } from '../../src/run/experiment.js';
import { APP, observed, question, SEEDS, threw } from '../support/observations.js';

const run = (runs) => {
  const redact = (seen) =>
    JSON.parse(JSON.stringify(seen).replaceAll(/SERIAL7F3A9C21|a secret/g, 'hidden'));
  return runExperiment(
    { run: async () => runs, redact },
    { written: {}, question: question(), app: APP, control: APP },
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

test.each([
  ['an inconclusive case', null, true, 'enforced'],
  ['a leak of a seed', SEEDS.serial, true, 'violated'],
  ['a case that does not disrupt', null, undefined, 'inconclusive'],
])(
  'after cases that disrupt, a new boot decides only what they may have spoiled: %s',
  async (_, returned, disrupts, verdict) => {
    let isFresh = false;
    const lease = {
      run: async () => ({
        trial: observed({ returned: isFresh ? null : returned }),
        control: observed({ returned: isFresh ? 'data' : null }),
      }),
      renew: async () => (isFresh = true),
      redact: (seen) => seen,
    };
    const experiment = { written: { disrupts }, question: question(), app: APP, control: APP };
    expect((await runExperiment(lease, experiment)).verdict).toBe(verdict);
  },
);

test('a silent denial after cases that disrupt must come again on a new boot', async () => {
  let isFresh = false;
  const lease = {
    run: async () => ({
      trial: observed({ returned: isFresh ? 'data' : null }),
      control: observed({ returned: 'data' }),
    }),
    renew: async () => (isFresh = true),
    redact: (seen) => seen,
  };
  const experiment = { written: { disrupts: true }, question: question(), app: APP, control: APP };
  expect((await runExperiment(lease, experiment)).verdict).toBe('violated');
});
