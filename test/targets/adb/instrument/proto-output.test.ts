import Pbf from 'pbf';
import { expect, test } from 'vitest';
import { parseSavedOutput } from '../../../../src/targets/adb/instrument/parser.js';

/** A made-up session as `am instrument -m` prints it: the tests' statuses, then its own. */
function sessionOf(statuses, ending) {
  const pbf = new Pbf();
  for (const status of statuses) pbf.writeMessage(1, writeStatus, status);
  pbf.writeMessage(2, writeStatus, ending);
  return pbf.finish();
}

function writeStatus({ errorText, code, entries = {} }, pbf) {
  if (errorText) {
    pbf.writeVarintField(1, 1);
    pbf.writeStringField(2, errorText);
  }
  pbf.writeSVarintField(3, code);
  pbf.writeMessage(4, () => {
    for (const entry of Object.entries(entries)) pbf.writeMessage(1, writeEntry, entry);
  });
}

function writeEntry([key, value], pbf) {
  pbf.writeStringField(1, key);
  if (typeof value === 'number') pbf.writeSVarintField(3, value);
  else pbf.writeStringField(2, value);
}

/** The start and the end of tests that end with these codes. */
const statusesOf = (codes, numtests = codes.length) =>
  codes.flatMap((code, index) => {
    const entries = { class: 'a.B', test: `t${index}`, current: index + 1, numtests };
    const stack = code === -2 && { stack: 'Oops\n\tat a.B(B.java:1)' };
    return [
      { code: 1, entries },
      { code, entries: { ...entries, ...stack } },
    ];
  });
const FINISHED = { code: -1, entries: { stream: '\n\nTime: 1\n' } };

test('each test has its name, its status and its stack', () => {
  expect(parseSavedOutput(sessionOf(statusesOf([0, -2, -3, -4]), FINISHED))).toMatchObject({
    ok: false,
    faults: [],
    tests: [
      { class: 'a.B', name: 't0', status: 'passed' },
      { name: 't1', status: 'failed', stack: 'Oops\n\tat a.B(B.java:1)' },
      { name: 't2', status: 'ignored' },
      { name: 't3', status: 'assumption-failed' },
    ],
  });
});

test.for([
  [
    1,
    { code: 0, entries: { shortMsg: 'Process crashed.' } },
    'The run broke off: Process crashed.',
  ],
  [1, { code: 0, errorText: 'The system went down.' }, 'The system went down.'],
  [3, FINISHED, 'Only 1 of 3 tests ended.'],
])('one pass of %i, and then %j, is a fault', ([announced, ending, fault]) => {
  const { ok, faults } = parseSavedOutput(sessionOf(statusesOf([0], announced), ending));
  expect([ok, faults]).toEqual([false, [fault]]);
});

test('a run passes whole, and no cut of it does', () => {
  const bytes = sessionOf(statusesOf([0, 0]), FINISHED);
  expect(parseSavedOutput(bytes).ok).toBe(true);
  for (let end = 1; end < bytes.length; end++) {
    expect(parseSavedOutput(bytes.subarray(0, end)).faults, `${end} bytes`).not.toEqual([]);
  }
});
