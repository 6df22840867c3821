// Ways in which other runners lose tests without a word.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { importResults } from '../../../src/handoff/import-results.js';
import { InstrumentParser } from '../../../src/targets/adb/instrument/parser.js';
import { planTests } from '../../../src/targets/harness/plan-tests.js';
import { deviceData } from '../../support/device-data.js';
import { folderWith } from '../../support/files.js';
import { reported, result, status } from '../../support/transcripts.js';
import { bundleCase } from '../harness/support.js';
import { ENFORCED, error, junitOf } from './endings.js';
import { scriptedLab } from './scripted-lab.js';

const NULL_POINTER = 'java.lang.NullPointerException: made up';
const ofNine = (index) => ({ current: index + 1, numtests: 9 });
const MADE_UP = {
  atOnce:
    status(1, { class: 'a.B', test: 't0', current: 1, numtests: 8 }) +
    result(0, { shortMsg: 'java.lang.NullPointerException', longMsg: NULL_POINTER }),
  afterEight:
    Array.from({ length: 8 }, (_, index) => reported(`t${index}`, 0, ofNine(index))).join('') +
    reported('t8', -2, { ...ofNine(8), stack: NULL_POINTER }) +
    result(0, { shortMsg: 'Process crashed.' }),
};
const RECORDED = { atOnce: 'composer-app-crash', afterEight: 'adam-log_8' };

describe.for([
  ['made up', (crash) => Buffer.from(MADE_UP[crash])],
  [
    'as other runners recorded it',
    (crash, context) => deviceData(context).read(`instrument/${RECORDED[crash]}.txt`),
  ],
])('a crash, %s,', ([, outputOf]) => {
  const namesOf = (count) => Array.from({ length: count }, (_, index) => `t${index}`);

  /** What `dpc import` makes of a runner that ran its whole plan as one instrumentation. */
  function asOneRun(transcript, unreported = []) {
    const { tests, faults } = new InstrumentParser().write(transcript).end();
    const reports = tests.map((one) => ({
      id: `${one.class}#${one.name}`,
      status: one.status === 'passed' ? 'passed' : 'failed',
      text: one.stack ?? '',
    }));
    const planned = [...reports.map(({ id }) => id), ...unreported].map((id) => ({
      id,
      spec: 'a',
      name: id,
      call: '',
    }));
    return { faults, cases: importResults(planned as never, reports as never).cases };
  }

  test('in other words than "Process crashed" loses none of 8 planned tests', async (context) => {
    const out = outputOf('atOnce', context);
    const [first, ...rest] = namesOf(8);
    const { faults, cases } = asOneRun(out, rest);
    expect(faults.join()).toContain('NullPointerException');
    expect(cases).toMatchObject([
      error(/./),
      ...rest.map(() => error(/the reports lack its test/)),
    ]);

    const tests = Object.fromEntries(rest.map((name) => [name, {}]));
    const lab = await scriptedLab(context, { [first]: { reply: { out } }, ...tests });
    const runs = [];
    for (const name of namesOf(8)) runs.push(await lab.run(name));
    expect(runs).toMatchObject([error(/NullPointerException/), ...rest.map(() => ENFORCED)]);
  });

  test('after 8 passes leaves XML with those, the crashed test and the fault of the run', async (context) => {
    const { faults, cases } = asOneRun(outputOf('afterEight', context));
    expect(cases).toMatchObject([...Array(8).fill(ENFORCED), error(/NullPointerException/)]);
    const { text, totals } = await junitOf(cases, faults);
    expect(totals).toMatchObject({ tests: '10', errors: '2' });
    expect(text).toContain('Process crashed');
  });
});

test('a spec and a case with names of 300 characters get a short test, which must report', async (context) => {
  const name = 'long name '.repeat(30);
  const spec = { path: `${name}.dpc.yaml`, file: '', spec: { title: name, release: 10 } };
  const cases = [`${name}1`, `${name}2`].map((one) => bundleCase({ name: one }));
  const work = await planTests([{ ...spec, cases }], { probeTimeoutMs: 1000 });
  const [kept, dropped] = work.cases.map(({ test }) => test.id);
  // Orchestrator names a file after each test.
  for (const id of [kept, dropped]) writeFileSync(join(folderWith(), `${id}.txt`), '');
  expect(kept).toMatch(/^[\w.]{1,70}#\w{1,60}$/);
  const lab = await scriptedLab(context, {
    kept: { id: kept },
    dropped: { id: dropped, reply: { out: result() } },
  });
  expect([await lab.run('kept'), await lab.run('dropped')]).toMatchObject([
    ENFORCED,
    error(/ran no test in place of/),
  ]);
});
