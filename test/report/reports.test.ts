import fc from 'fast-check';
import { marked } from 'marked';
import { describe, expect, test } from 'vitest';
import { parseStringPromise } from 'xml2js';
import { VERDICTS } from '../../src/model/result/verdict.js';
import { conclude } from '../../src/report/conclude.js';
import { describeFinding } from '../../src/report/finding.js';
import { renderJUnit } from '../../src/report/junit.js';
import { renderMarkdown } from '../../src/report/markdown.js';
import { renderSummary } from '../../src/report/summary.js';
import { APP, caseResult, observed, threw } from '../support/observations.js';

const run = (verdicts, more = {}) =>
  conclude({
    startedAt: new Date(0),
    cases: verdicts.map((verdict) => caseResult({ verdict, name: verdict })),
    ...more,
  });

describe("the run's answer", () => {
  test.each([
    [['enforced', 'skipped'], true],
    [['enforced', 'violated'], false],
    [['enforced', 'mismatch'], false],
    [['enforced', 'inconclusive'], false],
    [['enforced', 'error'], false],
    [['skipped'], false],
    [[], false],
  ])('for %j is %s', (verdicts, ok) => {
    expect(run(verdicts).ok).toBe(ok);
  });

  test('a part that will be merged may judge nothing', () => {
    expect(run(['skipped'], { isPart: true }).ok).toBe(true);
  });

  test('shards of different builds give none', () => {
    const cases = ['a', 'b'].map((fingerprint) => caseResult({ build: { fingerprint } }));
    expect(run([], { cases }).faults).toEqual([expect.stringContaining('different builds')]);
  });

  test('no pass survives a fault that voids the run', () => {
    const { ok, cases } = run(['enforced', 'violated'], { voiding: ['The overlay is unused.'] });
    expect(ok).toBe(false);
    expect(cases.map(({ verdict }) => verdict)).toEqual(['error', 'violated']);
  });
});

describe('JUnit', () => {
  test('keeps failures apart from errors, and gives the reason for a skip', async () => {
    const { testsuites } = await parseStringPromise(renderJUnit(run(VERDICTS)));
    expect(testsuites.$).toMatchObject({ tests: '6', failures: '2', errors: '2', skipped: '1' });
    const cases = testsuites.testsuite[0].testcase;
    const kinds = cases.map((one) => ['failure', 'error', 'skipped'].filter((kind) => kind in one));
    expect(kinds).toEqual([[], ['failure'], ['failure'], ['error'], ['error'], ['skipped']]);
    expect(cases[5].skipped[0].$.message).toBe('a reason');
  });

  test('has every attempt, and attachments where CI systems look', async () => {
    const attempts = [{ verdict: 'error', reason: 'lost the device' }];
    const cases = [
      caseResult({ attempts, attachments: [{ name: 'screen', path: 'files/a.png' }] }),
    ];
    const xml = renderJUnit(conclude({ startedAt: new Date(0), cases }), 'reports');
    const [testCase] = (await parseStringPromise(xml)).testsuites.testsuite[0].testcase;
    expect(testCase.flakyFailure).toEqual([
      { $: { message: 'lost the device', type: 'error' }, stackTrace: ['lost the device'] },
    ]);
    expect(testCase['system-out']).toEqual(['a reason\n[[ATTACHMENT|reports/files/a.png]]']);
  });

  test('is red for a run that judged nothing', async () => {
    const { testsuites } = await parseStringPromise(renderJUnit(run(['skipped'])));
    expect(testsuites.$.errors).toBe('1');
    expect(testsuites.testsuite.at(-1).$).toMatchObject({ name: 'the run', time: '0' });
  });

  test("names classes that Jenkins can split at their last dot, a device's for its product", async () => {
    const spec = 'specs/v1.2/a.dpc.yaml';
    const on = (target, fingerprint) => {
      const build = { target, kind: 'device', apiLevel: 33, product: 'p', fingerprint };
      return caseResult({ spec, target, build });
    };
    const cases = [
      caseResult({ spec, target: 'host:33' }),
      on('adb:10.0.0.7:5555,10.0.0.8:5555', 'p/2'),
      on('adb:emulator-5554', 'p/1'),
    ];
    const { testsuites } = await parseStringPromise(renderJUnit(run([], { cases })));
    expect(
      testsuites.testsuite.map(({ $, testcase }) => [$.name, testcase[0].$.classname]),
    ).toEqual([
      [`${spec} on host:33`, 'specs.v1-2.a.host-33'],
      [`${spec} on device-p-33-2`, 'specs.v1-2.a.device-p-33-2'],
      [`${spec} on device-p-33`, 'specs.v1-2.a.device-p-33'],
    ]);
  });

  test('is well-formed whatever the text', async () => {
    const hostile = fc.constantFrom(
      ']]>',
      '<a>',
      '&',
      '"',
      '\0',
      '\b',
      '\x1b[31m',
      '\uFFFE',
      '\uD800',
    );
    const text = fc
      .array(fc.oneof(hostile, fc.string({ unit: 'binary' })))
      .map((parts) => parts.join(''));
    const property = fc.asyncProperty(text, fc.constantFrom(...VERDICTS), async (name, verdict) => {
      const cases = [caseResult({ name, reason: name, spec: name, verdict })];
      const xml = renderJUnit(conclude({ startedAt: new Date(0), cases, isPart: true }));
      expect(xml).toMatch(/^[\t\n\r -\uD7FF\uE000-\uFFFD\u{10000}-\u{10FFFF}]*$/u);
      expect((await parseStringPromise(xml)).testsuites.testsuite[0].testcase).toHaveLength(1);
    });
    await fc.assert(property, { numRuns: 300 });
  });
});

test('the Markdown summary keeps text as text', () => {
  const name = '| <b>x</b> [a](http://a.example) **y** `z`\n# h';
  const html = marked.parse(
    renderMarkdown(run([], { cases: [caseResult({ name, verdict: 'violated' })] })),
  );
  expect(html).toContain('<h2>Failed: 1 new finding</h2>');
  expect(html).toContain('| &lt;b&gt;x&lt;/b&gt; [a](http://a.example) **y** `z` # h</td>');
});

test('a failure reads like a finding', () => {
  const result = caseResult({
    reason: 'the restricted app got the seeded serial',
    expect: { throws: 'SecurityException' },
    trial: { app: APP, outcome: observed({ returned: 'SERIAL' }) },
    control: { app: { ...APP, granted: [] }, outcome: observed(threw('a.b.Refusal')) },
  });
  expect(describeFinding(result).split('\n')).toEqual([
    'the restricted app got the seeded serial',
    '',
    '  Promise      android.os.Build#getSerial() throws SecurityException',
    '  App          target SDK 29; granted READ_PHONE_STATE; foreground',
    '  App got      returned "SERIAL"',
    '  Control      target SDK 29; no permissions; foreground',
    '  Control got  threw Refusal: no',
    '  Ran on       host:29',
    '  Decided by   ExampleService#read',
  ]);
});

test('the summary names the target, says that it is no device, and counts each verdict', () => {
  const build = {
    kind: 'host',
    fingerprint: 'a/b:10',
    overlays: [{ path: 'o.jar', digest: 'sha256:1' }],
  };
  const cases = ['enforced', 'enforced', 'skipped'].map((verdict) =>
    caseResult({ verdict, build }),
  );
  expect(renderSummary(conclude({ startedAt: new Date(0), cases })).split('\n')).toEqual([
    "host:29 (Android's system server on a JVM, not a device)",
    '  build a/b:10',
    '  overlay o.jar (sha256:1)',
    '  2 enforced, 0 violated, 0 mismatch, 0 inconclusive, 0 error, 1 skipped',
    '    1 × a reason',
    'Passed: no new finding in 2 judged cases',
  ]);
});

test('the terminal and the Markdown say how many changes had nothing tested, and why', () => {
  const skip = (spec, code) => caseResult({ spec, verdict: 'skipped', skip: code });
  const cases = [
    caseResult({ spec: 'whole' }),
    ...[caseResult({ spec: 'part' }), skip('part', 'needs-fixture')],
    ...['unobservable', 'needs-device', 'needs-device'].map((code) => skip('mixed', code)),
    skip('device', 'needs-device'),
    caseResult({ spec: 'broken', verdict: 'error' }),
  ];
  const results = conclude({ startedAt: new Date(0), cases });
  const line =
    '3 of 5 changes had nothing tested (only a device can tell: 2; an error, or no success for the control: 1). ' +
    'Tested in full: 1; in part: 1.';
  expect(renderSummary(results)).toContain(line);
  expect(marked.parse(renderMarkdown(results))).toContain(line);
});
