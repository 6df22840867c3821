import { expect, test } from 'vitest';
import { crosscheck } from '../../src/handoff/crosscheck.js';
import { APP, caseResult, observed, SEEDS, threw } from '../support/observations.js';

const BUILD = { target: 'adb:10.0.0.7:5555', apiLevel: 33, product: 'p', fingerprint: 'eng.alice' };

test.each([
  ['enforced', 'enforced', 'agree'],
  ['violated', 'violated', 'agree'],
  ['enforced', 'violated', 'disagree'],
  ['violated', 'mismatch', 'disagree'],
  ['enforced', 'inconclusive', 'host-only'],
  ['skipped', 'enforced', 'device-only'],
  ['skipped', 'skipped', 'neither'],
  ['error', 'error', 'neither'],
])('%s on the host and %s on a device is "%s"', (host, device, agreement) => {
  const pair = [host, device].map((verdict) => caseResult({ verdict }));
  expect(crosscheck(BUILD, [pair])).toMatchObject({
    totals: { [agreement]: 1 },
    cases: [{ agreement }],
  });
});

test('nothing is kept that names a device, its data or its user', () => {
  const outcome = observed({ ...threw('alice.Own', 'java.lang.SecurityException') });
  const result = caseResult({
    spec: '../../home/alice/a.dpc.yaml',
    reason: SEEDS.serial,
    target: BUILD.target,
    build: BUILD,
    trial: { app: APP, outcome },
  });
  const report = crosscheck(BUILD, [[result, result]]);
  expect(report.cases).toMatchObject([
    { spec: 'a.dpc.yaml', device: { thrown: 'java.lang.SecurityException' } },
  ]);
  expect(JSON.stringify(report)).not.toMatch(/alice|SERIAL|10\.0\.0/);
});
