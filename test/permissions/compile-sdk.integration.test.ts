import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { loadSdk } from '../../src/sdk/load.js';
import { stockRequirements } from '../../src/permissions/requirements.js';
import { fetchFramework, requireRelease } from '../../src/sdk/releases.js';
import { jar } from '../support/dex.js';
import { compileJava } from '../../src/toolchain/jdk.js';
import { folderWith } from '../support/files.js';
import { projectWith } from '../support/project.js';
import { writeWeakenedOverlay } from '../support/weaken.js';
import { THOROUGH } from '../targets/host/levels.js';

const SLOW = 'boots several JVMs; set DPC_TEST_ALL_LEVELS';
const compile = (release, ...more) => ['compile', '--sdk', '--release', `${release}`, ...more];
const OWN = `package com.acme;
import android.annotation.RequiresPermission;
import android.content.Context;
public final class Acme {
  @RequiresPermission("android.permission.READ_PRIVILEGED_PHONE_STATE")
  public static String guarded() { return android.os.Build.getSerial(); }
  @RequiresPermission("android.permission.DUMP")
  public static boolean unguarded(Context context) { return context.getSystemService(android.os.UserManager.class).isUserUnlocked(); }
}`;

test.each([
  [['compile', '--release', '14'], /either the pages to compile, or --sdk/],
  [compile(14, 'page.html'), /either the pages to compile, or --sdk/],
  [compile(14, '--stage'), /cannot be used with/],
  [compile(9), /the host, which runs Android 10, .*and not 9/],
  [compile(34), /34 is an API level: write 14/],
  [compile(13, '--only', 'NoSuchManager'), /has "NoSuchManager" in its name/],
])('%j is refused', async (args, message) => {
  const { exitCode, all } = await projectWith({}).dpc(args);
  expect([exitCode, all]).toEqual([2, expect.stringMatching(message)]);
});

test("a release whose jar keeps no annotations gets its neighbour's, and no faults", async ({
  skip,
}) => {
  skip(!THOROUGH, SLOW);
  const borrowed = await stockRequirements(await loadSdk(requireRelease(11)));
  expect(borrowed.length).toBeGreaterThan(1000);
  expect(new Set(borrowed.map(({ excuse }) => excuse))).toEqual(
    new Set(["the annotation is Android 12's"]),
  );
});

test('a suite is green on stock, and red where a build has lost a check', async ({ skip }) => {
  skip(!THOROUGH, SLOW);
  const project = projectWith({});
  const only = [
    'UserManager#getUserCount(',
    'Context#sendBroadcastAsUser(android.content.Intent,android.os.UserHandle)',
    'WifiManager#startScan(',
  ];
  const args = compile(13, '--only', ...only, '--out', 'x', '--json');
  const { stdout, all } = await project.dpc(args);
  const { cases, leftOut } = JSON.parse(stdout);
  expect(cases, all).toHaveLength(2);
  expect(leftOut[0].reason).toBe('the host does not run android.net.wifi.IWifiManager');
  const verdictsOn = async (env) =>
    (await project.vitest(['run', 'x'], { DPC_FROZEN: 'true', ...env })).cases.map(
      ({ verdict }) => verdict,
    );
  expect(await verdictsOn({})).toEqual(['enforced', 'enforced']);
  const output = join(folderWith(), 'weak.jar');
  const method = 'com.android.server.pm.UserManagerService#checkCreateUsersPermission';
  await writeWeakenedOverlay({
    framework: await fetchFramework(requireRelease(13)),
    method,
    output,
  });
  expect(await verdictsOn({ DPC_OVERLAY: output })).toEqual(['enforced', 'violated']);

  writeFileSync(join(project.root, 'x/android.os.UserManager.dpc.yaml'), '# Mine');
  expect(JSON.parse((await project.dpc(args)).stdout).error.code).toBe('SPEC_EXISTS');
});

test('a whole release compiles to a suite that is enforced as it is', async ({ skip }) => {
  skip(!THOROUGH, SLOW);
  const project = projectWith({});
  const { exitCode, all } = await project.dpc(compile(10, '--out', 'x'));
  expect(exitCode, all).toBe(0);
  const { cases } = await project.vitest(['run', 'x'], { DPC_FROZEN: 'true' });
  const others = cases.filter(({ verdict }) => verdict !== 'enforced');
  expect(others.map(({ name, reason }) => `${name}: ${reason}`)).toEqual([]);
  expect(cases.length).toBeGreaterThan(100);
});

test("a method of the user's own gets a case, which fails if it is not enforced", async ({
  skip,
}) => {
  skip(!THOROUGH, SLOW);
  const [folder, output] = [folderWith({ 'Acme.java': OWN }), folderWith()];
  const classPath = [await fetchFramework(requireRelease(13))];
  expect(
    await compileJava({ sources: [join(folder, 'Acme.java')], classPath, output }),
  ).toBeUndefined();
  await jar(['cf', join(folder, 'acme.jar'), 'com'], output);
  const [project, env] = [projectWith({}), { DPC_OVERLAY: join(folder, 'acme.jar') }];
  const { exitCode, all } = await project.dpc(
    compile(13, '--only', 'com.acme', '--out', 'x', '--strict'),
    env,
  );
  expect([exitCode, all]).toEqual([
    1,
    expect.stringContaining('your build does not enforce: com.acme.Acme#unguarded'),
  ]);
  expect((await project.vitest(['run', 'x'], env)).verdicts).toEqual({
    'guarded() needs READ_PRIVILEGED_PHONE_STATE': 'enforced',
    'unguarded(Context) needs DUMP': 'violated',
  });
});
