import { join } from 'node:path';
import { expect, test } from 'vitest';
import { importResults } from '../../src/handoff/import-results.js';
import { readJUnit } from '../../src/handoff/read-junit.js';
import { deviceData } from '../support/device-data.js';
import { folderWith } from '../support/files.js';

const PLAN = [{ id: 'a.B#c', spec: 'a.dpc.yaml', name: 'a case', call: 'x.Y#z()' }];
const LEAK =
  'java.lang.AssertionError: violated: the app got the seeded serial\n\tat a.B.c(B.java:1)';

const read = (xml) => readJUnit(join(folderWith({ 'r.xml': xml }), 'r.xml'));
const testCase = (inner = '', attributes = '') =>
  `<testcase classname="a.B" name="c" ${attributes}>${inner}</testcase>`;
const imported = async (inner) =>
  importResults(PLAN, await read(`<testsuites><testsuite>${inner}</testsuite></testsuites>`));

test.each([
  ['a pass', testCase('<system-out>fine</system-out>'), 'enforced'],
  ['a missing test', '', 'error'],
  ["the driver's assertion", testCase(`<failure>${LEAK}</failure>`), 'violated'],
  ['a crash', testCase('<failure message="Process crashed."/>'), 'error'],
  ['an empty failure', testCase('<failure/>'), 'error'],
  ["Tradefed's unfinished test", testCase('<error></error>'), 'error'],
  [
    "Tradefed's failed assumption",
    testCase('<assumption_failure>no SIM</assumption_failure>'),
    'skipped',
  ],
  ["Tradefed's ignored test", testCase('<ignored/>'), 'skipped'],
  ['a skip', testCase('<skipped/>'), 'skipped'],
  [
    "Marathon's pass after a leak",
    testCase(`<flakyFailure><stackTrace>${LEAK}</stackTrace></flakyFailure>`),
    'violated',
  ],
  ["Flank's pass after a failure", testCase('', 'flaky="true"'), 'error'],
  ['a leak on one of two devices', testCase() + testCase(`<failure>${LEAK}</failure>`), 'violated'],
])('%s', async (_, xml, verdict) => {
  expect((await imported(xml)).cases).toMatchObject([{ name: 'a case', verdict }]);
});

test('a failure outside the plan fails the run', async () => {
  const { faults } = await imported(
    '<testcase classname="a.B" name="null"><failure>no class</failure></testcase>',
  );
  expect(faults).toEqual(['a.B#null is not in the plan, and failed: no class']);
});

test.each([
  [`<testsuite>${testCase()}`, /cut short/],
  ['<html/>', /not a JUnit report/],
  ['', /not a JUnit report/],
])('a bad report is named: %j', async (xml, message) => {
  await expect(read(xml)).rejects.toThrow(message);
});

test.each([
  [
    'whose root is one suite',
    `<testsuite><properties/>${testCase('<failure>no</failure>')}${testCase()}</testsuite>`,
    ['failed', 'passed'],
  ],
  ['without a suite', '<?xml version="1.0" encoding="UTF-8"?>\n<testsuites/>', []],
])('reads a report %s', async (_, xml, statuses) => {
  expect((await read(xml)).map(({ status }) => status)).toEqual(statuses);
});

test("reads Test Lab's and Flank's own reports", async (context) => {
  const data = deviceData(context);
  const statuses = async (name) =>
    (await readJUnit(data.path(`junit-xml/${name}`))).map(({ status }) => status);
  expect(await statuses('ftl-android_fail.xml')).toEqual(['failed', 'passed']);
  expect(await statuses('flank-empty.xml')).toEqual([]);
});
