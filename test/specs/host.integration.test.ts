import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { fetchFramework, requireRelease } from '../../src/sdk/releases.js';
import { projectWith } from '../support/project.js';
import { sharedPath } from '../support/shared.js';
import { SERIAL_SPEC } from '../support/specs.js';
import { writeWeakenedOverlay } from '../support/weaken.js';

const ICCID = 'a subscription does not give the ICCID away';
const LEAKS = ['android10/iccid.dpc', 'android10/clipboard.dpc'];
const IDENTIFIERS = [...LEAKS, 'android10/restriction-on-non-resettable'];
const FROZEN = { DPC_FROZEN: 'true' };

async function initialised(files = {}) {
  const project = projectWith(files, {});
  expect((await project.dpc(['init'])).exitCode).toBe(0);
  return project;
}

async function weakened(project, release, method, returns) {
  const output = join(project.root, `${method.replace(/.*#/, '')}.jar`);
  const framework = await fetchFramework(requireRelease(release));
  await writeWeakenedOverlay({ framework, method, returns, output });
  return output;
}

const verdictsOf = (cases, wanted) => [
  ...new Set(
    cases.filter(({ spec, call }) => `${spec} ${call}`.includes(wanted)).map((one) => one.verdict),
  ),
];

test("Android 13's suite passes on real services, with the probes that it ships", async () => {
  const project = await initialised();
  const { exitCode, output, cases } = await project.vitest(['run', 'dpc-specs/android13'], FROZEN);
  expect(exitCode, output).toBe(0);
  const byServices = cases.filter(
    ({ verdict, trial }) => verdict === 'enforced' && /Service/.test(trial?.outcome.decidedBy),
  );
  expect(byServices.length).toBeGreaterThanOrEqual(8);
  expect(verdictsOf(cases, 'WifiManager#getScanResults()')).toEqual(['skipped']);
  expect(output).toContain("host:33 (Android's system server on a JVM, not a device)");
  expect(project.read('reports/junit.xml')).toContain('failures="0" errors="0"');
});

test("Android 10's stock jar leaks the ICCID, and guards its other identifiers", async () => {
  const refusedControl = SERIAL_SPEC.replace('READ_PRIVILEGED_PHONE_STATE', 'READ_SMS');
  const project = await initialised({ 'dpc-specs/android10/mine.dpc.yaml': refusedControl });
  const { exitCode, output, cases } = await project.vitest(['run', ...IDENTIFIERS, 'mine.dpc']);
  expect(exitCode).toBe(1);
  const red = cases.filter(({ verdict }) => verdict !== 'enforced' && verdict !== 'skipped');
  expect(
    red.map(({ name, verdict }) => [name, verdict]),
    output,
  ).toEqual([
    [ICCID, 'violated'],
    ['the serial is refused', 'inconclusive'],
  ]);
  expect(output).toMatch(/known: .*iccid.dpc.yaml.*got the seeded iccid/);
  expect(project.read('reports/junit.xml')).toMatch(/App got +returned "89\d+"[^]*Control got/);
  expect(verdictsOf(cases, 'clipboard.dpc.yaml')).toEqual(['enforced']);
  expect(verdictsOf(cases, '#getSimSerialNumber')).toEqual(['enforced']);
  expect(verdictsOf(cases, 'TelephonyManager#getImei(')).toEqual(['skipped']);
  expect(readdirSync(join(project.root, 'dpc-specs/android10/mine.probes'))).toHaveLength(1);
});

test('Android 11 withholds the ICCID, and a weakened clipboard check comes out red', async () => {
  const project = await initialised();
  const check = 'com.android.server.clipboard.ClipboardService#clipboardAccessAllowed';
  const overlay = await weakened(project, 11, check, true);
  const env = { ...FROZEN, DPC_TARGET: 'host:30', DPC_OVERLAY: overlay };
  const { exitCode, cases, verdicts } = await project.vitest(['run', ...LEAKS], env);
  expect(exitCode).toBe(1);
  expect(verdicts[ICCID]).toBe('enforced');
  expect(verdictsOf(cases, 'clipboard.dpc.yaml')).toEqual(['violated']);
  expect(cases[0].build.overlays).toEqual([{ path: overlay, digest: expect.any(String) }]);
});

test('stock code never passes in the name of an overlay that was not loaded', async () => {
  const project = projectWith({ 'serial.dpc.yaml': SERIAL_SPEC });
  const unused = await weakened(project, 10, 'android.webkit.URLUtil#isAboutUrl', true);
  const { exitCode, cases } = await project.vitest(['run'], { DPC_OVERLAY: unused });
  expect(exitCode).toBe(1);
  expect(cases).toMatchObject([{ verdict: 'error', reason: expect.stringMatching(/No class of/) }]);
});

test('the identifier spec that runs above is just what the compiler writes', async (context) => {
  const page = sharedPath(context, 'data/docs/android10/privacy-changes.html');
  const project = await initialised();
  await project.dpc(['compile', page, '--release', '10', '--out', 'compiled']);
  const name = 'restriction-on-non-resettable-device-identifiers.dpc.yaml';
  expect(project.read(`compiled/${name}`)).toBe(project.read(`dpc-specs/android10/${name}`));
});
