import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { projectWith } from '../support/project.js';
import { SERIAL_SPEC } from '../support/specs.js';

test('a bundle holds what its configurations name, and is read back against its plan', async ({
  skip,
}) => {
  skip(!process.env.DPC_TEST_GRADLE, 'needs Gradle and an Android SDK, which .ci/run provides');
  const project = projectWith({ 'specs/serial.dpc.yaml': SERIAL_SPEC });
  const exported = await project.dpc(['export', 'specs']);
  expect(exported.exitCode, exported.all).toBe(0);
  const { app, test: tests } = parse(project.read('dpc-bundle/flank.yml')).gcloud;
  expect([app, tests].map((apk) => existsSync(join(project.root, 'dpc-bundle', apk)))).toEqual([
    true,
    true,
  ]);

  const [classname, name] = JSON.parse(project.read('dpc-bundle/plan.json')).tests[0].id.split('#');
  const statusWith = async (testCase) => {
    writeFileSync(join(project.root, 'report.xml'), `<testsuite>${testCase}</testsuite>`);
    return [
      (await project.dpc(['import', 'report.xml'])).exitCode,
      project.results().cases[0].verdict,
    ];
  };
  expect(await statusWith(`<testcase classname="${classname}" name="${name}"/>`)).toEqual([
    0,
    'enforced',
  ]);
  expect(await statusWith('')).toEqual([1, 'error']);
});
