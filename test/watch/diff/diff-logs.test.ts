import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { diffLogs } from '../../../src/watch/diff/diff-logs.js';
import { exitStatusOf } from '../../../src/watch/diff/diff.js';
import { terminalLines } from '../../../src/watch/output/terminal.js';
import { folderWith } from '../../support/files.js';
import { diffOf, facebookRecord } from '../paper-records.js';
import { briefly } from '../support.js';

const FORMAT_1 = join(import.meta.dirname, '../../fixtures/watch/format-1.watch-log');
const TEXT = readFileSync(join(FORMAT_1, 'pete.jsonl'), 'utf8');

test('a log of format 1 still opens', async () => {
  const diff = await diffLogs([FORMAT_1]);
  expect(terminalLines(diff)).toEqual([
    'pete, as anonymous sees it',
    '  2026-03-01 23:30 to 2026-03-02 23:30',
    '    major  over-sharing   locked: true → false (acknowledged: on purpose)',
    '    minor  changed        follows: 140 → 142 (expected +2; acknowledged)',
    '  ! major  over-sharing   posts: denied → the first 2 items (1 old item became visible; 1 new item)',
    '',
    'pete, as roger sees it',
    '  2026-03-01 23:30 to 2026-03-04 23:30',
    '    minor  changed        posts: 2 items (of 3 claimed) → 2 items (other items at the same count)',
    '',
    '2 major and 2 minor changes, in 1 of 1 subject.',
    '1 finding, marked with "!".',
  ]);
  expect(diff).toMatchObject({ faults: [], trouble: [{ observer: 'roger', isOngoing: false }] });
});

test.each([
  ['CRLF, blank lines and a byte-order mark', `\uFEFF${TEXT.replaceAll('\n', '\r\n\r\n')}`],
  ['no last line break', TEXT.trim()],
  ['UTF-16', Buffer.from(`\uFEFF${TEXT}`, 'utf16le')],
])('our log is read with %s', async (_, content) => {
  expect(await diffOf(content)).toEqual(await diffOf(TEXT));
});

test.each([
  ['{"watchLog":1,', 'not JSON'],
  ['null', 'lacks its format'],
  ['{"watchLog":2}', 'Upgrade vitest-dpc'],
  [TEXT.split('\n')[0].replace('"empty"', '"emty"'), 'view of "email" is malformed'],
])('the damaged line %s is named, and the others count', async (line, why) => {
  const diff = await diffOf(`\n${line}\n${TEXT}`, { minor: true });
  expect(diff.faults).toEqual([expect.stringMatching(new RegExp(`a\\.log:2: .*${why}`))]);
  expect([diff.changes.length, exitStatusOf(diff)]).toEqual([2, 2]);
});

test('changes can be selected, and a mistyped name is refused', async () => {
  expect(briefly(await diffOf(TEXT, { observer: 'roger' }))).toEqual(['roger posts changed']);
  expect((await diffOf(TEXT, { major: true })).totals).toMatchObject({ major: 2, minor: 0 });
  await expect(diffOf(TEXT, { subject: 'peet' })).rejects.toThrow('Did you mean pete?');
});

test('a file that goes back in time is named, and turns no change round', async () => {
  const folder = folderWith({
    'a.log': facebookRecord(9, { feed: '2, 5' }),
    'a.log.1': facebookRecord(1),
  });
  expect(await diffLogs([folder])).toMatchObject({
    changes: [],
    faults: [expect.stringContaining('oldest first')],
  });
});

test('records that go back in time within a file are named once', async () => {
  const diff = await diffOf(TEXT + TEXT);
  expect(diff.faults).toEqual([expect.stringContaining('goes back')]);
});

/** Forty subjects, of whom the first gain links on the given days. */
function crowd(days) {
  const records = Array.from({ length: 40 }, (_, index) => {
    const day = days[index];
    const later = facebookRecord(day ?? 2, day ? { links: `2, ${index + 1}` } : {}, `user${index}`);
    return facebookRecord(1, {}, `user${index}`) + later;
  });
  return diffOf(records.join(''));
}

test('one change across many subjects is told once, and a stray one apart', async () => {
  const diff = await crowd([20, 21, 21, 24, 26, 3]);
  expect(diff.platformChanges).toMatchObject([{ field: 'links', gainedSeveral: 4 }]);
  expect(diff.platformChanges[0].subjects).toHaveLength(5);
  expect(terminalLines(diff).filter((line) => line.includes('links'))).toHaveLength(2);
  expect(diff.totals).toMatchObject({
    subjectsChanged: 6,
    percentChanged: 15,
    majorPerSubject: 1,
    runs: { mean: 2, median: 2, deviation: 0 },
  });
});

test('changes that are few, or far apart, are no platform change', async () => {
  expect((await crowd([20, 20, 20])).platformChanges).toEqual([]);
  expect((await crowd([2, 8, 14, 20, 26])).platformChanges).toEqual([]);
});
