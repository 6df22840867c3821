// The page of a real run of all shipped suites, without the baseline that accepts their findings.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { Gate } from '../../src/gate/gate.js';
import { isJudged, VERDICTS } from '../../src/model/result/verdict.js';
import {
  DESKTOP,
  isOnScreen,
  PHONE,
  reportOf,
  scrollsSideways,
  soon,
  textsOf,
  useBrowser,
} from './browser.js';

const REPORTS = process.env.DPC_TEST_REPORTS;
const LEAK = 'a subscription does not give the ICCID away';

const run = REPORTS && JSON.parse(readFileSync(join(REPORTS, 'results.json'), 'utf8'));
const cases = run?.cases.map((one) =>
  new Gate([]).assess({ ...one, standing: undefined, standingReason: undefined }),
);
const open = useBrowser();

async function openReport(context, options = {}) {
  context.skip(!run, 'needs the reports of all suites: .ci/run sets DPC_TEST_REPORTS');
  const invocation = { variables: { DPC_BASELINE: 'none' }, flags: [] };
  return open(context, await reportOf(cases, undefined, { invocation }), options);
}

describe.each([
  ['a desktop', { viewport: DESKTOP, colorScheme: 'light' }, 'rgb(246, 247, 249)'],
  ['a phone in dark mode', { viewport: PHONE, colorScheme: 'dark' }, 'rgb(16, 19, 23)'],
])('on %s', (_, options, background) => {
  test('the first screen names a finding, and says what was not tested', async (context) => {
    const page = await openReport(context, options);
    expect(await page.evaluate('getComputedStyle(document.body).backgroundColor')).toBe(background);
    expect(await isOnScreen(page.locator('#new a').first())).toBe(true);
    const specs = new Set(cases.map(({ spec }) => spec));
    const tested = new Set(cases.filter((one) => isJudged(one.verdict)).map(({ spec }) => spec));
    expect(await page.locator('#coverage').innerText()).toContain(
      `${specs.size - tested.size} of ${specs.size} changes had nothing tested`,
    );
    expect(await isOnScreen(page.locator('#coverage'))).toBe(true);
    expect(await scrollsSideways(page)).toBe(false);
  });

  test('a finding leads to its case, and to the command that repeats it', async (context) => {
    const page = await openReport(context, options);
    await page.locator('#new a', { hasText: LEAK }).click();
    const opened = page.locator('.case[open]', { hasText: LEAK });
    expect(await opened.locator('.command').innerText()).toMatch(
      /^DPC_TARGET=host:29 DPC_BASELINE=none npx vitest run \S+iccid\.dpc\.yaml:\d+$/,
    );
    expect([await isOnScreen(opened), await scrollsSideways(page)]).toEqual([true, false]);
    await page.reload();
    await soon(() => isOnScreen(opened)).toBe(true);
  });

  test('the last tile leads to its change', async (context) => {
    const page = await openReport(context, options);
    const title = await page.locator('.tile b').last().textContent();
    await page.locator('.tile').last().click();
    const change = page.locator('.change[open]', { hasText: title });
    await soon(() => isOnScreen(change.locator('.case').first())).toBe(true);
  });
});

test("the header's counts and every verdict are filters", async (context) => {
  const page = await openReport(context);
  const shown = () => page.locator('.change[open]:not([hidden]) .case:not([hidden])').count();
  for (const chip of await page.locator('header a.chip').all()) {
    await chip.click();
    const count = parseInt(await chip.innerText());
    await soon(() => page.locator('#count').innerText()).toMatch(`${count} case`);
    expect(await shown()).toBe(count);
  }
  await page.locator('header [aria-current=true]').click();
  await page.locator('#overview').waitFor();
  for (const verdict of VERDICTS) {
    await page.locator('#show').selectOption(verdict);
    expect(await shown()).toBe(cases.filter((one) => one.verdict === verdict).length);
  }
});

test('every case that was not tested has a reason, with what would cover it', async (context) => {
  const page = await openReport(context);
  expect(await page.locator('#coverage').innerText()).toMatch(/only a device can tell: \d+/);
  const counts = (await textsOf(page, '#gaps b')).map((text) => parseInt(text));
  const skipped = cases.filter(({ verdict }) => verdict === 'skipped');
  expect(counts.reduce((sum, count) => sum + count)).toBe(skipped.length);
  expect(await page.locator('#gaps [href$=unexplained]').count()).toBe(0);
  await page.locator('#gaps li', { hasText: 'DPC_TARGET=adb' }).locator('a').click();
  const { length } = skipped.filter(({ skip }) => skip === 'needs-device');
  await soon(() => page.locator('.case:visible').count()).toBe(length);
});

test('only a change that was tested in full has a green tile', async (context) => {
  const page = await openReport(context);
  const shares = (selector) => page.locator(`${selector} .share`).allTextContents();
  const isWhole = (share) => /\b(\d+) of \1 tested/.test(share);
  const green = await shares('.tile.good');
  expect(green.length).toBeGreaterThan(0);
  expect(green.filter((share) => !isWhole(share))).toEqual([]);
  expect(await shares('.tile.none')).toContainEqual(
    expect.stringMatching(/^[1-9]\d* of \d+ tested/),
  );
});

test('a search takes an API however it is written, and shows the leak first', async (context) => {
  const page = await openReport(context);
  const { length } = cases.filter(({ call }) => call.endsWith('.SubscriptionInfo#getIccId()'));
  for (const query of [
    'SubscriptionInfo.getIccId',
    'subscriptioninfo#geticcid()',
    'SubscriptionInfo::getIccId',
    ' android.telephony.SubscriptionInfo.getIccId() ',
    'String id = sub.getIccId();',
    'public String getIccId ()',
    'Landroid/telephony/SubscriptionInfo;->getIccId()Ljava/lang/String;',
    'at android.telephony.SubscriptionInfo.getIccId(SubscriptionInfo.java:412)',
    'https://developer.android.com/reference/android/telephony/SubscriptionInfo#getIccId()',
  ]) {
    await page.locator('#search').fill(query);
    const rows = await textsOf(page, '.case > summary');
    expect([query, rows.length, rows[0]]).toEqual([query, length, expect.stringContaining(LEAK)]);
  }
  expect(await page.locator('#count').innerText()).toMatch(/: 1 new, \d+ enforced$/);
  expect((await textsOf(page, '.matches'))[0]).toMatch(/^1 of \d+ cases?: 1 new$/);
  // Kotlin's property also finds the cases that read it from another call's result.
  await page.locator('#search').fill('subscriptionInfo.iccId');
  expect((await textsOf(page, '.case > summary'))[0]).toContain(LEAK);
  await page.locator('#search').fill('SubscriptionInfo.getNothing()');
  expect(await page.locator('#count').innerText()).toBe('No case');
});

test('a reload keeps the search, the filter and the open case', async (context) => {
  const page = await openReport(context);
  await page.locator('#search').fill('installed packages & leaves');
  await page.locator('#show').selectOption('enforced');
  await page.locator('.case > summary:visible', { hasText: 'leaves it out' }).first().click();
  await page.waitForURL(/case=/);
  const rows = await textsOf(page, '.case > summary');
  await page.reload();
  expect(await page.locator('#search').inputValue()).toBe('installed packages & leaves');
  expect(await page.locator('#show').inputValue()).toBe('enforced');
  expect(await textsOf(page, '.case > summary')).toEqual(rows);
  expect(await textsOf(page, '.case[open] dd > ins')).toContain('QUERY_ALL_PACKAGES');
  // The entry that decides is the control's, among tens of thousands of characters.
  expect(await textsOf(page, '.case[open] .got ins')).toContainEqual(
    expect.stringContaining('dpc.bystander'),
  );
});
