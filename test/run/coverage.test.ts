import { join } from 'node:path';
import { expect, test } from 'vitest';
import { findSpecs } from '../../src/files/find-specs.js';
import { measureCoverage } from '../../src/run/coverage.js';
import { folderWith } from '../support/files.js';
import { absenceSpec, SERIAL_SPEC } from '../support/specs.js';

const SPEC = 'serial.dpc.yaml';
const RESULT = {
  spec: SPEC,
  name: 'the serial is refused',
  call: 'android.os.Build#getSerial()',
  expect: { throws: 'SecurityException' },
  verdict: 'enforced',
  reason: '',
  build: { kind: 'host' },
};

async function measure(files, results = []) {
  const root = folderWith(files);
  return measureCoverage(root, await findSpecs([root]), results);
}

test.each([
  ['a pass', {}, 'judgedOnHost'],
  ['a finding', { verdict: 'violated' }, 'judgedOnHost'],
  ['a skip for a device', { verdict: 'skipped', skip: 'needs-device' }, 'deviceOnly'],
  ['any other skip', { verdict: 'skipped', skip: 'other-release' }, 'unknown'],
  ['an error', { verdict: 'error', reason: 'needs a device' }, 'unknown'],
  ['a failed control', { verdict: 'inconclusive' }, 'unknown'],
  ["a device's pass", { build: { kind: 'device' } }, 'unknown'],
  ['a pass of another spec', { spec: 'other.dpc.yaml' }, 'unknown'],
  ['a pass of another case', { name: 'other' }, 'unknown'],
  ['a pass of another call', { call: 'android.os.Build#getRadioVersion()' }, 'unknown'],
  ['a pass of another expectation', { expect: { withheld: true } }, 'unknown'],
])('%s counts in one place', async (_, change, place) => {
  const { total, uncovered } = await measure({ [SPEC]: SERIAL_SPEC }, [{ ...RESULT, ...change }]);
  expect(total).toMatchObject({ judgedOnHost: 0, deviceOnly: 0, unknown: 0, [place]: 1 });
  expect(uncovered).toEqual(place === 'unknown' ? [SPEC] : []);
});

test('a case that needs a device is not counted as such until a run has said so', async () => {
  const { total } = await measure({ [SPEC]: `${SERIAL_SPEC}    needs: [sim]\n` });
  expect(total).toMatchObject({ deviceOnly: 0, unknown: 1 });
});

test('an absent API has no probe, and is not to the credit of the host', async () => {
  const result = { ...RESULT, name: 'gone', expect: { absent: true } };
  const { total } = await measure({ [SPEC]: absenceSpec('A', { gone: 'getSerial' }) }, [result]);
  expect(total).toMatchObject({ judgedByIndex: 1, judgedOnHost: 0, changesJudgedOnHost: 0 });
  expect(total.probes.missing).toBe(0);
});

test('releases are counted apart, in their order', async () => {
  const { releases, total } = await measure({
    'a.dpc.yaml': 'dpc: 1\ntitle: A\nrelease: 14\nunobservable: only the user sees it\n',
    'b.dpc.yaml': `${SERIAL_SPEC}    origin: compiled\n`,
    [SPEC]: SERIAL_SPEC,
  });
  expect(releases).toMatchObject([
    { release: 10, changes: 2, unobservable: 0, cases: 2, compiled: 1, authored: 1 },
    { release: 14, changes: 1, unobservable: 1, cases: 0 },
  ]);
  expect(total).toMatchObject({ changes: 3, cases: 2 });
});

test('a probe counts once, and only if a case uses it', async () => {
  const another = (name, probe) =>
    `  - { name: ${name}, call: "a.B#c()", expect: { allowed: true }, probe: ${probe} }\n`;
  const { total } = await measure({
    [SPEC]: SERIAL_SPEC + another('one', 'Mine') + another('two', 'Mine'),
    'serial.probes/Mine.java': 'class Mine {}',
    'serial.probes/Unused.java': 'class Unused {}',
  });
  expect(total.probes).toEqual({ synth: 0, llm: 0, authored: 1, missing: 1 });
});

test("the shipped specs lack no probe, and the synthesizer's are known for its own", async () => {
  const specs = await findSpecs([join(import.meta.dirname, '../../dpc-specs')]);
  const { probes } = (await measureCoverage('.', specs, [])).total;
  expect(probes.missing).toBe(0);
  expect(probes.synth).toBeGreaterThan(0);
});
