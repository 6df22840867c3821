import { tmpdir } from 'node:os';
import { Command } from 'commander';
import { execa } from 'execa';
import { messageOf } from '../common/errors.js';
import { printableLines } from '../common/printable.js';
import { proveRig, type Check } from '../run/prove-rig.js';
import type { Settings } from '../run/settings.js';
import { serialsOf } from '../run/target-name.js';
import { Adb } from '../targets/adb/adb.js';
import { complaintOf, type Device } from '../targets/adb/device.js';
import { discover } from '../targets/adb/discover.js';
import { Mask } from '../targets/adb/mask.js';
import { readinessOf, type Surroundings } from '../targets/adb/readiness.js';
import { findAndroidSdk } from '../toolchain/android-sdk.js';
import { causeOf, findGradle, runGradle } from '../toolchain/gradle.js';
import { findJdk } from '../toolchain/jdk.js';
import { settingsFor, withSettings } from './settings.js';

/** A check that fails is a finding only if the target needs what it checks. */
type Finding = Check & { needed: boolean };

export function doctorCommand(): Command {
  return withSettings(new Command('doctor'))
    .description('check the tools and, with DPC_TARGET=adb, prove that each device can be tested')
    .option('--json', 'print { ok, checks }')
    .addHelpText('after', '\nExample:\n  DPC_TARGET=adb dpc doctor')
    .action(doctor);
}

async function doctor({ json }: { json?: boolean }, command: Command): Promise<void> {
  const checks: Finding[] = [];
  for await (const finding of examine(await settingsFor(command))) {
    checks.push(finding);
    if (!json) console.log(printableLines(render(finding)));
  }
  const ok = checks.every(isFine);
  if (json) console.log(JSON.stringify({ ok, checks }, null, 2));
  if (!ok) process.exitCode = 1;
}

async function* examine(settings: Settings): AsyncGenerator<Finding> {
  const serials = serialsOf(settings.target);
  const forDevices = serials !== undefined;
  const [jdk, maven, sdk, gradle, adb] = await Promise.all([
    check('JDK', true, async () => `JDK ${(await findJdk()).version}`),
    check('Maven', false, describeMaven),
    check('Android SDK', forDevices, findAndroidSdk),
    check('Gradle', forDevices, () => describeGradle(forDevices)),
    check('adb', forDevices, describeAdb),
  ]);
  yield* [jdk, maven, sdk, gradle, adb];
  if (!forDevices || !adb.ok) return;
  let groups;
  try {
    groups = await discover({ serials, servers: settings.adbServers }, await Mask.load());
  } catch (error) {
    yield { name: 'devices', ok: false, detail: messageOf(error), needed: true };
    return;
  }
  for (const { build, devices, features } of groups) {
    for (const device of devices) {
      const detail = `API ${build.apiLevel}, ${build.fingerprint}`;
      yield { name: device.name, ok: true, detail, needed: true };
      const { disposable } = settings;
      const found = await preparationOf(device, { features: features.get(device), disposable });
      yield* found;
      if (!jdk.ok || !sdk.ok || !gradle.ok || !found.every(isFine)) continue;
      for await (const proof of proveRig(device, settings)) yield { ...proof, needed: true };
    }
  }
}

async function preparationOf(device: Device, surroundings: Surroundings): Promise<Finding[]> {
  const name = `${device.name}: preparation`;
  const { faults, gaps } = await readinessOf(device, surroundings).catch((error: unknown) => ({
    faults: [messageOf(error)],
    gaps: [],
  }));
  const found = [
    ...faults.map((detail) => ({ name, ok: false, detail, needed: true })),
    ...gaps.map((detail) => ({ name, ok: false, detail, needed: false })),
  ];
  return found.length > 0 ? found : [{ name, ok: true, detail: 'complete', needed: true }];
}

function isFine({ ok, needed }: Finding): boolean {
  return ok || !needed;
}

async function check(
  name: string,
  needed: boolean,
  describe: () => string | Promise<string>,
): Promise<Finding> {
  try {
    return { name, ok: true, detail: await describe(), needed };
  } catch (error) {
    return { name, ok: false, detail: messageOf(error), needed };
  }
}

async function describeMaven(): Promise<string> {
  const { stdout = '' } = await execa('mvn', ['-B', '--version'], { reject: false });
  const [version] = /Apache Maven \S+/.exec(stdout) ?? [];
  if (version) return version;
  throw new Error("mvn is not on the PATH, so Gradle fetches Android's jars. Maven is quicker.");
}

/** The wrapper downloads Gradle, which a user of the host is spared. */
async function describeGradle(isNeeded: boolean): Promise<string> {
  const { command, description } = await findGradle();
  if (command[0] === 'gradle') return description;
  if (!isNeeded)
    throw new Error('None on the PATH suits. The first build for a device fetches one.');
  const run = await runGradle(tmpdir(), ['--version']);
  if (!run.failed) return description;
  throw new Error(
    `The wrapper cannot fetch it: ${causeOf(run)}\nPut Gradle 8.13 to 9.3 on the PATH.`,
  );
}

async function describeAdb(): Promise<string> {
  const result = await new Adb().run(['version']);
  const [, version] = /^Version (\S+)/m.exec(result.stdout) ?? [];
  if (version) return `adb ${version}`;
  throw new Error(
    `"adb version" failed: ${complaintOf(result)}. Install Android's platform-tools.`,
  );
}

function render({ name, ok, detail, needed }: Finding): string {
  const mark = ok ? 'ok' : needed ? 'FAILED' : 'absent';
  return `${mark.padEnd(8)}${name}: ${detail.replaceAll('\n', `\n${' '.repeat(8)}`)}`;
}
