import { afterAll, describe, expect, test } from 'vitest';
import { createHostTarget } from '../../../src/targets/host/host-target.js';
import { gist, observed, runOn } from './outcomes.js';
import type { ProbeName, TestApp } from './probes.js';

// Android 10 is the quickest to boot.
const LEVEL = 29;
const target = createHostTarget({});
const run = (probe: ProbeName, app?: TestApp) => runOn(target, LEVEL, probe, app);
afterAll(() => target.close());

describe('the app', () => {
  const camera = { permission: 'android.permission.CAMERA' };
  const soil = async (lingers) =>
    observed(await run('soilStatics', { args: { lingers } })).observation.returned;

  test("holds what is granted, and nothing of the last trial's", async () => {
    const held = await run('checkPermission', { args: camera, granted: ['CAMERA'] });
    const next = await run('checkPermission', { args: camera, declared: ['CAMERA'] });
    expect([held, next].map((outcome) => observed(outcome).observation.returned)).toEqual([0, -1]);
  });

  test('finds no static as an earlier app left it, though it has the same classes', async () => {
    const runs = [];
    for (let count = 0; count < 4; count++) runs.push(await soil(false));
    expect(new Set(runs.map(([classes]) => classes)).size).toBeLessThan(runs.length);
    for (const [, ...found] of runs) {
      expect(found).toEqual([false, 'android.intent.extra.TEXT', 'a:b', true, 'arm64-v8a']);
    }
  });

  test('never has the classes of an app whose thread still runs', async () => {
    const [lingering] = await soil(true);
    for (let count = 0; count < 3; count++) expect((await soil(false))[0]).not.toBe(lingering);
  });

  test('holds only the privileged permissions that it asks for, and keeps no grant', async () => {
    const first = await run('checkPermission', {
      args: { permission: 'android.permission.REBOOT' },
      granted: ['READ_PRIVILEGED_PHONE_STATE', 'CAMERA'],
    });
    const next = await run('checkPermission', {
      args: camera,
      granted: ['REBOOT'],
      declared: ['CAMERA'],
    });
    expect([first, next].map((outcome) => observed(outcome).observation.returned)).toEqual([
      -1, -1,
    ]);
    expect(observed(first).notes).toContain('ran as a privileged app');
  });

  test("does not inherit an earlier privileged app's op", async () => {
    const behind = { args: { own: false }, state: 'background' } as const;
    expect(
      gist(await run('startActivity', { ...behind, granted: ['REBOOT', 'SYSTEM_ALERT_WINDOW'] })),
    ).toBe('+activity');
    expect(gist(await run('startActivity', { ...behind, granted: ['REBOOT'] }))).toBe('nothing');
  });

  test('is an error where Android will not make it as the spec says', async () => {
    expect(gist(await run('serial', { requested: ['INTERNET'] }))).toMatch(
      /^error: .*android.permission.INTERNET is under requested/,
    );
    expect(
      gist(await run('serial', { manifest: { application: { 'android:nonsense': 1 } } })),
    ).toMatch(/^error: aapt2 .*android:nonsense/);
  });

  test('may have what only a later release knows, and split permissions are noted', async () => {
    const { notes } = observed(
      await run('hasClip', {
        targetSdk: 28,
        granted: ['NEARBY_WIFI_DEVICES', 'ACCESS_COARSE_LOCATION'],
        manifest: {
          permissions: {
            NEARBY_WIFI_DEVICES: { 'android:usesPermissionFlags': 'neverForLocation' },
          },
        },
      }),
    );
    expect(notes).toContainEqual(expect.stringMatching(/does not define .*NEARBY_WIFI_DEVICES/));
    expect(notes).toContainEqual(expect.stringMatching(/also asks for .*BACKGROUND_LOCATION/));
  });

  test("sees none of Node's environment", async () => {
    const variables = observed(await run('environment')).observation.returned as string[][];
    expect(process.env.VITEST).toBeDefined();
    expect(variables.map(([name]) => name)).toContain('PATH');
    expect(variables.map(([name]) => name)).not.toContain('VITEST');
  });
});

describe('the observation', () => {
  test('names the real service that decided', async () => {
    expect(observed(await run('paste')).decidedBy).toEqual(['ClipboardService#getPrimaryClip']);
  });

  test('says when the call was not reached', async () => {
    expect(gist(await run('failEarly'))).toBe('unreached SecurityException');
    expect(gist(await run('nullReceiver'))).toBe('unreached NullPointerException');
  });

  test('leaves out the effects of the way to the call', async () => {
    expect(gist(await run('notifyEarly'))).toBe('nothing');
  });

  test('goes deep into values, survives cycles, and only names handles', async () => {
    const { observation, decidedBy } = observed(await run('nested'));
    const [intent, ...rest] = observation.returned as unknown[];
    for (const text of ['in-bytes', 'in-uri', 'in-clip', '9223372036854775807', 'NaN']) {
      expect(JSON.stringify(intent)).toContain(text);
    }
    expect(rest).toEqual([
      [{ type: 'java.util.ArrayList', fields: {} }],
      { type: 'android.app.Application', fields: {} },
      { type: 'android.content.ClipboardManager', fields: {} },
    ]);
    expect(decidedBy).toEqual(["the framework library in the app's process"]);
  });
});

test.each<ProbeName>([
  'bluetooth',
  'cameras',
  'sensors',
  'androidId',
  'contacts',
  'interactive',
  'interactiveInPool',
  'operator',
  'voiceMail',
  'readFile',
])('%s needs a device', async (probe) => {
  expect(gist(await run(probe, { granted: ['READ_PHONE_STATE'] }))).toMatch(
    /^skipped: needs a device: /,
  );
});

describe('a broken trial is an error for itself alone', () => {
  test.each<[ProbeName, RegExp]>([
    ['endless', /could not be recorded/],
    ['swallowExit', /confinement: System#exit/],
    ['wrappedError', /NoClassDefFoundError: lost/],
    ['swallowedError', /Android caught java.lang.NoSuchMethodError: gone/],
    ['pendingIntent', /argument flags is missing/],
    ['crashCallback', /crashed with .*in a callback\nAndroid's log:/],
    ['hang', /did not return within 1500 ms/],
    ['haltJvm', /the JVM exited with status 7/],
  ])('%s', async (probe, reason) => {
    const outcome = await run(probe, probe === 'hang' ? { timeoutMs: 1500 } : {});
    expect(outcome).toMatchObject({ kind: 'error', reason: expect.stringMatching(reason) });
  });

  test('and the next one runs', async () => {
    expect(gist(await run('paste'))).toBe('clipboard');
  });
});
