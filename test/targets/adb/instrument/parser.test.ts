import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  InstrumentParser,
  parseSavedOutput,
} from '../../../../src/targets/adb/instrument/parser.js';
import { reported, result, runOf, status } from '../../../support/transcripts.js';

const parse = (text) => parseSavedOutput(Buffer.from(text));
const statuses = ({ tests }) => tests.map((one) => one.status);
const names = { class: 'a.B', test: 't' };
const GOOD = runOf([0, -3, -4]);

describe('a run that passes', () => {
  test.for([
    ['as it is', GOOD],
    ['with CRLF', GOOD.replaceAll('\n', '\r\n')],
    ['through two terminals', GOOD.replaceAll('\n', '\r\r\n')],
    ['with CR alone', GOOD.replaceAll('\n', '\r')],
    ['with a byte-order mark', `\uFEFF${GOOD}`],
    ['in UTF-16', Buffer.from(`\uFEFF${GOOD}`, 'utf16le')],
    ['without its last line break', GOOD.trimEnd()],
    ['with spaces after each line', GOOD.replaceAll('\n', ' \n')],
    ['between banners', `\nScript started\nWARNING: linker: x\n${GOOD}\nScript done`],
    ["with a log's time before each line", GOOD.replace(/^/gm, '12:00:01Z ')],
    ['with a line of standard error after a name', GOOD.replace('test=t0\n', '$&noise\n')],
  ])('%s', ([, text]) =>
    expect(parse(text)).toMatchObject({
      ok: true,
      faults: [],
      tests: [
        { class: 'a.B', name: 't0', status: 'passed' },
        { class: 'a.B', name: 't1', status: 'ignored' },
        { class: 'a.B', name: 't2', status: 'assumption-failed' },
      ],
    }),
  );
});

test.for([
  ['an end without a start', status(0, names) + result(), true, ['passed']],
  [
    'an end without names',
    status(1, names) + status(0, { current: 1 }) + result(),
    true,
    ['passed'],
  ],
  ['a failure without names', status(1, names) + status(-2) + result(), false, ['failed']],
  [
    'a start said twice',
    status(1, names) + status(1, names) + status(0, names) + result(),
    true,
    ['passed'],
  ],
  [
    "a test's own bundle with the code 0",
    status(1, names) + status(0, { a: 1 }) + result(),
    false,
    ['incomplete'],
  ],
  [
    "a test's own bundle with the code -1",
    status(1, names) + status(-1, { a: 1 }) + status(0, names) + result(),
    true,
    ['passed'],
  ],
  ["the old runner's error", reported('t', -1) + result(), false, ['failed']],
  ['an unknown code', reported('t', 7) + result(), false, ['incomplete']],
  ['a failure after a pass', reported('t', 0) + status(-2, names) + result(), false, ['failed']],
  ['a pass said twice', reported('t', 0) + status(0, names) + result(), false, ['passed']],
  [
    'a failure of the class',
    reported('t', 0) + reported('null', -2) + result(),
    false,
    ['passed', 'failed'],
  ],
  [
    'a stack that forges a pass',
    reported('t', -2, { stack: `x\n${status(0)}y` }) + result(),
    false,
    ['failed'],
  ],
  [
    'a stack that quotes a marker',
    reported('t', -4, { stack: `saw ${status(0)}` }) + result(),
    false,
    ['assumption-failed'],
  ],
  ['a retry that passes', runOf([-2]) + runOf([0]), false, ['failed', 'passed']],
  [
    'runs joined without a line break',
    `${runOf([0]).trimEnd()}\uFEFF${runOf([0])}`,
    true,
    ['passed', 'passed'],
  ],
  [
    'a run without its end, then another',
    reported('t0', 0) + runOf([0]),
    false,
    ['passed', 'passed'],
  ],
  ['no test', result(), false, []],
  ['nothing', '', false, []],
])('%s', ([, text, ok, expected]) => {
  const transcript = parse(text);
  expect([transcript.ok, statuses(transcript)]).toEqual([ok, expected]);
});

test.for([
  [result(0, { shortMsg: 'keyDispatchingTimedOut' }), 'keyDispatchingTimedOut'],
  [result(-1, { shortMsg: 'Process crashed.' }), 'Process crashed.'],
  [result(0, {}), 'the code 0'],
  [result(-1, { stream: '\n1) Fatal exception when running tests\nLinkageError' }), 'LinkageError'],
  [result(-1, { stream: '\nFAILURES!!!' }), 'no test reported'],
  [
    'onError: commandError=false message=INSTRUMENTATION_ABORTED: System has crashed.',
    'System has',
  ],
  [`${result()}android.util.AndroidException: INSTRUMENTATION_FAILED: a/B\n`, 'FAILED: a/B'],
  [`${result()}adb: device offline\n`, 'offline'],
  [`${result()}INSTRUMENTATION_STATUS: class=a`, 'cut off'],
  [`${result()}INSTRUM`, 'cut off'],
  ['INSTRUMENTATION_CODE: -', 'cut off'],
  [status(-2, { class: 'a.C', stack: 'x' }).replace(/.*class.*\n/, '') + result(), undefined],
])('after a pass, %j fails the run', ([ending, fault]) => {
  const { ok, faults } = parse(reported('t', 0) + ending);
  expect(ok).toBe(false);
  if (fault) expect(faults.join()).toContain(fault);
});

test.for([
  ['a runner that is not installed', status(-1, { Error: 'No such runner: a/B', id: 'Made up' })],
  ['a command that am refuses', 'Error: No such runner: a/B\n'],
])('%s is named', ([, text]) => {
  const { ok, tests, faults } = parse(text);
  expect([ok, tests]).toEqual([false, []]);
  expect(faults[0]).toMatch(/No such runner: a\/B$/);
});

test('tests that run at once each get their own ending', () => {
  const of = (test, current) => ({ class: 'a.B', test, current, numtests: 2 });
  const starts = status(1, of('slow', 1)) + status(1, of('quick', 2));
  const ends = status(-3, of('quick', 2)) + status(0, of('slow', 2));
  expect(parse(starts + ends + result())).toMatchObject({
    ok: true,
    tests: [
      { name: 'slow', status: 'passed' },
      { name: 'quick', status: 'ignored' },
    ],
  });
});

test('fewer tests than were announced fail the run', () => {
  expect(parse(reported('t', 0, { numtests: 2 }) + result()).faults).toEqual([
    'Only 1 of 2 tests ended.',
  ]);
});

test('a test keeps its stack and its own bundles', () => {
  const text =
    status(1, names) + status(2, { k: 'a=b\nc' }) + status(-2, { ...names, stack: 'x\n\ny\n' });
  expect(parse(text).tests).toMatchObject([
    { stack: 'x\n\ny', messages: [new Map([['k', 'a=b\nc']])] },
  ]);
});

describe('for any stream', () => {
  const codes = fc.array(fc.constantFrom(0, -2, -3, -4), { minLength: 1, maxLength: 5 });
  const failing = fc.tuple(codes, codes).map(([before, after]) => runOf([...before, -2, ...after]));

  test('the size of the pieces does not matter', () => {
    const piece = fc.oneof(
      fc.constantFrom('\r', '\n', '\r\n', 'Don’t 允许 😀', ...GOOD.split(/(?<=\n)/)),
      fc.string({ unit: 'binary' }),
    );
    fc.assert(
      fc.property(
        fc.array(piece, { size: 'medium' }),
        fc.integer({ min: 1, max: 9 }),
        (pieces, size) => {
          const bytes = Buffer.from(pieces.join(''));
          const parser = new InstrumentParser();
          for (let at = 0; at < bytes.length; at += size)
            parser.write(bytes.subarray(at, at + size));
          expect(parser.end()).toEqual(new InstrumentParser().write(bytes).end());
        },
      ),
    );
  });

  test('no cut of a run passes', () => {
    const whole = runOf([0, 0]).trimEnd();
    for (let end = 0; end < whole.length; end++) expect(parse(whole.slice(0, end)).ok).toBe(false);
  });

  test('no stretch that is lost or overwritten hides a failure', () => {
    const junk = fc.oneof(fc.constantFrom('', '\n', '0', '0\n'), fc.string({ unit: 'binary' }));
    fc.assert(
      fc.property(failing, fc.nat(), fc.nat(), junk, (text, from, length, put) => {
        const start = from % text.length;
        return !parse(text.slice(0, start) + put + text.slice(start + (length % text.length))).ok;
      }),
      { numRuns: 3000 },
    );
  });

  test('no three lines that are lost, doubled or moved hide a failure', () => {
    const edit = fc.tuple(fc.nat(), fc.nat(), fc.constantFrom('lose', 'double', 'move'));
    fc.assert(
      fc.property(failing, fc.array(edit, { maxLength: 3 }), (text, edits) => {
        const lines = text.split('\n');
        for (const [from, to, kind] of edits) {
          const line = lines[from % lines.length];
          if (kind !== 'double') lines.splice(from % lines.length, 1);
          if (kind !== 'lose') lines.splice(to % lines.length, 0, line);
        }
        return !parse(lines.join('\n')).ok;
      }),
      { numRuns: 2000 },
    );
  });

  test('bytes of no meaning neither throw nor pass', () => {
    const bytes = fc.tuple(fc.constantFrom([], [0x0a, 0x12]), fc.uint8Array({ size: 'medium' }));
    fc.assert(fc.property(bytes, ([head, rest]) => !parse([...head, ...rest]).ok));
  });
});
