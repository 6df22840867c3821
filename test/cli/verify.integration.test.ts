import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { fetchFramework, requireRelease } from '../../src/sdk/releases.js';
import { PACKAGE_ROOT } from '../../src/toolchain/harness.js';
import { projectWith } from '../support/project.js';
import { SERIAL_SPEC } from '../support/specs.js';
import { writeWeakenedOverlay } from '../support/weaken.js';
import { THOROUGH } from '../targets/host/levels.js';

const VISIBILITY = `dpc: 1
title: Other packages are hidden
release: 11
cases:
  - name: hidden
    call: android.content.pm.PackageManager#getPackageInfo(java.lang.String,int)
    app: { args: { packageName: dpc.bystander } }
    expect: { throws: NameNotFoundException }
    control: { targetSdk: 29 }
  - name: not there at all
    call: android.content.pm.PackageManager#getPackageInfo(java.lang.String,int)
    app: { args: { packageName: no.such.app } }
    expect: { throws: NameNotFoundException }
    control: { targetSdk: 29, args: { packageName: dpc.bystander } }
    seed: package
  - name: exempt
    call: android.content.pm.PackageManager#getPackageInfo(java.lang.String,int)
    app: { targetSdk: 29, args: { packageName: dpc.bystander } }
    expect: { allowed: true }
`;

test('names the check that a case rests on', async () => {
  const { exitCode, all } = await projectWith({ 'serial.dpc.yaml': SERIAL_SPEC }).dpc(['verify']);
  expect(exitCode, all).toBe(0);
  expect(all).toMatch(/weakened: red, at TelephonyPermissions#/);
  expect(all).toContain('not red: the host has no earlier release');
  expect(all).toContain('1 of 1 enforced restrictions went red (100%)');
});

test('lists a case that would pass on any build', async ({ skip }) => {
  skip(!THOROUGH, 'DPC_TEST_ALL_LEVELS is not set');
  const project = projectWith({ 'visibility.dpc.yaml': VISIBILITY });
  const { exitCode, stdout, all } = await project.dpc(['verify', 'visibility.dpc.yaml', '--json']);
  expect(exitCode, all).toBe(1);
  expect(JSON.parse(stdout)).toMatchObject({
    format: 1,
    summary: { enforced: 2, red: 1, survived: 1 },
    cases: [
      { name: 'hidden', weakened: { red: true }, earlier: { target: 'host:29', red: true } },
      {
        name: 'not there at all',
        weakened: { red: false },
        earlier: { red: false, reason: expect.stringMatching(/there too.*NameNotFound/) },
      },
    ],
  });
});

test('finds a check that the install makes', async ({ skip }) => {
  skip(!THOROUGH, 'DPC_TEST_ALL_LEVELS is not set');
  const project = projectWith({});
  for (const name of ['shared-user-id.dpc.yaml', 'shared-user-id.probes']) {
    const shipped = join(PACKAGE_ROOT, 'dpc-specs/android13', name);
    cpSync(shipped, join(project.root, name), { recursive: true });
  }
  const { all } = await project.dpc(['verify']);
  expect(all).toMatch(/weakened: red, at ParsingPackageUtils#parseSharedUser/);
});

test('a build that grants everything is a failure, not a proof', async ({ skip }) => {
  skip(!THOROUGH, 'DPC_TEST_ALL_LEVELS is not set');
  const project = projectWith({ 'serial.dpc.yaml': SERIAL_SPEC });
  const output = join(project.root, 'grants.jar');
  const framework = await fetchFramework(requireRelease(10));
  const method = 'android.app.ActivityManager#checkComponentPermission';
  await writeWeakenedOverlay({ framework, method, returns: 0, output });
  const { exitCode, all } = await project.dpc(['verify'], { DPC_OVERLAY: output });
  expect(exitCode).toBe(2);
  expect(all).toContain('lacks a runtime permission');
});

test('refuses to succeed with nothing to verify', async () => {
  const spec = 'dpc: 1\ntitle: A change\nrelease: 10\nunobservable: No app can see it.\n';
  const { exitCode, stdout } = await projectWith({ 'a.dpc.yaml': spec }).dpc(['verify', '--json']);
  expect(exitCode).toBe(2);
  expect(JSON.parse(stdout).error.code).toBe('NOTHING_TO_VERIFY');
});
