import { resolve } from 'node:path';
import { expect, test } from 'vitest';
import { parseStringPromise } from 'xml2js';
import { parse } from 'yaml';
import { runnerConfigs } from '../../src/handoff/runner-configs.js';

const apk = (packageName) => ({ file: `apks/${packageName}.apk`, packageName });
const configs = runnerConfigs(
  {
    instrumentation: 'd.test/a.Runner',
    driver: { app: apk('d'), test: apk('d.test') },
    tests: [
      { timeoutMs: 1000, apiLevels: { min: 33 } },
      ...Array(60).fill({ timeoutMs: 9000, apiLevels: { min: 29 } }),
    ],
  },
  { fixtures: ['sim'] },
  'bundle',
);

test('Tradefed installs through the shell, since its own installers grant every permission', async () => {
  const { configuration } = await parseStringPromise(configs['AndroidTest.xml']);
  const options = (part) =>
    part.option.map(({ $ }) => [$.name, $.key, $.value].filter(Boolean).join(' '));
  expect(configuration.target_preparer.flatMap(options)).toEqual(
    expect.arrayContaining([
      `push-file ${resolve('bundle/apks/d.apk')} /data/local/tmp/d.apk`,
      'run-command pm install -r -t /data/local/tmp/d.apk',
    ]),
  );
  expect(configs['AndroidTest.xml']).not.toMatch(/ -g|InstallSetup|ApkInstaller/);
  expect(options(configuration.test[0])).toEqual(
    expect.arrayContaining([
      'package d.test',
      'test-timeout 9000',
      'instrumentation-arg dpcFixtures sim',
    ]),
  );
});

test('Marathon and Flank grant nothing, and forgive no failure', () => {
  expect(parse(configs.Marathonfile)).toMatchObject({
    executionStrategy: { mode: 'ALL_SUCCESS' },
    vendorConfiguration: {
      autoGrantPermission: false,
      instrumentationArgs: { dpcFixtures: 'sim' },
    },
  });
  expect(parse(configs['flank.yml']).gcloud).toMatchObject({
    test: './apks/d.test.apk',
    'grant-permissions': 'none',
    'num-flaky-test-attempts': 0,
  });
});

test('Flank gets a device that makes the promises, and shards that end in time', () => {
  expect(parse(configs['flank.yml'])).toMatchObject({
    gcloud: { device: [{ version: 33 }] },
    flank: { 'max-test-shards': 2 },
  });
});
