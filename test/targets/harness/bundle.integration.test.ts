import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import pLimit from 'p-limit';
import { beforeAll, beforeEach, expect, test } from 'vitest';
import { buildBundle } from '../../../src/targets/harness/bundle.js';
import { sha256OfFile } from '../../../src/toolchain/cache.js';
import { PACKAGE_ROOT } from '../../../src/toolchain/harness.js';
import { runJava } from '../../support/dex.js';
import { folderWith } from '../../support/files.js';
import { loadSpecs } from './load-specs.js';
import { WITHOUT_GRADLE } from './support.js';

const OPTIONS = { probeTimeoutMs: 10_000 };
const limit = pLimit(2);

let specs, bundle;

beforeEach(({ skip }) => skip(Boolean(WITHOUT_GRADLE), WITHOUT_GRADLE));

beforeAll(async () => {
  if (WITHOUT_GRADLE) return;
  specs = await loadSpecs(join(PACKAGE_ROOT, 'dpc-specs'));
  bundle = await buildBundle(specs, OPTIONS);
});

const run = (program, args, file) =>
  limit(async () => (await execa(program, [...args, join(bundle.folder, file)])).stdout);
const manifestOf = (file) =>
  run('aapt2', ['dump', 'xmltree', '--file', 'AndroidManifest.xml'], file);
/** It rejects unless every signature is valid. */
const certificatesOf = (files) =>
  runJava(
    join(PACKAGE_ROOT, 'test/targets/harness/Signers.java'),
    files.map((file) => join(bundle.folder, file)),
  );
const plannedApps = () =>
  bundle.plan.tests.flatMap((one) =>
    [one.app, one.control].filter(Boolean).map((app) => [app, one]),
  );

/** The elements of aapt2's tree, each with its attributes as text. */
function elementsOf(tree) {
  return tree
    .split(/^ *E: /m)
    .slice(1)
    .map((block) => {
      const attributes = [
        ...block.matchAll(/A: (?:\S+\/android:)?(\w+)(?:\(0x\w+\))?=(?:"(.*?)"|(\S+))/g),
      ];
      return {
        ...Object.fromEntries(attributes.map(([, name, text, value]) => [name, text ?? value])),
        // Not "tag", which is also an attribute of <attribution>.
        $element: block.split(' ')[0],
      };
    });
}

test('every shipped case becomes a test, and none has a fault', () => {
  const { tests } = bundle.plan;
  expect(tests.map(({ spec, name }) => [spec, name])).toEqual(
    specs.flatMap(({ path, cases }) => cases.map(({ written }) => [path, written.name])),
  );
  expect(tests.filter(({ fault }) => fault)).toEqual([]);
});

test('apksig verifies every APK, each is aligned, and the plan has its digest', async () => {
  const { driver, otherApp, probeApps } = bundle.plan;
  const apks = [driver.app, driver.test, otherApp, ...probeApps];
  expect(await certificatesOf(apks.map(({ file }) => file))).toHaveLength(apks.length);
  const check = async ({ file, digest }) => {
    await limit(() => execa('zipalign', ['-c', '4', join(bundle.folder, file)]));
    expect(`sha256:${await sha256OfFile(join(bundle.folder, file))}`).toBe(digest);
  };
  await Promise.all(apks.map(check));
});

test('aapt2 reads each manifest back as its spec has it', async () => {
  const check = async ([app, { name }]) => {
    const elements = elementsOf(await manifestOf(app.apk));
    const all = (wanted) => elements.filter(({ $element }) => $element === wanted);
    const {
      application = {},
      elements: added = [],
      components = [],
      permissions = {},
    } = app.manifest;
    const nameOf = ({ attributes }) => attributes?.['android:name'];
    const extra = added.filter(({ tag }) => tag === 'uses-permission').map(nameOf);
    expect(all('manifest')[0].package, name).toBe(app.packageName);
    expect(all('uses-sdk')[0].targetSdkVersion, name).toBe(String(app.targetSdk));
    expect(new Set(all('uses-permission').map((one) => one.name)), name).toEqual(
      new Set([...app.granted, ...app.requested, ...app.declared, ...extra]),
    );
    // So it is neither debuggable nor test-only, unless its spec says so.
    expect(keysOf(all('application')[0]), name).toEqual(keysOf(application));
    for (const [permission, attributes] of Object.entries(permissions)) {
      const found = all('uses-permission').find((one) => one.name === permission);
      if (found) expect(keysOf(found), name).toEqual(keysOf({ name, ...attributes }));
    }
    for (const element of [...added, ...components].flatMap(withDescendants)) {
      const found = all(element.tag).filter(
        (one) => !nameOf(element) || one.name?.endsWith(nameOf(element)),
      );
      expect(found.map(keysOf), name).toContainEqual(
        expect.arrayContaining(keysOf(element.attributes ?? {})),
      );
    }
    expect(all('instrumentation'), name).toEqual([]);
    expect(all('receiver').find((one) => one.name.endsWith('CommandReceiver')).permission).toBe(
      'dpc.driver.permission.STEER',
    );
  };
  await Promise.all(plannedApps().map(check));
});

const keysOf = (attributes) =>
  Object.keys(attributes)
    .filter((key) => key !== '$element')
    .map((key) => key.replace('android:', ''))
    .sort();
const withDescendants = (element) => [
  element,
  ...(element.children ?? []).flatMap(withDescendants),
];

test("each probe app holds its probes and the harness's own classes, and no library", async () => {
  const files = [...new Set(plannedApps().map(([app]) => app.apk))];
  const check = async (file) => {
    const dump = await limit(
      async () =>
        (await execa('dexdump', [join(bundle.folder, file)], { encoding: 'latin1' })).stdout,
    );
    const classes = [...dump.matchAll(/Class descriptor +: 'L(.*);'/g)].map(([, name]) =>
      name.replaceAll('/', '.'),
    );
    const wanted = plannedApps()
      .filter(([app]) => app.apk === file)
      .map(([, one]) => one.probeClass);
    expect(classes).toEqual(expect.arrayContaining([...wanted, 'dpc.probe.app.CommandReceiver']));
    // D8 adds a few classes of its own for what it desugars.
    expect(
      classes.filter((name) => !/^(dpc\.probes?|com\.android\.tools\.r8)\./.test(name)),
    ).toEqual([]);
  };
  await Promise.all(files.map(check));
});

test("the other app lists the known signer's real certificate, and no other app's", async () => {
  const { otherApp, driver, tests } = bundle.plan;
  const { knownCerts } = elementsOf(await manifestOf(otherApp.file)).find((one) => one.knownCerts);
  const { app, control } = tests.find((one) => one.control?.signer === 'known');
  const files = [control.apk, app.apk, otherApp.file, driver.app.file];
  const [known, ...others] = await certificatesOf(files);
  expect(known).toBe(knownCerts);
  expect(new Set([known, ...others]).size).toBe(4);
  const permissions = elementsOf(await manifestOf(driver.app.file)).filter(
    ({ $element }) => $element === 'permission',
  );
  expect(Number(permissions.find(({ name }) => name.endsWith('STEER')).protectionLevel)).toBe(2);
});

test('the same specs need no Gradle run', async () => {
  expect(await buildBundle(specs, OPTIONS)).toEqual({ ...bundle, built: false });
});

test('steps that do not compile, and a manifest that aapt2 refuses, fail only their cases', async () => {
  const shipped = specs.find(({ path }) => path.includes('clipboard-access-notifications'));
  const pasting = { ...shipped, cases: shipped.cases.filter(({ written }) => written.steps) };
  const [good] = pasting.cases;
  const source = readFileSync(
    pasting.file.replace('.dpc.yaml', '.steps/CopyInAnotherApp.java'),
    'utf8',
  );
  const root = folderWith({
    'a.steps/CopyInAnotherApp.java': source.replace('click())', 'clack())'),
  });
  const manifest = { application: { 'android:noSuchThing': true } };
  const odd = {
    ...good,
    written: { ...good.written, name: 'odd', steps: undefined },
    app: { ...good.app, manifest },
  };
  const broken = {
    ...pasting,
    path: 'a.dpc.yaml',
    file: join(root, 'a.dpc.yaml'),
    cases: [good, odd],
  };
  const { plan } = await buildBundle([pasting, broken], OPTIONS);
  expect(plan.tests.map(({ fault }) => fault)).toEqual([
    undefined,
    expect.stringMatching(
      /a\.steps.CopyInAnotherApp\.java:\d+ does not compile: cannot find symbol/,
    ),
    expect.stringMatching(/^aapt2 refuses the app's manifest: .*android:noSuchThing/),
  ]);
});
