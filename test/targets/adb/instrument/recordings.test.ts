import { expect, test } from 'vitest';
import {
  InstrumentParser,
  parseSavedOutput,
} from '../../../../src/targets/adb/instrument/parser.js';
import { deviceData } from '../../../support/device-data.js';

const EVENTS = {
  Started: 'incomplete',
  Failed: 'failed',
  Ignored: 'ignored',
  AssumptionFailed: 'assumption-failed',
};

/** As the projects that recorded them read them, where those have no file of events. */
const READINGS = {
  'composer-0-tests': [false, {}],
  'composer-app-crash': [false, { incomplete: 1 }, 'NullPointerException'],
  'composer-assumption-violation': [false, { 'assumption-failed': 1 }],
  'composer-failed-test': [false, { failed: 1, passed: 3 }],
  'composer-ignored-test': [true, { passed: 1, ignored: 1 }],
  'composer-unable-to-find-instrumentation-info': [false, {}, 'ExampleAndroidJUnitRunner'],
  'composer-unordered-output': [true, { passed: 3 }],
  // Its own project calls it passed, though no status says so.
  'avito-additional-outputs': [false, { incomplete: 1 }, 'Only 0 of 1'],
  'avito-crashed-process': [false, { incomplete: 1 }, 'Process crashed.'],
  'avito-crashed-process-before-test-ran': [false, {}, 'Process crashed.'],
  'avito-crashed-process-before-test-ran-after-completed-test': [false, { passed: 1 }, 'crashed'],
  'avito-invalid-command': [false, {}, 'Argument expected'],
  'avito-unexpected-exit-after-start': [false, { incomplete: 1 }, 'stops before'],
  'flank-logs_2': [true, { passed: 3, ignored: 3 }],
};

test.for(Object.entries(READINGS))('%s', ([name, [ok, counts, fault]], context) => {
  const transcript = parseSavedOutput(deviceData(context).read(`instrument/${name}.txt`));
  const found = {};
  for (const { status } of transcript.tests) found[status] = (found[status] ?? 0) + 1;
  expect([transcript.ok, found]).toEqual([ok, counts]);
  if (fault) expect(transcript.faults.join()).toContain(fault);
  else expect(transcript.faults).toEqual([]);
});

test('each transcript with a file of events reads as that file says', (context) => {
  const data = deviceData(context);
  for (const file of data.list('instrument-expected')) {
    const name = file.replace('.expected', '');
    const source = name.includes('proto')
      ? `instrument-proto/${name}.bin`
      : `instrument/${name}.txt`;
    const events = data.read(`instrument-expected/${file}`).toString();
    const { tests, faults } = parseSavedOutput(data.read(source));
    expect(tests, name).toMatchObject(testsIn(events));
    // The first log has no final code, which its own project lets pass.
    expect(faults.length > 0, name).toBe(events.includes('TestRunFailed') || name === 'adam-log_1');
  }
});

test('each transcript reads the same one byte at a time, with LF or CRLF', (context) => {
  const data = deviceData(context);
  for (const file of data.list('instrument')) {
    const bytes = data.read(`instrument/${file}`);
    for (const form of [bytes, Buffer.from(bytes.toString().replaceAll('\n', '\r\n'))]) {
      const parser = new InstrumentParser();
      for (const byte of form) parser.write(Uint8Array.of(byte));
      expect(parser.end(), file).toEqual(parseSavedOutput(bytes));
    }
  }
});

test('no cut of the protobuf recording reads as whole', (context) => {
  const bytes = deviceData(context).read('instrument-proto/adam-proto_1.bin');
  for (let end = 1; end < bytes.length; end += 97) {
    expect(parseSavedOutput(bytes.subarray(0, end)).faults).not.toEqual([]);
  }
});

function testsIn(events) {
  const tests = [];
  const pattern = /^Test(\w+)\(id=TestIdentifier\(className=(.*?), testName=(.*?)\)[,)]/gm;
  for (const [, event, className, name] of events.matchAll(pattern)) {
    if (event === 'Started') tests.push({ class: className, name });
    const last = tests.at(-1);
    last.status = EVENTS[event] ?? (last.status === 'incomplete' ? 'passed' : last.status);
  }
  return tests;
}
