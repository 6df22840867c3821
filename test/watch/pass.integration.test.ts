import { appendFileSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { diffLogs } from '../../src/watch/diff/diff-logs.js';
import { exitStatusOf } from '../../src/watch/diff/diff.js';
import { acknowledge } from '../../src/watch/log/acknowledge.js';
import { briefly, newPost, oldPost, serve, SITE_API, syntheticSite, watching } from './support.js';

/** A synthetic site that roger has looked at once. */
async function watched(more = {}, env = {}) {
  const site = await syntheticSite();
  const observers = { roger: { tokenEnv: 'ROGER' } };
  const watch = watching(
    { ...site.settings, observers, ...more },
    { ROGER: 'roger-token', ...env },
  );
  return { site, watch, first: await watch.pass(), file: join(watch.log, 'pete.jsonl') };
}
const onPosts = (answer) => (request) =>
  request.path.endsWith('/posts') ? answer(request) : undefined;

describe('changes', () => {
  test('a new post is no finding, and an old one that shows is, even as the list shrinks', async () => {
    const { site, watch } = await watched();
    site.posts.push(newPost('a'), newPost('b'));
    expect((await watch.pass()).changes).toMatchObject([{ after: { fresh: 2 }, isFinding: false }]);
    site.posts = [oldPost('diary')];
    expect((await watch.pass()).changes).toMatchObject([
      { shift: 'more-exposed', after: { count: 1, revealed: 1 }, isMajor: false, isFinding: true },
    ]);
  });

  test('the order of a list is no change, and other text is one', async () => {
    const { site, watch } = await watched();
    site.posts.push(newPost('a'));
    await watch.pass();
    site.posts.reverse();
    site.email = 'other@example.invalid';
    expect(briefly(await watch.pass())).toEqual(['roger email changed']);
    expect(watch.logText()).not.toMatch(/example|first|roger-token|a key/);
  });

  test('an old item that slides into the pages that are read is not revealed', async () => {
    const { site, watch } = await watched({ maxPages: 1 });
    const dated = (year) => ({ id: year, made: `${year}-01-01` });
    const show = (...years) => {
      const page = {
        headers: { link: '<?page=2>; rel="next"' },
        body: { items: years.map(dated) },
      };
      site.intercept = onPosts(() => page);
      return watch.pass();
    };
    await show(2020, 2018);
    expect((await show(2018, 2016)).changes).toMatchObject([{ isFinding: false }]);
    expect((await show(2018, 2017)).changes).toMatchObject([{ isFinding: true }]);
  });

  test('a list that is empty for a moment is asked for again', async () => {
    const { site, watch } = await watched();
    const hiccups = [{ body: { items: [] } }];
    site.intercept = onPosts(() => hiccups.pop());
    expect([(await watch.pass()).changes, hiccups]).toEqual([[], []]);
  });

  test('a new key is trouble, and no change', async () => {
    const { watch } = await watched();
    vi.stubEnv('DPC_WATCH_KEY', 'another key for the digests');
    expect(await watch.pass()).toMatchObject({
      changes: [],
      faults: [expect.stringMatching(/key/)],
    });
  });

  test('findings can be acknowledged, and a count foretold', async () => {
    const { site, watch } = await watched();
    site.locked = true;
    await watch.pass();
    expect(exitStatusOf(await diffLogs([watch.log]))).toBe(1);
    expect(await acknowledge(watch.log, { field: 'email' })).toBe(0);
    expect(await acknowledge(watch.log, { note: 'on purpose' })).toBe(1);
    expect(exitStatusOf(await diffLogs([watch.log]))).toBe(0);

    for (const [followed, status] of [
      [2, 0],
      [1, 1],
      [0, 1],
    ]) {
      await acknowledge(watch.log, { field: 'follows', by: 2 });
      site.follows += followed;
      expect(exitStatusOf(await watch.pass())).toBe(status);
    }
    expect((await watch.pass()).changes).toEqual([]);
    await expect(acknowledge(watch.log, { field: 'email', by: 1 })).rejects.toThrow('no count');
  });

  test('a count that moves as foretold hides no old item that became visible', async () => {
    const { site, watch } = await watched();
    await acknowledge(watch.log, { field: 'posts', by: 1 });
    site.posts.push(oldPost('diary'));
    expect(exitStatusOf(await watch.pass())).toBe(1);
    expect(exitStatusOf(await diffLogs([watch.log]))).toBe(1);
  });
});

describe('could not ask', () => {
  test.each([
    ['an outage', { status: 503, body: 'down' }, 'outage'],
    ['a login page', { body: '<html>' }, 'unexpected'],
    ["a proxy's 404", { status: 404, body: '<html>' }, 'unexpected'],
    ['another shape', { body: { error: 'roger-token is bad' } }, 'unexpected'],
    ['throttling', { status: 429, headers: { 'retry-after': '86400' }, body: '' }, 'rate'],
  ])('%s is trouble, and the next answer is compared with the last', async (_, answer, reason) => {
    const { site, watch } = await watched();
    site.intercept = onPosts(() => answer);
    const diff = await watch.pass();
    expect([diff.changes, diff.trouble[0].reason, exitStatusOf(diff)]).toEqual([[], reason, 2]);
    expect(watch.logText()).not.toContain('roger-token');
    Object.assign(site, { posts: [], intercept: () => undefined });
    expect((await watch.pass()).changes).toMatchObject([
      { field: 'posts', from: watch.looks()[0].at },
    ]);
  });

  test('a short throttle is waited out', async () => {
    const { site, watch } = await watched();
    const throttles = [{ status: 429, headers: { 'retry-after': '0' }, body: '' }];
    site.intercept = onPosts(() => throttles.pop());
    expect(exitStatusOf(await watch.pass())).toBe(0);
  });

  test('a refusal of page 2 is no answer', async () => {
    const { site, watch } = await watched();
    const first = { headers: { link: '<?page=2>; rel="next"' }, body: { items: [] } };
    site.intercept = onPosts(({ query }) =>
      query.has('page') ? { status: 404, body: {} } : first,
    );
    expect(await watch.pass()).toMatchObject({ changes: [], trouble: [{ fields: ['posts'] }] });
  });

  test('a token that is revoked during the pass hides nothing', async () => {
    const { site, watch } = await watched();
    site.intercept = ({ path }) => void (path === '/me' && (site.tokens = []));
    expect(await watch.pass()).toMatchObject({ changes: [], trouble: [{ reason: 'auth' }] });
  });

  test('a server that is down is named', async () => {
    const { site, watch } = await watched();
    site.close();
    expect((await watch.pass()).trouble[0].detail).toMatch(/^cannot reach 127\.0\.0\.1/);
  });

  test('neither a redirect nor a next page takes the token to another origin', async () => {
    const { site, watch } = await watched();
    const other = await serve(() => ({ body: { items: [] } }));
    for (const answer of [
      { status: 302, headers: { location: other.url }, body: '' },
      { headers: { link: `<${other.url}>; rel="next"` }, body: { items: [] } },
    ]) {
      site.intercept = onPosts(() => answer);
      expect((await watch.pass()).trouble[0].detail).toContain('another origin');
    }
    expect(other.requests).toEqual([]);
  });

  test('a mistyped field, an unknown subject and a missing token leave the rest', async () => {
    const observers = { anonymous: {}, ann: { tokenEnv: 'UNSET_TOKEN' } };
    const { first, watch } = await watched({
      observers,
      subjects: ['peet', 'pete'],
      fields: ['post', 'posts'],
    });
    expect(first.faults).toEqual([
      expect.stringMatching(/a\.watch\.yaml:\d+:\d+: Unknown field "post"\. Did you mean posts\?/),
      expect.stringContaining('"peet"'),
    ]);
    expect(first.trouble[0].detail).toBe('UNSET_TOKEN is not set');
    expect(watch.views({ subject: 'pete', observer: 'anonymous' }).posts.count).toBe(1);
  });
});

test('a JSON API may page by a cursor, and take its token in any header', async () => {
  const { url, requests } = await serve(({ query }) => ({
    body: query.has('after') ? { items: ['c'] } : { items: ['a', 'b'], more: 'b' },
  }));
  const posts = { path: '/posts', at: 'items', next: 'more', nextParameter: 'after' };
  const api = { ...SITE_API, tokenHeader: 'X-Key', tokenPrefix: '', fields: { posts } };
  const observers = { roger: { tokenEnv: 'ROGER' } };
  const watch = watching({ system: 'json', baseUrl: url, api, observers }, { ROGER: 'k\r\n' });
  await watch.pass();
  expect([watch.views().posts.count, requests[0].headers['x-key']]).toEqual([3, 'k']);
});

describe('the log', () => {
  test('loses nothing to a crash in mid-write', async () => {
    const { site, watch, file } = await watched();
    appendFileSync(file, watch.logText().slice(0, 90));
    site.locked = true;
    expect(briefly(await watch.pass())).toEqual(['roger locked less-exposed major']);
    expect(await diffLogs([watch.log])).toMatchObject({ faults: [], totals: { major: 1 } });
  });

  test('has a file of its own for each name, however long', async () => {
    const subjects = [41, 60, 61].map((length) => 'ж'.repeat(length));
    const { watch } = await watched({ subjects });
    await watch.pass();
    expect(await diffLogs([watch.log])).toMatchObject({
      totals: { subjects: 3, runs: { min: 2 } },
    });
    expect(readdirSync(watch.log)).toContain(`${encodeURIComponent(subjects[0])}.jsonl`);
  });

  test('takes passes that start at once in turn', async () => {
    const { site, watch } = await watched();
    site.locked = true;
    const diffs = await Promise.all([watch.pass(), watch.pass(), watch.pass()]);
    expect(diffs.flatMap(briefly)).toEqual(['roger locked less-exposed major']);
    expect(watch.looks()).toHaveLength(4);
  });

  test('is read by a pass only from its checkpoint on, and in full without one', async () => {
    const { site, watch, file } = await watched();
    for (let pass = 0; pass < 15; pass++) await watch.pass();
    writeFileSync(file, readFileSync(file, 'utf8').replace('{', '?'));
    expect((await watch.pass()).faults).toEqual([]);
    rmSync(join(watch.log, '.checkpoints'), { recursive: true });
    site.posts.push(oldPost('diary'));
    expect(await watch.pass()).toMatchObject({
      faults: [expect.stringContaining('pete.jsonl:1:')],
      changes: [{ after: { revealed: 1 } }],
    });
  });
});
