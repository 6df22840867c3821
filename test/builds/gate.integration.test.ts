import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { fetchFramework } from '../../src/sdk/releases.js';
import { hostRelease, readInputs } from '../../src/targets/host/host-build.js';
import { KEEP_RULES } from '../../src/targets/host/keep-rules.js';
import { PACKAGE_ROOT } from '../../src/toolchain/harness.js';
import { commandsIn, shell, verdictsIn } from '../package/newcomer.js';
import { assembleBuild } from '../support/assemble-build.js';
import { dex, jar, runDexTool } from '../support/dex.js';
import { folderWith } from '../support/files.js';
import { projectWith } from '../support/project.js';
import { writeWeakenedOverlay } from '../support/weaken.js';
import { addJars, writeApk, writeVendorJar } from './vendor.js';

const CLIPBOARD = 'com.android.server.clipboard.ClipboardService';
const PRINT = 'com.android.server.print.PrintManagerService';
const SPEC = `
dpc: 1
title: Rules
release: 13
cases:
  - name: clipboard
    call: android.content.ClipboardManager#getPrimaryClip()
    app: { state: background }
    expect: { withheld: true }
    control: { state: foreground }
  - name: serial
    call: android.os.Build#getSerial()
    app: { granted: [READ_PHONE_STATE] }
    expect: { throws: SecurityException }
    control: { granted: [READ_PHONE_STATE, READ_PRIVILEGED_PHONE_STATE] }
  - name: imsi
    call: android.telephony.TelephonyManager#getSubscriberId()
    app: { granted: [READ_PHONE_STATE] }
    expect: { throws: SecurityException }
    control: { granted: [READ_PHONE_STATE, READ_PRIVILEGED_PHONE_STATE] }
`;
const OF_THE_VENDOR = {
  'vendor.dpc.yaml': `
    dpc: 1
    title: Acme
    release: 13
    cases:
      - name: own
        call: com.acme.IAcme#getId()
        uses: [hidden-api]
        seed: serial
        expect: { withheld: true }
        control: { granted: [READ_PRIVILEGED_PHONE_STATE] }`,
  'dpc-baseline.yaml': `
    dpc-baseline: 1
    builds: [{ product: custom-assembled, apiLevel: 33, kind: host, readers: { location: [com.acme.maps] } }]
    end: true`,
};

describe.runIf(process.env.DPC_TEST_BUILDS)('with DPC_TEST_BUILDS, a dexed build of API 33', () => {
  let assembled: string;
  beforeAll(async () => void (assembled = await assembleBuild(33)));

  async function gate(build: string, files = {}) {
    const project = projectWith({ 'rules.dpc.yaml': SPEC, ...files });
    const run = await project.vitest(['run'], { DPC_BUILD: build });
    return {
      ...run,
      results: project.results(),
      ofBuild: run.cases.find((one) => one.build)?.build,
    };
  }

  function copyOfBuild() {
    const folder = folderWith();
    cpSync(assembled, folder, { recursive: true });
    return folder;
  }

  /** A dexed jar with the stock class, in which this method does nothing or returns a constant. */
  async function weakened(output: string, method: string, returns?: boolean) {
    const framework = await fetchFramework(hostRelease(33));
    const classes = join(folderWith(), 'classes.jar');
    await writeWeakenedOverlay({ framework, method, returns, output: classes });
    return dex(classes, output, ['--release', '--classpath', framework]);
  }

  /** Has the clipboard service in a jar of its own, which R8 has optimised with these rules. */
  async function buildWithOptimisedClipboard(...rules: string[]) {
    const [build, framework] = [copyOfBuild(), await fetchFramework(hostRelease(33))];
    const folder = folderWith({
      'rules.pro': `-dontobfuscate -dontwarn ** -keep class ${CLIPBOARD} { public *; }`,
    });
    await jar(['xf', framework, 'com/android/server/clipboard'], folder);
    await jar(['cf', 'classes.jar', 'com'], folder);
    const flags = [join(folder, 'rules.pro'), ...rules].flatMap((file) => ['--pg-conf', file]);
    const [output] = addJars(build, 'clipboard');
    await dex(
      join(folder, 'classes.jar'),
      output,
      ['--release', '--lib', framework, ...flags],
      'R8',
    );
    return build;
  }

  test('has no method that fails translation or the verifier', async () => {
    const jars = ['services', 'framework'].map((name) =>
      join(assembled, `system/framework/${name}.jar`),
    );
    const [methods, ...rest] = await runDexTool('TranslateAll', jars);
    expect([Number(methods) > 300_000, rest]).toEqual([true, []]);
  });

  test("gives the stock verdicts by the README's command, and dexing has changed no class", async () => {
    const [, command] = commandsIn('README.md');
    expect(commandsIn('docs/builds.md')).toEqual([command]);
    const folder = folderWith();
    const into = (name) => ({ DPC_FROZEN: 'true', DPC_REPORTS: join(folder, name) });
    const output = await shell(PACKAGE_ROOT, `${command.trim()}/android13`, {
      ...into('dexed'),
      ANDROID_PRODUCT_OUT: assembled,
    });
    await shell(PACKAGE_ROOT, 'npx vitest run dpc-specs/android13', into('stock'));
    expect(verdictsIn(folder, 'dexed')).toEqual(verdictsIn(folder, 'stock'));
    const { cases } = JSON.parse(readFileSync(join(folder, 'dexed/results.json'), 'utf8'));
    expect(cases.find(({ build }) => build).build).toMatchObject({
      apiLevel: 33,
      product: 'custom-assembled',
      output: { fromStock: ['system/etc/permissions/platform.xml', 'java.*'], changedClasses: 0 },
    });
    expect(output).toContain("judged cases; no class was seen to differ from stock Android's");
  });

  test("is red with a vendor's change, service and app, and names the change that no case reached", async () => {
    const build = copyOfBuild();
    rmSync(join(build, 'system/framework/framework.jar'));
    const [clipboard, print, acme] = addJars(build, 'clipboard', 'print', 'acme');
    await writeVendorJar(acme);
    await writeApk(join(build, 'product/app/A/A.apk'), 'com.acme.notes', ['READ_CONTACTS']);
    await weakened(clipboard, `${CLIPBOARD}#clipboardAccessAllowed`, true);
    await weakened(print, `${PRINT}#onStart`);
    const { exitCode, verdicts, results, cases, ofBuild } = await gate(build, OF_THE_VENDOR);
    const unreached = results.unreached.classes.filter((name) => !/acme|SystemServer/.test(name));
    expect(unreached).toEqual([PRINT]);
    // Without framework.jar the phone's services are stock, and must not pass in its name.
    expect([exitCode, verdicts]).toEqual([
      1,
      {
        clipboard: 'violated',
        serial: 'enforced',
        imsi: 'skipped',
        own: 'violated',
        'com.acme.notes can read contact, if granted': 'violated',
        ...Object.fromEntries(
          ['Radio', 'Fragile', 'Forgotten'].map((name) => [
            `com.acme.Acme$${name} starts`,
            'skipped',
          ]),
        ),
      },
    ]);
    expect(cases.find(({ name }) => name === 'imsi').reason).toMatch(
      /the build lacks .*PhoneSubInfoController/,
    );
    expect(ofBuild.output.fromStock).toContain('com.android.internal.*');
  });

  test('is red if its resources loosen privileged permissions, and errs where it reaches bad dex', async () => {
    const build = copyOfBuild();
    const [apk, scratch] = [join(build, 'system/framework/framework-res.apk'), folderWith()];
    await jar(['xf', apk, 'AndroidManifest.xml'], scratch);
    const levels = { READ_PRIVILEGED_PHONE_STATE: 0, REAL_GET_TASKS: 0x92, MANAGE_USB: 1 };
    for (const [name, level] of Object.entries(levels))
      setLevel(join(scratch, 'AndroidManifest.xml'), `android.permission.${name}`, level);
    await jar(['uf', apk, 'AndroidManifest.xml'], scratch);
    const whole = await weakened(
      join(scratch, 'whole.jar'),
      `${CLIPBOARD}#showAccessNotificationLocked`,
    );
    await runDexTool('Spoil', [whole, 'showAccessNotificationLocked', ...addJars(build, 'spoilt')]);
    const { verdicts, cases, ofBuild, output } = await gate(build);
    expect(ofBuild.output.loosenedPermissions).toEqual({
      'android.permission.READ_PRIVILEGED_PHONE_STATE': 'normal',
      'android.permission.REAL_GET_TASKS': 'pre23',
      'android.permission.MANAGE_USB': 'dangerous',
    });
    expect(verdicts, output).toEqual({
      clipboard: 'error',
      serial: 'violated',
      imsi: 'violated',
      'READ_PRIVILEGED_PHONE_STATE is as protected as in stock Android': 'violated',
      'REAL_GET_TASKS is as protected as in stock Android': 'violated',
      'MANAGE_USB is as protected as in stock Android': 'violated',
    });
    expect(cases.find(({ name }) => name === 'clipboard').reason).toContain(
      'showAccessNotificationLocked cannot be translated from dex',
    );
  });

  test('is refused if R8 has inlined a method that the host replaces', async () => {
    await expect(readInputs({ build: await buildWithOptimisedClipboard() })).rejects.toMatchObject({
      code: 'BUILD_OPTIMISED',
      message: expect.stringMatching(/ClipboardService#startClassificationLocked.*keep\.pro/),
    });
  });

  test("is judged if R8 has optimised it with the host's rules", async () => {
    const { exitCode, verdicts, ofBuild } = await gate(
      await buildWithOptimisedClipboard(KEEP_RULES),
    );
    expect([exitCode, verdicts.clipboard]).toEqual([0, 'enforced']);
    expect(ofBuild.output.changedClasses).toBeGreaterThan(0);
  });
});

/** In a binary manifest, the level is an attribute of 20 bytes that follows the name's. */
function setLevel(file: string, permission: string, level: number) {
  const xml = readFileSync(file);
  const offset = xml.indexOf(`${permission}\0`, 0, 'utf16le') - 2 - 8 - xml.readUInt32LE(28);
  const offsets = Array.from({ length: xml.readUInt32LE(16) }, (_, at) =>
    xml.readUInt32LE(36 + 4 * at),
  );
  const index = offsets.indexOf(offset);
  const name = xml.indexOf(Buffer.from(new Uint32Array([index, 0x03000008, index]).buffer));
  expect(xml.readUInt32LE(name + 28) & 0xff).toBe(0x12);
  xml.writeUInt32LE(level, name + 28);
  writeFileSync(file, xml);
}
