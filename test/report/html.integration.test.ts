import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';
import { expect, onTestFinished, test } from 'vitest';
import { conclude } from '../../src/report/conclude.js';
import { writeReports } from '../../src/report/write-reports.js';
import { executablePath } from '../support/chromium.js';
import { folderWith } from '../support/files.js';
import { APP, caseResult, observed } from '../support/observations.js';

const HOSTILE = '</script><img src=x onerror="document.title=1"><!-- "\' &amp;';
const PIXEL =
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==';

const build = { kind: 'host', fingerprint: HOSTILE, overlays: [{ path: 'my jar', digest: 'd' }] };
const run = { app: APP, outcome: observed({ returned: HOSTILE }) };
const CASES = [
  caseResult({ spec: 'a.dpc.yaml', title: 'Alarms', release: 13, build }),
  caseResult({ spec: 'w.dpc.yaml', title: 'Wi-Fi', release: 13, verdict: 'skipped' }),
  caseResult({
    spec: 'x.dpc.yaml',
    title: HOSTILE,
    name: HOSTILE,
    verdict: 'violated',
    position: { line: 5 },
    source: { url: 'javascript:alert(1)' },
    probe: { path: 'P.java', maker: 'llm', model: HOSTILE, source: HOSTILE },
    attachments: [{ name: 'screen', path: 'shot.png' }],
    build,
    trial: run,
    control: run,
  }),
];

test('the report works offline and by keyboard, and all text stays text', async ({ skip }) => {
  skip(!executablePath, 'chromium is not on the PATH');
  const folder = folderWith({ 'shot.png': Buffer.from(PIXEL, 'base64') });
  await writeReports(conclude({ startedAt: new Date(0), cases: CASES }), {
    root: folder,
    reports: folder,
  });
  const browser = await chromium.launch({ executablePath });
  onTestFinished(() => browser.close());
  const page = await browser.newPage({ offline: true });
  const troubles = [];
  page.on('console', (message) => troubles.push(message.text()));
  page.on('pageerror', (error) => troubles.push(error.message));
  await page.goto(pathToFileURL(join(folder, 'index.html')).href);
  expect(await page.locator('h1').textContent()).toBe('Failed: 1 new finding');
  expect(await page.locator('.tile.none').textContent()).toContain('1 not tested');

  const opened = page.locator('.change[open] .case');
  await opened.locator('summary').press('Enter');
  await opened.locator('.runs').waitFor();
  expect(await opened.locator('pre').textContent()).toBe(HOSTILE);
  expect(await opened.textContent()).toContain("DPC_OVERLAY='my jar' npx vitest run x.dpc.yaml:5");
  expect(await page.locator('img').evaluateAll((all) => all.map(({ alt }) => alt))).toEqual([
    'screen',
  ]);
  expect(await page.locator('a[href^=javascript]').count()).toBe(0);

  await page.keyboard.press('/');
  await page.keyboard.type('wi-fi');
  expect(await page.locator('.tile:visible b').allTextContents()).toEqual(['Wi-Fi']);
  await page.locator('#search').clear();
  await page.locator('#show').selectOption('enforced');
  await page.locator('.tile:visible').press('Enter');
  expect(await page.locator('.change[open]:visible b').allTextContents()).toEqual(['Alarms']);

  await page.locator('.case:visible', { hasText: 'a case' }).waitFor();

  const background = () => page.evaluate('getComputedStyle(document.body).backgroundColor');
  const light = await background();
  await page.emulateMedia({ colorScheme: 'dark' });
  expect(await background()).not.toBe(light);
  expect(troubles).toEqual([]);
});
