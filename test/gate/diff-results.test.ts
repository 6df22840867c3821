import { join } from 'node:path';
import { expect, test } from 'vitest';
import { diffResults } from '../../src/gate/diff-results.js';
import { readResults } from '../../src/model/results-file.js';
import { folderWith } from '../support/files.js';
import { APP, caseResult, observed, SEEDS, threw } from '../support/observations.js';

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

test.each([
  [WHOLE.slice(0, -9), /cut short/],
  ['{"format":2}', /format 2.*Upgrade/],
  ['{"format":1,"incomplete":true,"cases":[]}', /incomplete/],
  ['{"numTotalTests":3}', /not a run's results.json: format is missing/],
  ['null', /not a run's results.json/],
])('bad results are named: %s', async (text, message) => {
  await expect(read(text)).rejects.toThrow(message);
});
