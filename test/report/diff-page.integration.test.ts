import { existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { APP, caseResult, observed, SEEDS, threw } from '../support/observations.js';
import { projectWith } from '../support/project.js';
import { PHONE, reportOf, scrollsSideways, textsOf, useBrowser } from './browser.js';

const run = (observation) => ({ app: APP, outcome: observed(observation) });
const SEEN = run({ returned: SEEDS.serial });
const HELD = { trial: run(threw('java.lang.SecurityException')), control: SEEN };
const LEAKED = { verdict: 'violated', trial: SEEN, control: SEEN };
const SKIPPED = { verdict: 'skipped' };
const STORIES = {
  broke: [HELD, { ...LEAKED, standing: 'known' }],
  stayed: [LEAKED, LEAKED],
  mended: [LEAKED, HELD],
  held: [HELD, HELD],
  skipped: [LEAKED, SKIPPED],
  deleted: [LEAKED, undefined],
  edited: [LEAKED, { ...LEAKED, verdict: 'enforced', expect: { allowed: true } }],
  began: [SKIPPED, HELD],
  never: [SKIPPED, SKIPPED],
};

const open = useBrowser();

async function twoRuns() {
  const project = projectWith({ 'new/logcat.txt': 'a log' });
  const attachments = [{ name: 'logcat.txt', path: 'logcat.txt' }];
  for (const [at, folder] of ['old', 'new'].entries()) {
    const cases = Object.entries(STORIES).flatMap(([name, story]) =>
      story[at] ? caseResult({ name, target: `host:${29 + at}`, attachments, ...story[at] }) : [],
    );
    await reportOf(cases, join(project.root, folder));
  }
  return project;
}

test('dpc diff writes a page of what is new, unchanged and fixed, across API levels', async (context) => {
  const project = await twoRuns();
  const { exitCode, stdout } = await project.dpc(['diff', 'old', 'new', '--out', 'pages/a.html']);
  expect([exitCode, stdout.split('\n').at(-1)]).toEqual([1, 'Page: pages/a.html']);
  const page = await open(context, join(project.root, 'pages/a.html'), { viewport: PHONE });
  expect(await page.locator('h1').innerText()).toBe('Worse: 1 new finding, 1 case more exposed');
  const named = (id) => textsOf(page, `#${id} li > a > bdi`);
  expect(await Promise.all(['new', 'unchanged', 'fixed', 'lost'].map(named))).toEqual([
    ['broke'],
    ['stayed'],
    ['mended'],
    ['skipped', 'deleted', 'edited'],
  ]);
  expect((await textsOf(page, 'header .chip')).slice(-3)).toEqual([
    '1 newly tested',
    '1 the same',
    '1 not comparable',
  ]);

  await page.locator('#new a').click();
  await page.locator('.runs').first().waitFor();
  expect((await textsOf(page, '.got')).slice(0, 2)).toEqual([
    'threw SecurityException: no',
    `returned "${SEEDS.serial}"`,
  ]);
  expect(await scrollsSideways(page)).toBe(false);
  await page.getByRole('link', { name: 'logcat.txt' }).click();
  await page.waitForURL(/\/new\/logcat\.txt$/);
});

test('the page goes beside the later results, and the answer does not hang on it', async () => {
  const project = await twoRuns();
  const { stdout } = await project.dpc(['diff', 'old', 'new/results.json', '--json']);
  expect(Object.keys(JSON.parse(stdout))).toEqual(['differences']);
  expect(existsSync(join(project.root, 'new/diff.html'))).toBe(true);

  mkdirSync(join(project.root, 'old/diff.html'));
  const blocked = await project.dpc(['diff', 'old', 'old']);
  expect([blocked.exitCode, blocked.stderr]).toEqual([0, expect.stringContaining('Cannot write')]);
  const misnamed = await project.dpc(['diff', 'old', 'new', '--out', 'new/results.json']);
  expect([misnamed.exitCode, misnamed.stderr]).toEqual([2, expect.stringContaining('.html')]);
});

async function compare(context, before, after, laterRun = {}) {
  const project = projectWith({});
  const casesOf = (one) => [caseResult({ name: 'other', ...HELD }), caseResult(one)];
  await reportOf(casesOf(before), join(project.root, 'old'));
  await reportOf(casesOf(after), join(project.root, 'new'), laterRun);
  const { exitCode, stderr } = await project.dpc(['diff', 'old', 'new']);
  return { exitCode, stderr, page: await open(context, join(project.root, 'new/diff.html')) };
}

test.for([
  ['a fault', HELD, HELD, { faults: ['The baseline is broken.'] }, 'The baseline is broken.'],
  ['a skip that became an error', SKIPPED, { verdict: 'error' }, {}, '1 case could not be judged'],
])('a later run that failed by %s is not green', async ([, before, after, later, why], context) => {
  const { exitCode, stderr, page } = await compare(context, before, after, later);
  expect([exitCode, stderr]).toEqual([0, expect.stringMatching(`^The later run .*${why}`)]);
  expect(await page.locator('header.warn').innerText()).toMatch(RegExp(`run failed[^]*${why}`));
});

test('two runs that passed alike are green', async (context) => {
  const { stderr, page } = await compare(context, HELD, HELD);
  expect([stderr, await page.locator('header.good').count()]).toEqual(['', 1]);
});

const WIDER = { ...LEAKED, trial: run({ returned: `${SEEDS.serial} ${SEEDS.iccid}` }) };
const CLOSED = { ...HELD, verdict: 'mismatch' };

test.for([
  ['grows', LEAKED, WIDER, /^Worse: 1 case more/, 'more exposed, still a finding'],
  ['closes to a mismatch', LEAKED, CLOSED, /^No new finding/, 'still a finding, less exposed'],
  ['opens from a mismatch', CLOSED, LEAKED, /^Worse: 1 new/, 'new, more exposed'],
])('a leak that %s is counted as such', async ([, before, after, headline, label], context) => {
  const { page } = await compare(context, before, after);
  expect(await page.locator('h1').innerText()).toMatch(headline);
  expect([...new Set(await textsOf(page, '.named .chip'))]).toEqual([label]);
});

test("the filter has the later run's verdicts", async (context) => {
  const { page } = await compare(context, LEAKED, CLOSED);
  await page.locator('#show').selectOption('mismatch');
  expect(await page.locator('#count').innerText()).toMatch(/^1 case/);
  await page.locator('#show').selectOption('violated');
  expect(await page.locator('#count').innerText()).toBe('No case');
});
