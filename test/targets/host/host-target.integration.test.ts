import { mkdtemp, readdir, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { execa } from 'execa';
import { afterAll, afterEach, beforeAll, describe, expect, test, vi } from 'vitest';
import { fetchFramework, requireRelease } from '../../../src/sdk/releases.js';
import type { HostOptions } from '../../../src/targets/host/host-build.js';
import { createHostTarget } from '../../../src/targets/host/host-target.js';
import type { Target } from '../../../src/targets/target.js';
import { findAapt2 } from '../../../src/toolchain/aapt2.js';
import { sha256OfFile } from '../../../src/toolchain/cache.js';
import { compileJava, findJdk } from '../../../src/toolchain/jdk.js';
import { jar } from '../../support/dex.js';
import { folderWith } from '../../support/files.js';
import { type Weakening, writeWeakenedOverlay } from '../../support/weaken.js';
import { gist, runOn } from './outcomes.js';
import { trialOf } from './probes.js';

const CLIPBOARD_CHECK = 'com.android.server.clipboard.ClipboardService#clipboardAccessAllowed';
const UNUSED = 'com.android.server.print.PrintManagerService#onStart';

let folder: string;
let framework: string;
const targets: Target[] = [];

beforeAll(async () => {
  folder = await mkdtemp(join(tmpdir(), 'dpc-test-'));
  framework = await fetchFramework(requireRelease(10));
});
afterEach(async () => {
  vi.unstubAllEnvs();
  await Promise.all(targets.splice(0).map((target) => target.close()));
});
afterAll(() => rm(folder, { recursive: true }));

function host(options: HostOptions) {
  targets.push(createHostTarget(options));
  return targets.at(-1)!;
}

async function weaken(name: string, method: string, returns?: Weakening['returns']) {
  const output = join(folder, name);
  await writeWeakenedOverlay({ framework, method, returns, output });
  return output;
}

async function jarOf(name: string, entry: string) {
  await writeFile(join(folder, entry), 'content');
  const jar = join(dirname((await findJdk()).javac), 'jar');
  await execa(jar, ['cf', name, entry], { cwd: folder });
  return join(folder, name);
}

const withCode = (code: string, message: RegExp) => ({
  code,
  message: expect.stringMatching(message),
});

describe('rigsFor', () => {
  test("describes the spec's level, or the fixed one", async () => {
    expect((await host({}).rigsFor(29)).map(({ build }) => build)).toEqual([
      {
        target: 'host:29',
        kind: 'host',
        apiLevel: 29,
        fingerprint: 'aosp/10-robolectric-5803371',
        product: 'aosp',
      },
    ]);
    expect((await host({ apiLevel: 30 }).rigsFor(29))[0]!.build.target).toBe('host:30');
    await expect(host({}).rigsFor(32)).rejects.toMatchObject(
      withCode('HOST_LEVEL_UNKNOWN', /host:31, host:33/),
    );
  });

  test("takes the level from the user's framework, and records its digest", async () => {
    const [rig] = await host({ framework }).rigsFor(33);
    const digest = `sha256:${requireRelease(10).jar.sha256}`;
    expect(rig!.build).toMatchObject({ apiLevel: 29, framework: { path: framework, digest } });
    await expect(host({ framework, apiLevel: 33 }).rigsFor(33)).rejects.toMatchObject(
      withCode('FRAMEWORK_LEVEL', /DPC_TARGET=host:29/),
    );
  });

  test('refuses files that cannot be what they are given as', async () => {
    const dexed = await jarOf('dexed.jar', 'classes.dex');
    const refusals: [HostOptions, string, RegExp][] = [
      [{ overlays: [join(folder, 'missing.jar')] }, 'OVERLAY_INVALID', /no file .*missing.jar/],
      [{ overlays: [join(folder, 'classes.dex')] }, 'OVERLAY_INVALID', /is not a jar/],
      [{ framework: dexed }, 'FRAMEWORK_INVALID', /no build.prop/],
    ];
    for (const [options, code, message] of refusals) {
      await expect(host(options).rigsFor(29)).rejects.toMatchObject(withCode(code, message));
    }
  });

  test('refuses a second level for an overlay, and voids the run', async () => {
    const target = host({ overlays: [await weaken('levels.jar', UNUSED)] });
    await target.rigsFor(29);
    await expect(target.rigsFor(30)).rejects.toMatchObject(
      withCode('OVERLAY_LEVELS', /DPC_TARGET=host:N/),
    );
    expect(await target.finishRun()).toContainEqual(expect.stringMatching(/needs 29 and 30/));
  });
});

describe('overlays', () => {
  test('change the decision, are each seen to load, and are read anew for each run', async () => {
    const overlay = await weaken('clipboard.jar', CLIPBOARD_CHECK, true);
    const unused = await weaken('unused.jar', UNUSED);
    const target = host({ overlays: [overlay, unused] });
    const work = await mkdtemp(join(folder, 'work-'));
    vi.stubEnv('TMPDIR', work);

    expect(gist(await runOn(target, 29, 'paste', { state: 'background' }))).toBe('clipboard');
    const [rig] = await target.rigsFor(29);
    expect(rig!.build.overlays![0]).toEqual({
      path: overlay,
      digest: `sha256:${await sha256OfFile(overlay)}`,
    });
    expect(await target.finishRun()).toEqual([
      expect.stringMatching(/No class of the overlay .*unused.jar/),
    ]);

    await weaken('clipboard.jar', CLIPBOARD_CHECK, false);
    expect(gist(await runOn(target, 29, 'paste'))).toBe('nothing');
    expect(await readdir(work)).toHaveLength(1);
    await target.close();
    expect(await readdir(work)).toEqual([]);
  });

  test('a service that will not start leaves only its own cases untested', async () => {
    const source = `package com.android.server.media;
      public class MediaSessionService extends com.android.server.SystemService {
        public MediaSessionService(android.content.Context context) { super(context); }
        public void onStart() { throw new IllegalStateException("no HAL"); } }`;
    const output = folderWith({ 'MediaSessionService.java': source });
    const sources = [join(output, 'MediaSessionService.java')];
    expect(await compileJava({ sources, classPath: [framework], output })).toBeUndefined();
    await jar(['cf', 'media.jar', 'com'], output);
    const target = host({ overlays: [join(output, 'media.jar')] });
    expect(gist(await runOn(target, 29, 'track'))).toMatch(/^skipped: .*media_session.*no HAL/);
    expect(gist(await runOn(target, 29, 'paste'))).toBe('clipboard');
  });

  test('a build that grants everything does not boot, and is tried once a run', async () => {
    const overlay = await weaken(
      'grants.jar',
      'android.app.ActivityManager#checkComponentPermission',
      0,
    );
    const [rig] = await host({ overlays: [overlay] }).rigsFor(29);
    const failure = await rig!.lease().catch((error) => error);
    expect(failure).toMatchObject(withCode('HOST_BOOT_FAILED', /lacks a runtime permission/));
    await expect(rig!.lease()).rejects.toBe(failure);
  });
});

test('a second lane boots only for a second case at once, and a third case waits', async () => {
  const work = await mkdtemp(join(folder, 'work-'));
  vi.stubEnv('TMPDIR', work);
  const [rig] = await host({ lanes: 2 }).rigsFor(29);
  (await rig!.lease()).release();
  const first = await rig!.lease();
  expect(await readdir(work)).toHaveLength(1);
  const [second, third] = [await rig!.lease(), rig!.lease()];
  const runs = await Promise.all([
    first.runTrial(await trialOf('paste', { targetSdk: 29 })),
    second.runTrial(await trialOf('paste', { targetSdk: 29, state: 'background' })),
  ]);
  expect(runs.map(({ outcome }) => gist(outcome))).toEqual(['clipboard', 'nothing']);
  expect(await Promise.race([third, Promise.resolve('waiting')])).toBe('waiting');
  second.release();
  await third;
  expect(await readdir(work)).toHaveLength(2);
});

test('a case that has had its app hands its lane on, and runs again only between cases', async () => {
  const [rig] = await host({ lanes: 1 }).rigsFor(29);
  const trial = await trialOf('paste', { targetSdk: 29 });
  const experiment = {
    ...trial,
    written: {},
    question: { expect: { allowed: true }, byCallback: false },
  };
  const first = await rig!.lease();
  await first.run(experiment);
  const second = await rig!.lease();
  const again = first.rerun(experiment);
  await second.run({ ...experiment, written: { disrupts: true } });
  await second.runTrial(trial);
  expect(await Promise.race([again, Promise.resolve('waiting')])).toBe('waiting');
  second.release();
  expect(gist(await again)).toBe('clipboard');
});

test('says how to get aapt2 on a system for which it is not fetched', async () => {
  vi.stubEnv('PATH', folder);
  await expect(findAapt2('darwin-arm64')).rejects.toMatchObject(
    withCode('AAPT2_MISSING', /build-tools/),
  );
});
