import { join } from 'node:path';
import { beforeEach, expect, test } from 'vitest';
import { executablePath } from '../../support/chromium.js';
import { folderWith } from '../../support/files.js';
import { openTimeline } from './browser.js';
import { busyLog, LONG_NAME, RIGHT_TO_LEFT } from './busy-log.js';

const LEAK = 'email ▲ over-sharing empty → visible, to anonymous 2026-03-06 09:00 UTC+01:00';
const PHONE = { viewport: { width: 375, height: 667 }, colorScheme: 'dark' };

beforeEach(({ skip }) => skip(!executablePath, 'chromium is not on the PATH'));

const open = (log, options) => openTimeline(join(folderWith(busyLog(log)), 'log'), options);

/** Whether the whole element is on the screen, with nothing over it. */
function isInSight(page, selector) {
  return page.locator(selector).evaluate((element) => {
    const { left, top, right, bottom } = element.getBoundingClientRect();
    const corners = [
      [left + 2, top + 2],
      [right - 2, bottom - 2],
    ];
    return corners.every((corner) => element.contains(document.elementFromPoint(...corner)));
  });
}

test.each([
  ['a desktop', {}],
  ['a phone in the dark', PHONE],
])('on %s, the one leak among 22 findings comes first, and alone is red', async (_, options) => {
  const { page, texts, diff } = await open({}, options);
  const fits = () => page.evaluate(() => document.documentElement.scrollWidth <= innerWidth);
  expect(await texts('h1')).toEqual([
    'What others can see: 1 possible leak, and 21 other findings',
  ]);
  expect((await texts('.fresh'))[0]).toMatch(/^Last looked 2026-04-29 09:00 UTC\+02:00/);
  expect(await texts('#leaks li')).toEqual([`user17: ${LEAK}`]);
  expect(await texts('.subjects tr:has(.bad) th')).toEqual(['user17']);
  expect([await isInSight(page, '#leaks li'), await fits()]).toEqual([true, true]);
  // The mistyped name was mended on the fourth day.
  expect([diff.faults, await texts('.warning')]).toEqual([[], []]);

  await page.click('#leaks a');
  await page.waitForLoadState();
  expect(await texts('#leaks li')).toEqual([LEAK]);
  expect(await texts('td.bad')).toEqual(['▲ visible']);
  expect([await isInSight(page, 'td.bad:target'), await fits()]).toEqual([true, true]);
  const colours = await page.$$eval('td.moved', (cells) =>
    cells.map((cell) => getComputedStyle(cell).color),
  );
  const red = await page.$eval('td.bad', (cell) => getComputedStyle(cell).color);
  expect([colours.length > 75, colours.filter((colour) => colour === red).length]).toEqual([
    true,
    1,
  ]);
  expect((await texts('.scroll + p'))[0]).toBe('Times are in UTC+01:00, then UTC+02:00.');

  await page.click('text=All subjects');
  await page.click(`.subjects a:has-text("${LONG_NAME}")`);
  expect(await texts('h1')).toEqual([
    `What others can see of ${LONG_NAME}: 1 finding to look over`,
  ]);
  expect([await texts('.bad:not(.legend *)'), await fits()]).toEqual([[], true]);
});

test('the index can be searched, and a name that is still mistyped marks no other page', async () => {
  const { page, texts } = await open({ typoUntil: 60 });
  const search = (words) => page.fill('#search', words);
  expect(await texts('.warning')).toEqual([expect.stringContaining('"usre00"')]);
  await search('Location 2026-04');
  await page.reload();
  expect(await texts('summary')).toEqual(['Other findings 4 of 21']);
  expect(await texts('#leads a')).toEqual(
    [RIGHT_TO_LEFT, LONG_NAME, 'user47', 'user46'].map((name) => `${name}: location`),
  );
  await search('nobody');
  expect([await texts('.entry'), await texts('#matches')]).toEqual([[], ['0 matches']]);

  await search('usre00');
  expect(await texts('.entry th')).toEqual(['usre00 never found']);
  await search('@user20');
  await page.click('.entry:visible a');
  expect(await texts('h1')).toEqual(['What others can see of user20: no findings']);
  expect(await page.content()).not.toContain('usre00');
});
