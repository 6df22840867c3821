import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { groupBy } from '../../src/common/group-by.js';
import { readResults } from '../../src/files/results-file.js';
import { diffResults } from '../../src/gate/diff-results.js';
import { gainsOf } from '../../src/judge/gains.js';
import { judge } from '../../src/judge/judge.js';
import { folderWith } from '../support/files.js';
import { APP, caseResult, observed, SEEDS, threw } from '../support/observations.js';
import { experiment } from '../targets/harness/support.js';

const ran = (observation, app = APP) =>
  caseResult({ trial: { app, outcome: observed(observation) } });
const REFUSED = threw('java.lang.SecurityException');
const object = (fields) => ({ returned: { type: 'a.B', fields } });

test.each([
  ['less-exposed', { returned: SEEDS.iccid }, { returned: '' }],
  ['more-exposed', REFUSED, { returned: 'data' }],
  ['more-exposed', {}, { effects: [{ kind: 'alarm', detail: '' }] }],
  ['more-exposed', { returned: ['a'] }, { returned: ['a', 'b'] }],
  ['more-exposed', { returned: SEEDS.iccid }, { returned: SEEDS.serial }],
  ['less-exposed', object({ latitude: SEEDS.location }), object({ latitude: 48.9 })],
  ['more-exposed', { rate: 200 }, { rate: 400 }],
  ['same', { rate: 200 }, { rate: 210 }],
  [
    'more-exposed',
    { prompt: { ids: [], gained: ['A'] } },
    { prompt: { ids: [], gained: ['A', 'B'] } },
  ],
  ['more-exposed', REFUSED, { ...REFUSED, repeats: [{ returned: 'data' }] }],
  ['changed', REFUSED, object({ eventCount: 0, isSorted: true })],
  ['changed', REFUSED, { returned: null }],
  ['changed', { returned: null }, { returned: 'unknown' }],
  ['changed', { returned: 'a' }, { returned: 'b' }],
  ['same', REFUSED, { ...REFUSED, thrown: { ...REFUSED.thrown, message: 'uid 10002' } }],
  ['same', object({ time: 1 }), object({ time: 2 })],
  ['not-comparable', { returned: 'data' }, { ...REFUSED, reached: false }],
])('%s: %j, then %j', (shift, before, after) => {
  expect(diffResults([ran(before)], [ran(after)])).toMatchObject([{ who: 'app', shift }]);
});

test.each([
  ['is skipped', [caseResult({ verdict: 'skipped' })]],
  ['is gone', []],
  ['has another app', [ran(REFUSED, { ...APP, targetSdk: 30 })]],
])('a case that %s is not comparable, and never less exposed', (_, after) => {
  expect(diffResults([ran({ returned: 'data' })], after)).toMatchObject([
    { shift: 'not-comparable' },
  ]);
});

test('whatever goes from enforced to violated is more exposed, and has gained something', () => {
  const results = fc
    .sample(experiment, { numRuns: 6000, seed: 14 })
    .flatMap(([asked, trial, control]) => {
      if (trial.kind !== 'observed') return [];
      const run = { app: APP, outcome: trial, gains: gainsOf(asked, trial) };
      return [
        { asked, result: caseResult({ ...asked, ...judge(asked, trial, control), trial: run }) },
      ];
    });
  const withVerdict = (wanted) => results.filter(({ result }) => result.verdict === wanted);
  const violated = groupBy(withVerdict('violated'), ({ asked }) => JSON.stringify(asked));
  const pairs = withVerdict('enforced').flatMap(({ asked, result }) =>
    (violated.get(JSON.stringify(asked)) ?? []).map((after) => [result, after.result]),
  );
  expect(pairs.length).toBeGreaterThan(1000);
  for (const [before, after] of pairs) {
    expect(diffResults([before], [after])[0].shift).toBe('more-exposed');
    // The gains alone show it too, but for a rate that crosses its cap by less than the tolerance.
    if (before.expect.rateAtMost) continue;
    const added = after.trial.gains.filter(
      (gain) => !before.trial.gains.some((old) => isDeepStrictEqual(old, gain)),
    );
    expect(added).not.toEqual([]);
  }
});

test.each([
  ['with no observations', {}, {}],
  ['on other builds', { target: 'a' }, { target: 'b' }],
  ['with an edited app', ran(REFUSED), ran({ returned: 'data' }, { ...APP, targetSdk: 30 })],
])('and so is a case %s', (_, before, after) => {
  const others = [caseResult({ target: 'c' })];
  const differences = diffResults(
    [caseResult(before), ...others],
    [caseResult({ ...after, verdict: 'violated' }), ...others],
  );
  expect(differences[0].shift).toBe('more-exposed');
});

test('a refusal on the way to the call is compared where the spec allows for it', () => {
  const early = {
    ...ran({ ...REFUSED, reached: false }),
    expect: { withheld: true, beforeCall: true },
  };
  expect(diffResults([early], [ran({ returned: 'data' })])).toMatchObject([
    { shift: 'more-exposed' },
  ]);
});

test('the control is compared too', () => {
  const withControl = (returned) => ({ ...ran(REFUSED), control: ran({ returned }).trial });
  expect(diffResults([withControl('data')], [withControl(null)])).toMatchObject([
    { who: 'control', shift: 'less-exposed' },
    { who: 'app', shift: 'same' },
  ]);
});

const WHOLE = JSON.stringify({ format: 1, cases: [ran(REFUSED)] });
const read = (text) => readResults(join(folderWith({ 'results.json': text }), '.'));

test('results are read from their folder, as people save them', async () => {
  expect((await read(`\uFEFF${WHOLE}\r\n`)).cases).toHaveLength(1);
});

test('a skip for a device gets its code in results that have only its prose', async () => {
  const cases = ['the control: needs a device', 'the promise ends'].map((reason) =>
    caseResult({ verdict: 'skipped', reason }),
  );
  const results = await read(JSON.stringify({ format: 1, cases }));
  expect(results.cases.map(({ skip }) => skip)).toEqual(['needs-device', undefined]);
});

test.each([
  [WHOLE.slice(0, -9), /cut short/],
  ['{"format":2}', /format 2.*Upgrade/],
  ['{"format":1,"incomplete":true,"cases":[]}', /incomplete/],
  ['{"numTotalTests":3}', /not a run's results.json: format is missing/],
  ['null', /not a run's results.json/],
])('bad results are named: %s', async (text, message) => {
  await expect(read(text)).rejects.toThrow(message);
});
