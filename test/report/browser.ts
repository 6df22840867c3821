import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';
import { afterAll, expect, onTestFinished } from 'vitest';
import { conclude } from '../../src/report/conclude.js';
import { writeReports } from '../../src/report/write-reports.js';
import { executablePath } from '../support/chromium.js';
import { folderWith } from '../support/files.js';

export const DESKTOP = { width: 1280, height: 720 };
export const PHONE = { width: 375, height: 667 };

/** Gives a function that opens a file offline. The test fails if the page logs or throws anything. */
export function useBrowser() {
  let browser;
  afterAll(async () => (await browser)?.close());
  return async ({ skip }, file, { hash = '', ...options } = {}) => {
    skip(!executablePath, 'chromium is not on the PATH');
    browser ??= chromium.launch({ executablePath });
    const page = await (await browser).newPage({ offline: true, viewport: DESKTOP, ...options });
    const troubles = [];
    page.on('console', (message) => troubles.push(message.text()));
    page.on('pageerror', (error) => troubles.push(error.message));
    onTestFinished(async () => {
      await page.close();
      expect(troubles).toEqual([]);
    });
    await page.goto(pathToFileURL(file).href + hash);
    return page;
  };
}

/** Writes the reports of a run of these cases, and gives the page's path. */
export async function reportOf(cases, folder = folderWith(), run = {}) {
  const results = conclude({ startedAt: new Date(0), cases, ...run });
  await writeReports(results, { root: folder, reports: folder });
  return join(folder, 'index.html');
}

export const textsOf = (page, selector) => page.locator(`${selector}:visible`).allInnerTexts();

export async function isOnScreen(locator) {
  const { x, y, width } = await locator.boundingBox();
  const screen = locator.page().viewportSize();
  return y >= 0 && y + 20 <= screen.height && x >= 0 && x + width <= screen.width;
}

export const scrollsSideways = (page) =>
  page.evaluate('document.documentElement.scrollWidth > innerWidth');

/** `expect.poll` gives up after a second, which a busy machine can take for one frame. */
export const soon = (read) => expect.poll(read, { timeout: 30_000 });
