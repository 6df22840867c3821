import { join } from 'node:path';
import { expect, test } from 'vitest';
import { planTests } from '../../../src/targets/harness/plan-tests.js';
import { generatedFiles } from '../../../src/targets/harness/sources.js';
import { folderWith } from '../../support/files.js';
import { loadSpecs } from './load-specs.js';
import { bundleCase } from './support.js';

const STEPS =
  '// Don’t 允许\npackage dpc.steps;\n\npublic final class Copy implements dpc.driver.Steps {}\n';

const plan = (cases, { root = '/', spec } = {}) =>
  planTests(
    [
      {
        path: '1 my/spec.dpc.yaml',
        file: join(root, 'a.dpc.yaml'),
        spec: { title: 'A title', release: 13, ...spec },
        cases: cases.map(bundleCase),
      },
    ],
    { probeTimeoutMs: 1000 },
  );
const classOf = (work) =>
  Object.entries(generatedFiles(work)).find(([path]) => path.startsWith('java/dpc/specs'))[1];

test('any names give short and distinct identifiers', async () => {
  const names = ['a b', 'a-b', '允许', '3 apps', 'class', 'x'.repeat(300), 'x'.repeat(301)];
  const ids = (await plan(names.map((name) => ({ name })))).cases.map(({ test }) => test.id);
  expect(new Set(ids).size).toBe(names.length);
  for (const id of ids) expect(id).toMatch(/^dpc\.specs\.Spec_\w{8}#[a-z]\w{1,56}$/);
});

test('a test carries its expectation as assertions', async () => {
  const anyOf = [{ throws: 'SecurityException' }, { returns: null }, { returns: 2 ** 40 }];
  expect(classOf(await plan([{ expect: { anyOf }, control: {} }]))).toContain(`
    experiment.assertNothingLeaked();
    experiment.assertControlSucceeded();
    experiment.assertRefusedBy(throwing("SecurityException"), returning(null), returning(1099511627776d));`);
});

test("a spec's text stays text", async () => {
  const text = '"\\u000a int x;\n é';
  const source = classOf(
    await plan([{ name: text, expect: { returns: text } }], { spec: { title: text } }),
  );
  const code = source
    .split('\n')
    .filter((line) => line.includes('int x') && !/^ *\/\/[^\\]*$/.test(line));
  expect(code).toEqual([
    String.raw`    experiment.assertRefusedBy(returning("\"\\u000a int x;\n \u00e9"));`,
  ]);
});

test("a spec's last release includes its point release", async () => {
  const { cases } = await plan([{}], { spec: { release: 10, until: 12 } });
  expect(cases[0].test.apiLevels).toEqual({ min: 29, max: 32 });
});

test('a release after the newest jar has its own API level, and so has its app', async () => {
  const spec = `dpc: 1
title: A later promise
release: 17
until: 18
cases:
  - name: a case
    call: android.os.Process#myUid()
    expect: { allowed: true }
`;
  const specs = await loadSpecs(folderWith({ 'a.dpc.yaml': spec }), { frozen: false });
  expect((await planTests(specs, { probeTimeoutMs: 1000 })).cases[0].test).toMatchObject({
    apiLevels: { min: 37, max: 38 },
    app: { targetSdk: 37 },
    fault: undefined,
  });
});

test('steps are read as editors save them', async () => {
  const read = async (content) => {
    const root = folderWith({ 'a.steps/Copy.java': content });
    return generatedFiles(await plan([{ steps: { class: 'Copy' } }], { root }));
  };
  const clean = await read(STEPS);
  expect(await read(`\ufeff${STEPS.replaceAll('\n', '\r\n')}`)).toEqual(clean);
  expect(await read(Buffer.from(`\ufeff${STEPS}`, 'utf16le'))).toEqual(clean);
});

test('missing steps, misplaced steps and a manifest that cannot be XML are faults of their cases', async () => {
  const root = folderWith({ 'a.steps/Copy.java': STEPS.replace('dpc.steps', 'mine') });
  const manifest = { application: { 'android:label': '\0' } };
  const cases = [
    { steps: { class: 'Paste' } },
    { steps: { class: 'Copy' } },
    { app: { manifest } },
    {},
  ];
  expect((await plan(cases, { root })).cases.map(({ test }) => test.fault)).toEqual([
    expect.stringContaining('Paste.java is missing'),
    expect.stringContaining('must hold the public class Copy in the package dpc.steps'),
    expect.stringContaining('cannot be XML'),
    undefined,
  ]);
});
