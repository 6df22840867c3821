// Gradle, the real adb and Vitest, with a stand-in in the place of the device.
import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { parseStringPromise } from 'xml2js';
import { fetchFramework, requireRelease } from '../../../src/sdk/releases.js';
import { JOURNAL_FILE } from '../../../src/targets/adb/journal.js';
import { CLEAN_UP_TEST } from '../../../src/targets/harness/protocol.js';
import { NO_REAL_MODEL, realModel } from '../../support/model.js';
import { projectWith } from '../../support/project.js';
import { SERIAL_SPEC } from '../../support/specs.js';
import { driveOnHost } from '../../support/stand-in/host-driver.js';
import { labWith } from '../../support/stand-in/lab.js';
import { result } from '../../support/transcripts.js';
import { writeWeakenedOverlay } from '../../support/weaken.js';
import { answer, observed, SERIAL } from './scripted-lab.js';

const IDENTIFIER_CHECK =
  'com.android.internal.telephony.TelephonyPermissions#checkCallingOrSelfReadSubscriberIdentifiers';
const LOCATION_SPEC = `dpc: 1
title: Location needs a permission
release: 10
cases:
${['first', 'second']
  .map(
    (name) => `  - name: ${name}
    call: android.location.LocationManager#getLastKnownLocation(java.lang.String)
    app: { requested: [ACCESS_FINE_LOCATION], args: { provider: gps } }
    expect: { throws: SecurityException }
    control: { granted: [ACCESS_FINE_LOCATION] }`,
  )
  .join('\n')}
`;

async function setUp(context, files, ...builds) {
  context.skip(!process.env.DPC_TEST_GRADLE, 'needs Gradle and an SDK: .ci/run provides them');
  const { server, devices } = await labWith(context, ...builds);
  const project = projectWith(files);
  const drive = (device, overlays = []) => {
    const stop = driveOnHost(device, project.root, overlays);
    onTestFinished(async () => void (await stop()));
  };
  drive(devices[0]);
  const junit = async () =>
    (await parseStringPromise(project.read('reports/junit.xml'))).testsuites.$;
  return { project, devices, drive, junit, env: { DPC_TARGET: 'adb', DPC_ADB_SERVERS: server } };
}

/** Puts this before each test of a case. If it gives a reply, that is the test's. */
function beforeCases(device, step) {
  const { instrument } = device;
  device.instrument = async (args) =>
    (args.class !== CLEAN_UP_TEST && (await step(args))) || instrument(args);
}

test("a real model's probe reaches junit.xml, and is red under a weakened service", async (context) => {
  context.skip(!realModel, NO_REAL_MODEL);
  const {
    project,
    devices: [device],
    drive,
    junit,
    env,
  } = await setUp(context, {}, {});
  // So small a model may fail one call. The same check guards both.
  for (const method of ['getSubscriberId', 'getSimSerialNumber']) {
    const call = `android.telephony.TelephonyManager#${method}`;
    const spec = SERIAL_SPEC.replace('android.os.Build#getSerial', call);
    writeFileSync(join(project.root, 'sim.dpc.yaml'), spec);
    const args = ['generate', 'sim.dpc.yaml', '--generator', 'llm'];
    if ((await project.dpc(args, realModel!.env)).exitCode === 0) break;
  }
  const green = await project.vitest(['run'], { ...env, DPC_FROZEN: 'true' });
  expect(green.cases, green.output).toMatchObject([
    {
      verdict: 'enforced',
      build: { kind: 'device' },
      probe: { maker: 'llm', model: realModel!.name },
    },
  ]);
  expect([green.exitCode, await junit()]).toMatchObject([
    0,
    { tests: '1', failures: '0', errors: '0' },
  ]);

  const overlay = join(project.root, 'weakened.jar');
  const framework = await fetchFramework(requireRelease(10));
  await writeWeakenedOverlay({
    framework,
    method: IDENTIFIER_CHECK,
    returns: true,
    output: overlay,
  });
  drive(device, [overlay]);
  const red = await project.vitest(['run'], { ...env, DPC_FROZEN: 'true' });
  expect(red.cases, red.output).toMatchObject([
    {
      verdict: 'violated',
      trial: { outcome: { observation: { returned: expect.stringMatching(/^<hidden/) } } },
    },
  ]);
  expect([red.exitCode, await junit()]).toMatchObject([1, { tests: '1', failures: '1' }]);
  expect(red.output).not.toContain('Gradle');
});

test('a run is killed, shared between two devices, refused and retried', async (context) => {
  const files = { 'location.dpc.yaml': LOCATION_SPEC };
  const { project, devices, junit, ...lab } = await setUp(context, files, {}, {});
  const [first, second] = devices;
  const env = { ...lab.env, DPC_DISPOSABLE: 'true' };
  // They share one host, which reads the APK that the first has got.
  const drive = (second.instrument = first.instrument);
  first.settings.set('secure/location_mode', '0');

  const killed = project.start(['run'], { ...env, DPC_TARGET: `adb:${first.address}` });
  beforeCases(first, () => {
    first.settings.set('secure/location_mode', '3');
    killed.kill('SIGKILL');
    return { hangs: true };
  });
  const { signal, all } = await killed;
  expect(signal, all).toBe('SIGKILL');
  expect(second.calls).toEqual([]);
  expect(existsSync(first.pathOf(JOURNAL_FILE))).toBe(true);

  // Neither case ends until the other has begun.
  const arrivals = [];
  const meet = () =>
    new Promise((resolve) => arrivals.push(resolve) === 2 && arrivals.forEach((go) => go()));
  first.instrument = drive;
  for (const device of devices) beforeCases(device, meet);
  const shared = await project.vitest(['run'], env);
  expect(shared.verdicts, shared.output).toEqual({ first: 'enforced', second: 'enforced' });
  expect(first.settings.get('secure/location_mode')).toBe('0');
  expect(existsSync(first.pathOf(JOURNAL_FILE))).toBe(false);

  const installs = first.apks.length;
  const refused = await project.vitest(['run'], { ...env, DPC_FINGERPRINT: 'another/build' });
  expect([refused.exitCode, refused.cases[0].verdict, first.apks.length]).toEqual([
    1,
    'error',
    installs,
  ]);

  first.instrument = drive;
  beforeCases(first, () => ({ out: result(0, { shortMsg: 'Process crashed.' }) }));
  const only = { ...env, DPC_TARGET: `adb:${first.address}` };
  const retried = await project.vitest(['run', '-t', 'first', '--retry=3'], only);
  expect(retried.cases).toMatchObject([{ verdict: 'error', attempts: [{}, {}, {}] }]);
  expect([retried.exitCode, await junit()]).toMatchObject([1, { tests: '1', errors: '1' }]);
  expect(project.read('reports/junit.xml')).toMatch(/ATTACHMENT\|.*logcat\.txt/);
});

test('a first run says what to do, skips what the device lacks, passes, and is held to the host', async (context) => {
  const sim = SERIAL_SPEC.replace(
    'android.os.Build#getSerial',
    'android.telephony.TelephonyManager#getSubscriberId',
  );
  const files = { 'serial.dpc.yaml': SERIAL_SPEC, 'sim.dpc.yaml': sim };
  const {
    project,
    devices: [device],
    env,
  } = await setUp(context, files, {});
  const verdictsOf = ({ exitCode, cases }) => [exitCode, ...cases.map(({ verdict }) => verdict)];

  Object.assign(device, {
    keyguard: { showing: true, secure: true },
    verifier: 'com.android.vending',
  });
  const refused = await project.vitest(['run'], env);
  expect(verdictsOf(refused)).toEqual([1, 'error', 'error']);
  expect(refused.output).toMatch(/screen is locked.*\n.*verifier_verify_adb_installs 0/);
  expect([refused.output.includes('Gradle'), device.apks]).toEqual([false, []]);

  device.keyguard = { showing: false, secure: false };
  device.settings.set('global/verifier_verify_adb_installs', '0');
  device.properties['gsm.sim.state'] = 'ABSENT';
  const simless = await project.vitest(['run'], env);
  expect(verdictsOf(simless), simless.output).toEqual([0, 'enforced', 'skipped']);
  expect(simless.output).toContain('no SIM that is ready, so some cases skip');

  device.properties['gsm.sim.state'] = 'LOADED';
  const prepared = await project.vitest(['run'], env);
  expect(verdictsOf(prepared), prepared.output).toEqual([0, 'enforced', 'enforced']);
  expect(prepared.output).not.toContain('some cases skip');

  const leak = { trial: observed({ returned: SERIAL }), control: undefined };
  leak.trial.facts = { ...leak.trial.facts, held: ['android.permission.READ_PHONE_STATE'] };
  beforeCases(device, (args) => args.class.includes('Sim_') && answer(args, leak));
  const { exitCode, stdout, all } = await project.dpc(['crosscheck', '.'], env);
  expect([exitCode, stdout], all).toEqual([1, expect.stringContaining('agree on 1 of the 2')]);
  const report = project.read('dpc-crosscheck.json');
  expect(JSON.parse(report).builds[0].cases).toMatchObject([
    { spec: 'serial.dpc.yaml', agreement: 'agree' },
    { agreement: 'disagree', host: { verdict: 'enforced' }, device: { verdict: 'violated' } },
  ]);
  expect(report).not.toMatch(new RegExp(`${SERIAL}|${device.address}|stand-in/`));
});

test('a spec for a release that has no jar is built, and runs on a device of that release', async (context) => {
  const later = SERIAL_SPEC.replace('release: 10', 'release: 17').replace('targetSdk: 29, ', '');
  const files = { 'later.dpc.yaml': later };
  const { project, devices, env } = await setUp(context, files, { apiLevel: 37 });
  beforeCases(devices[0], (args) => answer(args));
  const { exitCode, cases, output } = await project.vitest(['run'], env);
  expect([exitCode, cases], output).toMatchObject([
    0,
    [{ verdict: 'enforced', build: { apiLevel: 37 }, trial: { app: { targetSdk: 37 } } }],
  ]);
});

test('dpc doctor proves a rig, and names the fix for what fails', async (context) => {
  const {
    project,
    devices: [device],
    env,
  } = await setUp(context, {}, {});
  device.inject(/^screencap/, { out: 'no display' });
  const { exitCode, stdout, all } = await project.dpc(['doctor', '--json'], {
    ...env,
    TMPDIR: project.root,
  });
  const checks = JSON.parse(stdout).checks.filter(({ name }) =>
    name.startsWith(`${device.address}: `),
  );
  expect(
    checks.map(({ name, ok }) => [name.split(': ')[1], ok]),
    all,
  ).toEqual([
    ...['preparation', 'install', 'grant', 'revoke', 'background', 'known refusal'].map((name) => [
      name,
      true,
    ]),
    ['screenshot', false],
  ]);
  expect([exitCode, checks.at(-1).detail]).toEqual([1, expect.stringContaining('screen lock')]);
});
