import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { exitStatusOf } from '../../../src/watch/diff/diff.js';
import { paperLines } from '../../../src/watch/output/paper.js';
import { FACEBOOK_CONNECTIONS, TWITTER_FIELDS } from '../../../src/watch/paper-fields.js';
import { sharedPath } from '../../support/shared.js';
import { diffOf, facebookRecord } from '../paper-records.js';

const FIRST = facebookRecord(5, { friends: '2, 783', events: '2, 1' });
const SECOND = facebookRecord(7, { friends: '2, 784' });
const CLEAN = FIRST + SECOND;
const LISTING = [
  '=====May 05 2012 and May 07 2012=====',
  'friends - Old: 2, 783, New: 2, 784',
  'events - Old: 2, 1, New: 1, 0',
];

/** Each block of changes in the text must come back from a log that holds its values. */
async function expectBlocksBack(text, count) {
  const blocks = [...text.matchAll(/^=====(.*) and (.*)=====\n((?:\w.*Old.*\n)+)/gm)];
  expect(blocks).toHaveLength(count);
  for (const [block, from, to, body] of blocks) {
    const isTwitter = /^\d/.test(from);
    const lines = [...body.matchAll(/^(\w+).*Old: (.*), New: (.*)/gm)];
    const record = (day, side) => {
      const pairs = (isTwitter ? TWITTER_FIELDS : FACEBOOK_CONNECTIONS).map(
        (field) => `[${lines.find((line) => line[1] === field)?.[side] ?? '1, 0'}]`,
      );
      const clock = `2${side}:00:00 -0400`;
      const time = isTwitter ? `${day} ${clock}` : day.replace(/\d{4}/, `${clock} $&`);
      return `${time}, ["u", ${pairs}]\n`;
    };
    const { changes } = await diffOf(record(from, 2) + record(to, 3));
    expect(paperLines(changes).join('\n')).toBe(block.trim().replaceAll('—', '-'));
  }
}

describe("the paper's own text", () => {
  const paper = (context) => readFileSync(sharedPath(context, 'papers/social-testing.txt'), 'utf8');

  test('Listing 1, with its fences and caption, has one minor change', async (context) => {
    const [listing] = /```\s+Fri Apr 27.*?updates\./s.exec(paper(context));
    const diff = await diffOf(listing);
    expect(paperLines(diff.changes)).toEqual([
      '=====Apr 27 2012 and May 01 2012=====',
      'feed - Old: 2, 19, New: 2, 18',
    ]);
    expect([diff.totals.minor, exitStatusOf(diff)]).toEqual([1, 0]);
    expect(listing).toContain(FACEBOOK_CONNECTIONS.join(', '));
  });

  test('each block of its other listings comes back from a log of its values', async (context) => {
    await expectBlocksBack(paper(context), 22);
  });
});

test("made-up blocks come back in the forms of both of the paper's tools", async () => {
  const blocks = [
    '=====Feb 03 2011 and Feb 09 2011=====',
    'albums - Old: 1, 0, New: 2, 6',
    'videos - Old: 2, 14, New: 0, nil',
    '=====2011-08-30 and 2011-09-02=====',
    'followers_count-Old: 2, 57, New: 2, 61',
    'listed_count-Old: 2, 3, New: 1, 0',
  ];
  await expectBlocksBack(`${blocks.join('\n')}\n`, 2);
});

test.each([
  ['clean', CLEAN],
  ['CRLF and blank lines', CLEAN.replaceAll('\n', '\r\n\r\n')],
  ['wrapped at every space', CLEAN.replaceAll(' ', '\n  ')],
  ['on one line', CLEAN.replaceAll('\n', ' ')],
  ['UTF-16', Buffer.from(`\uFEFF${CLEAN}`, 'utf16le')],
  ['curled quotes and hard spaces', CLEAN.replaceAll('"ann"', '“ann”').replaceAll(' ', '\u00A0')],
  ['in prose', `My log:\n\`\`\`\n${CLEAN}\`\`\`\nAs in [22].`],
  ['out of order', SECOND + FIRST],
])('a log is read when %s', async (_, content) => {
  const { changes, faults, subjects } = await diffOf(content);
  expect([paperLines(changes), faults, subjects]).toEqual([LISTING, [], ['ann']]);
});

test.each([
  ['breaks off', facebookRecord(6).slice(0, 100) + '\n'],
  ['40 pairs', facebookRecord(6).replace('[1, 0], ', '')],
  ['no time', facebookRecord(6).replace('May', 'Mai')],
  ['does not exist', facebookRecord(31).replace('May', 'Jun')],
  ['not a number', facebookRecord(6, { feed: '2, nil' })],
])('a record is named when it %s, and the others count', async (why, damaged) => {
  const { changes, faults } = await diffOf(FIRST + damaged + SECOND);
  expect(paperLines(changes)).toEqual(LISTING);
  expect(faults).toEqual([expect.stringMatching(new RegExp(`a\\.log:2: .*${why}`))]);
});

test('a run in which every field failed is trouble, and no change', async () => {
  const diff = await diffOf(FIRST + facebookRecord(6, {}, 'ann', '0, nil') + SECOND);
  expect(paperLines(diff.changes)).toEqual(LISTING);
  expect(diff.trouble).toMatchObject([{ runs: 1, isOngoing: false }]);
});

test('an error of one field is major, but not called under-sharing', async () => {
  const { changes } = await diffOf(FIRST + FIRST.replace('05', '06').replace('2, 783', '0, nil'));
  expect(changes).toMatchObject([{ shift: 'changed', isMajor: true }]);
  expect(paperLines(changes)[1]).toBe('friends - Old: 2, 783, New: 0, nil');
});

test.each(['', 'Dear diary'])('a file without a record is refused: "%s"', async (content) => {
  await expect(diffOf(content)).rejects.toThrow('Found no record');
});
