import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { load } from 'cheerio';
import { expect, test } from 'vitest';
import { writeTimelines } from '../../../src/watch/timeline/write-timelines.js';
import { folderWith } from '../../support/files.js';
import { facebookRecord } from '../paper-records.js';

test('a timeline has fields by runs, joins quiet runs, and keeps a name as text', async () => {
  const name = '../<img src=x>';
  const folder = folderWith({
    'a.log': [
      ...[1, 2, 3].map((day) => facebookRecord(day, {}, name)),
      facebookRecord(4, {}, name, '0, nil'),
      facebookRecord(5, { links: '2, 23' }, name),
    ].join(''),
  });
  const out = join(folder, 'out');
  await writeTimelines([join(folder, 'a.log')], out);
  const open = (file) => load(readFileSync(join(out, file), 'utf8'));
  const link = open('index.html')('th a');
  expect([link.text(), readdirSync(out)]).toEqual([name, ['index.html', link.attr('href')]]);
  const $ = open(link.attr('href'));
  const links = $('.timeline tr:has(th:contains(links)) td').toArray();
  expect(links.map((cell) => $(cell).text())).toEqual(['empty', '?', '▲ 23']);
  expect([$('thead th').eq(1).text(), $('img').length]).toEqual(['2012-05-03last of 3 runs', 0]);
});
