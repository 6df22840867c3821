import { expect, test } from 'vitest';
import { comparablePart, crosscheck, describeCrosscheck } from '../../src/handoff/crosscheck.js';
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

test("the index's answers are no agreement, and errors are counted", () => {
  const absent = caseResult({ verdict: 'enforced', expect: { absent: true } });
  const crashed = ['enforced', 'error'].map((verdict) => caseResult({ verdict }));
  const report = crosscheck(BUILD, [[absent, absent], crashed]);
  expect(describeCrosscheck(report)).toEqual([
    expect.stringContaining('agree on 0 of the 0'),
    'Only the host judged 1, only the device 0, and neither 0.',
    expect.stringMatching(/1 ended in an error.* on the device, and 0 on the host/),
  ]);
});

test('a device of a level that the host cannot run is left out, with the reason', async () => {
  const rigs = [32, 33].map((apiLevel) => ({ build: { target: `adb:${apiLevel}`, apiLevel } }));
  const target = { rigsFor: async () => rigs };
  const told = [];
  const part = await comparablePart(target, [33, 34], (line) => told.push(line));
  expect(await part.rigsFor(29)).toEqual([rigs[1]]);
  expect(told).toEqual(['leaving out adb:32: it is API 32, and the host can run only 33, 34.']);
  await expect(comparablePart(target, [34], () => {})).rejects.toThrow(/32[^]*33[^]*Connect/);
});
