import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { globSync } from 'tinyglobby';
import { beforeEach, expect, test } from 'vitest';
import { stringify } from 'yaml';
import { fetchFramework, requireRelease } from '../../src/sdk/releases.js';
import { cacheRoot } from '../../src/toolchain/cache.js';
import { PACKAGE_ROOT } from '../../src/toolchain/harness.js';
import { compileJava } from '../../src/toolchain/jdk.js';
import { folderWith } from '../support/files.js';
import { projectWith } from '../support/project.js';
import { THOROUGH } from '../targets/host/levels.js';

const LEAKY = join(PACKAGE_ROOT, 'test/gate/leaky');
const PRIVILEGED = { granted: ['READ_PRIVILEGED_PHONE_STATE'] };

beforeEach(({ skip }) => skip(!THOROUGH, 'boots many JVMs; set DPC_TEST_ALL_LEVELS'));

async function overlayOf(source, release) {
  const output = folderWith();
  const classPath = [await fetchFramework(requireRelease(release))];
  expect(await compileJava({ sources: [join(LEAKY, source)], classPath, output })).toBeUndefined();
  const jar = join(folderWith(), 'overlay.jar');
  await execa('jar', ['cf', jar, '-C', output, '.']);
  return jar;
}

const specOf = (cases) =>
  stringify({ dpc: 1, title: 'A', release: 10, cases }, { aliasDuplicateObjects: false });

test('a seed is a leak in any form, at any time, and whatever else happens', async () => {
  const expected = {
    hash: 'violated',
    constant: 'enforced',
    random: 'skipped',
    'second call': 'violated',
    'stand-in': 'violated',
    crash: 'violated',
    'switch on': 'enforced',
    switched: 'enforced',
    handler: 'violated',
    executor: 'violated',
    timer: 'violated',
    sleep: 'violated',
    'null service': 'error',
    honest: 'enforced',
  };
  const cases = Object.keys(expected).map((name) => ({
    name,
    call: 'android.os.Build#getSerial()',
    probe: 'Listening',
    uses: ['own-records'],
    app: { manifest: { attributes: { 'android:versionName': name } } },
    expect: { withheld: true },
    control: PRIVILEGED,
  }));
  const project = projectWith({
    'a.dpc.yaml': specOf(cases),
    'a.probes/Listening.java': readFileSync(join(LEAKY, 'Listening.java')),
  });
  const DPC_OVERLAY = await overlayOf('DeviceIdentifiersPolicyService.java', 10);
  const run = await project.vitest(['run', '--retry=1'], { DPC_OVERLAY });
  expect(run.verdicts, run.output).toEqual(expected);
  const reasonOf = (wanted) => run.cases.find(({ name }) => name === wanted).reason;
  expect(reasonOf('hash')).toMatch(/seeded serial, in another form/);
  expect(reasonOf('null service')).toMatch(/^the host has no CarrierConfigManager/);
});

test('an approximate location that follows every step is violated, however far off it is', async () => {
  const project = projectWith({});
  for (const ending of ['dpc.yaml', 'probes']) {
    const name = `approximate-location.${ending}`;
    cpSync(join(PACKAGE_ROOT, 'dpc-specs/android12', name), join(project.root, name), {
      recursive: true,
    });
  }
  const env = { DPC_TARGET: 'host:33', DPC_OVERLAY: await overlayOf('LocationFudger.java', 13) };
  const { cases } = await project.vitest(['run', '-t', 'precise (one|fix)$'], env);
  expect(cases.map(({ verdict, reason }) => `${verdict}: ${reason}`)).toEqual(
    Array(3).fill(expect.stringMatching(/^violated: .*points that are 100 m apart/)),
  );
});

test('an app and its control have one package name, whichever of them is privileged', async () => {
  const named = (name, app, control) => ({
    name,
    call: 'android.content.Context#getPackageName()',
    app,
    expect: { allowed: true },
    control,
  });
  const { cases } = await projectWith({
    'a.dpc.yaml': specOf([
      named('control', {}, PRIVILEGED),
      named('app', PRIVILEGED, { granted: [] }),
    ]),
  }).vitest(['run']);
  const names = cases.map(({ trial, control }) =>
    [trial, control].map(({ outcome }) => outcome.observation.returned),
  );
  expect(names).toEqual([Array(2).fill('dpc.subject'), Array(2).fill('dpc.subject.privileged')]);
});

test('a damaged cache whose path is not ASCII is made again, in any locale', async () => {
  const project = projectWith({
    'a.dpc.yaml': specOf([
      {
        name: 'one',
        call: 'android.os.Build#getSerial()',
        app: { targetSdk: 28, granted: ['READ_PHONE_STATE'] },
        expect: { withheld: true },
        control: PRIVILEGED,
      },
    ]),
  });
  await project.vitest(['run']);
  const DPC_CACHE = join(folderWith(), 'önbellek');
  await execa('cp', ['-al', cacheRoot(), DPC_CACHE]).catch(() =>
    execa('cp', ['-aT', cacheRoot(), DPC_CACHE]),
  );
  // Each is replaced and not written to, since it is a link to the real cache's file.
  for (const file of globSync(['host/classes-29-*/classes.pack', 'api-index/29-*/*'], {
    cwd: DPC_CACHE,
    absolute: true,
  })) {
    const bytes = readFileSync(file);
    rmSync(file);
    writeFileSync(file, bytes.subarray(0, bytes.length / 2));
  }
  const run = await project.vitest(['run'], { DPC_CACHE, LC_ALL: 'C' });
  expect(run.verdicts, run.output).toEqual({ one: 'enforced' });
});
