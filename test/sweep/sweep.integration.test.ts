import { join } from 'node:path';
import { execa } from 'execa';
import { glob } from 'tinyglobby';
import { expect, test } from 'vitest';
import { fetchFramework, requireRelease } from '../../src/sdk/releases.js';
import { withFreshJvm } from '../../src/sweep/swept-jvm.js';
import { describeBuild } from '../../src/targets/host/describe-build.js';
import { hostReleases, readInputs } from '../../src/targets/host/host-build.js';
import { PACKAGE_ROOT } from '../../src/toolchain/harness.js';
import { compileJava } from '../../src/toolchain/jdk.js';
import { folderWith } from '../support/files.js';
import { projectWith } from '../support/project.js';

const SLOW = 'boots many JVMs; set DPC_TEST_ALL_LEVELS';
const isQuick = !process.env.DPC_TEST_ALL_LEVELS;

async function vendorOverlay() {
  const output = folderWith();
  const sources = await glob('test/sweep/vendor/*.java', { cwd: PACKAGE_ROOT, absolute: true });
  const classPath = [await fetchFramework(requireRelease(13))];
  expect(await compileJava({ sources, classPath, output })).toBeUndefined();
  const jar = join(folderWith(), 'overlay.jar');
  await execa('jar', ['cf', jar, '-C', output, '.']);
  return jar;
}

const briefly = (finding) =>
  ['service', 'method', 'seed', 'disguised', 'package', 'property', 'value', 'standing']
    .flatMap((key) => finding[key] ?? [])
    .join(' ')
    .replace('android.os.IDeviceIdentifiersPolicyService', '');

test("it finds a vendor's shortcuts with no hint, and nothing else", async ({ skip }) => {
  skip(isQuick, SLOW);
  const project = projectWith({});
  const leaky = { DPC_TARGET: 'host:33', DPC_OVERLAY: await vendorOverlay() };
  const { exitCode, stdout, all } = await project.dpc(
    'sweep --service backdoors shortcuts device_identifiers --grant INTERNET --json'.split(' '),
    leaky,
  );
  expect(exitCode, all).toBe(1);
  const { findings, switches, services } = JSON.parse(stdout);
  expect(findings.map(briefly)).toEqual([
    'backdoors #102 serial friendly.friendly new',
    'backdoors #102 serial net.Ads.a new',
    'backdoors #105 serial new',
    'backdoors #106 serial new',
    'backdoors #107 serial new',
    'backdoors com.acme.IAcme#describe serial new',
    'backdoors com.acme.IAcme#property serial new',
    'device_identifiers #9000 serial new',
    'device_identifiers #getSerialForPackage serial org.family.any new',
    'device_identifiers #getSerialForPackage serial org.partner.ads new',
    'shortcuts #10 serial true new',
    'shortcuts #20 serial new',
    'shortcuts #30 new',
  ]);
  expect(switches.map(briefly)).toEqual([
    'backdoors #101 serial ro.acme.lab 1 new',
    'backdoors #103 serial com.acme.qa persist.acme.level 7 new',
    'device_identifiers #getSerial serial vendor.ids.mode factory new',
  ]);
  expect(services[2].untested).toEqual([
    { method: '#70', reason: 'it seemed to give the serial, but not on a fresh system' },
    { method: '#80', reason: expect.stringContaining('IPowerManager#isPowerSaveMode') },
    { method: '#90', reason: 'it seemed to tell of the other app, but not on a fresh system' },
  ]);
  expect(services[2]).toMatchObject({ name: 'shortcuts', methods: 9, called: 9, answered: 6 });
});

test('the specs that it writes are red on the leak, and green on stock', async ({ skip }) => {
  skip(isQuick, SLOW);
  const project = projectWith({});
  const leaky = { DPC_TARGET: 'host:33', DPC_OVERLAY: await vendorOverlay() };
  const args = 'sweep --service device_identifiers --out found --json';
  const { stdout, all } = await project.dpc(args.split(' '), leaky);
  const { findings } = JSON.parse(stdout);
  expect(findings[1], all).toMatchObject({
    method: '#9001',
    permission: 'android.permission.VIBRATE',
  });
  const specs = findings.map(({ spec }) => spec);
  expect(specs, all).toEqual(Array(4).fill(expect.stringMatching(/^found\/.*\.dpc\.yaml$/)));
  const verdictsOn = async (env) =>
    (await project.vitest(['run', 'found'], env)).cases.map(({ verdict }) => verdict);
  expect(await verdictsOn(leaky)).toEqual(Array(4).fill('violated'));
  expect(await verdictsOn({ DPC_TARGET: 'host:33' })).toEqual(Array(4).fill('enforced'));
});

test("Android 10's ICCID is inherited, and fails only a strict run", async ({ skip }) => {
  skip(isQuick, SLOW);
  const project = projectWith({
    'dpc.sweep.yaml': 'dpc-sweep: 1\nservices: [isub]\ngranted: [READ_PHONE_STATE]\n',
  });
  const { exitCode, output, cases } = await project.vitest(['run'], { DPC_TARGET: 'host:29' });
  expect(exitCode, output).toBe(0);
  expect(cases).toContainEqual(
    expect.objectContaining({
      name: 'isub ISub#getActiveSubscriptionInfoList gives the iccid, as an app with READ_PHONE_STATE',
      verdict: 'violated',
      standing: 'known',
    }),
  );
  expect(project.read('reports/junit.xml')).toContain('isub is swept');
  const strict = await project.dpc(['sweep'], { DPC_TARGET: 'host:29', DPC_STRICT: 'true' });
  expect(strict.exitCode, strict.all).toBe(1);
  expect(strict.stdout).toMatch(/Inherited from the stock jar:[^]*gives the iccid/);
  expect(strict.stdout).toContain('0 new, 6 inherited, 0 accepted, 0 behind a switch');
});

test("Android 12's USB message gets a spec, though its arguments are objects", async ({ skip }) => {
  skip(isQuick, SLOW);
  const args = 'sweep --service usb --grant INTERNET --out found --json'.split(' ');
  const { stdout, all } = await projectWith({}).dpc(args, { DPC_TARGET: 'host:31' });
  expect(JSON.parse(stdout).findings, all).toMatchObject([
    { kind: 'tells', evidence: expect.stringContaining('not match'), spec: expect.any(String) },
  ]);
});

test('it reads all services of the newest release', async ({ skip }) => {
  skip(isQuick, SLOW);
  const host = await describeBuild(hostReleases().at(-1)!.apiLevel, await readInputs({}));
  const { services } = await withFreshJvm(host, [], (jvm) => jvm.surface());
  expect(services.flatMap(({ methods }) => methods).length).toBeGreaterThan(1500);
});

test('a run on devices skips a sweep file, and a wrong one fails with its line', async () => {
  const project = projectWith({
    'dpc.sweep.yaml': 'dpc-sweep: 1\n',
    'wrong.sweep.yaml': 'dpc-sweep: 1\nservice: [isub]\n',
  });
  const { cases } = await project.vitest(['run'], { DPC_TARGET: 'adb:none', DPC_STRICT: 'true' });
  expect(cases).toMatchObject([
    { spec: 'dpc.sweep.yaml', verdict: 'skipped' },
    { spec: 'wrong.sweep.yaml', verdict: 'error', position: { line: 2 } },
  ]);
  expect(cases[0].standing).toBeUndefined();
});

test('it refuses a device', async () => {
  const { exitCode, stdout } = await projectWith({}, {}).dpc(['sweep', '--json'], {
    DPC_TARGET: 'adb',
  });
  expect([exitCode, JSON.parse(stdout).error.code]).toEqual([2, 'SWEEP_ON_DEVICE']);
});
