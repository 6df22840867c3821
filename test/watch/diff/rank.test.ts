import { expect, test } from 'vitest';
import { rankOf } from '../../../src/watch/diff/rank.js';
import { diffOf } from '../paper-records.js';

const EMPTY = { outcome: 'empty' };
const TEXT = { outcome: 'visible', digest: 'text' };
const list = (count, more) => ({ outcome: 'visible', count, digest: `of ${count}`, ...more });
const flag = (isOpen) => ({ outcome: 'visible', value: !isOpen, isOpen });

/** The rank of what a stranger sees change, after the owner has looked in each pass. */
async function rank(strangers, owners = [EMPTY, EMPTY]) {
  const lines = [0, 1].flatMap((day) =>
    Object.entries({ owner: owners[day], stranger: strangers[day] }).map(([observer, view]) => {
      const heading = { watchLog: 1, at: `2026-03-0${day + 1}T00:00:00Z`, system: 'json' };
      return JSON.stringify({ ...heading, subject: 'pete', observer, views: { field: view } });
    }),
  );
  return rankOf((await diffOf(lines.join('\n'))).changes.at(-1));
}

test.each([
  ['a text that shows', EMPTY, TEXT, 'leak'],
  ['a flag that opens', flag(false), flag(true), 'leak'],
  ['a list that was refused', { outcome: 'denied' }, list(1, { fresh: 1 }), 'leak'],
  ['an old item, as the list shrinks', list(3), list(2, { revealed: 1 }), 'leak'],
  ['many items at once', EMPTY, list(23), 'leak'],
  ['an item that was claimed, and not listed', { ...EMPTY, total: 1 }, list(1), 'leak'],
  ['a first star', EMPTY, list(1), 'lead'],
  ['three first posts', EMPTY, list(3, { fresh: 3 }), 'lead'],
  ['a text that is cleared', TEXT, EMPTY, 'lead'],
  ['a flag that closes', flag(true), flag(false), 'lead'],
  ['one more post', list(1), list(2, { fresh: 1 }), 'ordinary'],
])('%s', async (_, before, after, expected) => {
  expect(await rank([before, after])).toBe(expected);
});

test('one star is a leak if another observer saw it a pass earlier', async () => {
  expect(await rank([EMPTY, list(1)], [list(1), list(1)])).toBe('leak');
  expect(await rank([EMPTY, list(1)], [EMPTY, list(1)])).toBe('lead');
});
