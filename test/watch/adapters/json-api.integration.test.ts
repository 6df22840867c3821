import { expect, onTestFinished, test, vi } from 'vitest';
import { exitStatusOf } from '../../../src/watch/diff/diff.js';
import { briefly, oldPost, syntheticSite, watching } from '../support.js';

/** What a pass finds when the site's answer goes from one body to another. */
async function move(field, before, after) {
  const site = await syntheticSite();
  const watch = watching({ ...site.settings, fields: [field] });
  site.intercept = () => ({ body: { id: 1, ...before } });
  await watch.pass();
  site.intercept = () => ({ body: { id: 1, ...after } });
  return watch.pass();
}

const gainOf = (made) =>
  move('posts', { items: [oldPost(1)] }, { items: [oldPost(1), { id: 2, made }] });

test.each([[false], [{ home: null, work: '' }], [[null]]])(
  'a text of %j is empty, so that filling it in is a finding',
  async (email) => {
    expect(briefly(await move('email', { email: null }, { email }))).toEqual([]);
    expect(briefly(await move('email', { email }, { email: 'pete@example.invalid' }))).toEqual([
      'anonymous email more-exposed major',
    ]);
  },
);

test.each(['1577836800', '1577836800.0002', 1577836800e6, '1577836800000000000', '2020-01-01'])(
  'an item of %j is old',
  async (made) => {
    expect((await gainOf(made)).changes).toMatchObject([{ after: { revealed: 1 } }]);
  },
);

test.each([
  ['a day alone', 10],
  ['a time without a zone', 23],
])('a new item with %s is no finding', async (_, length) => {
  vi.stubEnv('TZ', 'Asia/Tokyo');
  vi.useFakeTimers({ toFake: ['Date'], now: Date.parse('2026-03-01T12:00:00Z') });
  onTestFinished(() => void vi.useRealTimers());
  const { changes } = await gainOf(new Date().toISOString().slice(0, length));
  expect(changes).toMatchObject([{ isFinding: false, after: { fresh: 1 } }]);
});

test.each([{ created: '2020-01-01' }, { made: 'yesterday' }])(
  'a list of %j has no dates to find a leak by, which is said',
  async (item) => {
    const diff = await move(
      'posts',
      { items: [{ id: 1, ...item }] },
      { items: [1, 2].map((id) => ({ id, ...item })) },
    );
    expect(diff.faults).toEqual([expect.stringContaining('posts: No item has a date at "made"')]);
    expect([briefly(diff), exitStatusOf(diff)]).toEqual([['anonymous posts more-exposed'], 2]);
  },
);

test('a draft, whose date is null, is still seen', async () => {
  const diff = await move('posts', { items: [] }, { items: [{ id: 1, made: null }] });
  expect(briefly(diff)).toEqual(['anonymous posts more-exposed major']);
});

test('an item that slides into a list that says it goes on is no finding', async () => {
  const page = (...years) => ({
    items: years.map((year) => ({ id: year, made: `${year}-01-01` })),
    has_more: true,
  });
  const { changes } = await move('posts', page(2020, 2019), page(2019, 2018));
  expect(changes).toMatchObject([{ isFinding: false, after: { isPartial: true } }]);
});
