import { delimiter } from 'node:path';
import { fileURLToPath } from 'node:url';
import { execa } from 'execa';
import { expect, test } from 'vitest';
import { parseSavedOutput } from '../../../../src/targets/adb/instrument/parser.js';
import { findJdk } from '../../../../src/toolchain/jdk.js';
import { fetchArtifact } from '../../../../src/toolchain/maven.js';
import { deviceData } from '../../../support/device-data.js';

const DDMLIB = {
  coordinates: 'com.android.tools.ddms:ddmlib:31.13.0',
  sha256: '839957f961100713ea0eed628a8684cc39aa479631c36249793e6df7e0cd63d8',
};
const GUAVA = {
  coordinates: 'com.google.guava:guava:33.3.1-jre',
  sha256: '4bf0e2c5af8e4525c96e8fde17a4f7307f97f8478f11c4c8e35a0e3298ae4e90',
};
const STATUSES = {
  testFailed: 'failed',
  testIgnored: 'ignored',
  testAssumptionFailure: 'assumption-failed',
};

/** Where we differ on purpose, and in what. */
const DIFFERENCES = {
  // It has no final code. ddmlib is content once as many tests have ended as were announced.
  'adam-log_1': 'run',
  // Its final code is 0, "cancelled". ddmlib does not read that code.
  'adam-log_6': 'run',
};

test("agrees with ddmlib's parser, but for the stated reasons", async (context) => {
  const data = deviceData(context);
  const files = data.list('instrument').map((file) => `instrument/${file}`);
  const program = fileURLToPath(new URL('Ddmlib.java', import.meta.url));
  const jars = await Promise.all([DDMLIB, GUAVA].map(fetchArtifact));
  const args = ['-cp', jars.join(delimiter), program, ...files];
  const { stdout } = await execa((await findJdk()).java, args, { cwd: data.path(''), lines: true });
  const differences = {};
  for (const file of files) {
    const theirs = readingOf(stdout.map((line) => line.split('\t')).filter(([of]) => of === file));
    const { tests, faults } = parseSavedOutput(data.read(file));
    // ddmlib has no word for a test that never ended, and fails it.
    const ours = tests.map(
      (one) => `${one.class}#${one.name} ${one.status.replace('incomplete', 'failed')}`,
    );
    const name = file.replace(/^.*\/|\.txt$/g, '');
    if (String(ours.sort()) !== String(theirs.tests.sort())) differences[name] = 'tests';
    else if (faults.length > 0 !== theirs.isBroken) differences[name] = 'run';
  }
  expect(differences).toEqual(DIFFERENCES);
});

function readingOf(events) {
  const tests = [];
  const statuses = new Map();
  for (const [, event, id] of events) {
    if (event in STATUSES) statuses.set(id, STATUSES[event]);
    if (event !== 'testEnded') continue;
    tests.push(`${id} ${statuses.get(id) ?? 'passed'}`);
    statuses.delete(id);
  }
  return { tests, isBroken: events.some(([, event]) => event === 'testRunFailed') };
}
