import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';
import { expect, onTestFinished } from 'vitest';
import { writeTimelines } from '../../../src/watch/timeline/write-timelines.js';
import { executablePath } from '../../support/chromium.js';
import { folderWith } from '../../support/files.js';

/** Writes a log's timeline, and opens its index in Chromium. Any error of a page fails the test. */
export async function openTimeline(log, options) {
  const out = folderWith();
  const diff = await writeTimelines([log], out);
  const browser = await chromium.launch({ executablePath });
  const errors = [];
  onTestFinished(() => browser.close().then(() => expect(errors).toEqual([])));
  const page = await browser.newPage({ offline: true, ...options });
  page.on('pageerror', (error) => errors.push(error.message));
  page.on('console', (message) => errors.push(message.text()));
  await page.goto(pathToFileURL(join(out, 'index.html')).href);
  const texts = async (selector) =>
    (await page.locator(`${selector}:visible`).allInnerTexts()).map((text) =>
      text.replace(/\s+/g, ' '),
    );
  return { page, texts, diff };
}
