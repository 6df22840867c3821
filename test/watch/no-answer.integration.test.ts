// Every server here is synthetic.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { exitStatusOf } from '../../src/watch/diff/diff.js';
import { WatchEngine } from '../../src/watch/expectations/watch-engine.js';
import { briefly, oldPost, serve, SITE_API, syntheticSite, watching } from './support.js';

const OWNER = { pete: { tokenEnv: 'PETE' } };
const TOKEN = { PETE: 'pete-token' };
const DAY = { 'retry-after': '86400' };

/** A site whose address and posts anyone can see, until `answer` stands in for its answers to them. */
async function publicSite(api = SITE_API) {
  const site = await syntheticSite();
  const profile = { body: { email: site.email } };
  site.intercept = ({ path, token }) =>
    token ? undefined : (site.answer?.(path) ?? (path === '/users/pete' ? profile : undefined));
  const fields = ['email', 'posts'];
  const expectations = fields.map((field) => {
    return { name: field, observer: 'anonymous', field, sees: 'nothing' };
  });
  const observers = { anonymous: {}, ...OWNER };
  const watch = watching({ ...site.settings, api, observers, fields, expect: expectations }, TOKEN);
  const engine = new WatchEngine(watch.folder);
  const verdicts = () =>
    Promise.all(fields.map(async (field) => (await engine.run(watch.path, field)).verdict));
  await watch.pass();
  return Object.assign(site, { watch, verdicts });
}

describe('a JSON API', () => {
  test.each([
    [
      '403 with no calls left',
      { status: 403, headers: { 'x-ratelimit-remaining': '0' }, body: {} },
    ],
    ['403 with a time to wait', { status: 403, headers: DAY, body: {} }],
    ['403 that speaks of a limit', { status: 403, body: { message: 'Secondary rate limit' } }],
    ['403 with its words under another key', { status: 403, body: { msg: 'Too many requests' } }],
    ['403 with words alone', { status: 403, body: '"Rate limit exceeded"' }],
    ['403 with a list of errors', { status: 403, body: [{ errorCode: 'QUOTA_EXCEEDED' }] }],
    ['403 with problem details', { status: 403, body: { status: 403, title: 'Throttled' } }],
    ['an empty list that goes on', { body: { items: [], meta: { has_more: true } } }],
    ["a gateway's words", { status: 404, body: { message: 'no Route matched' } }],
    ['a notice', { body: { notice: 'Back at noon' } }],
    ['a notice with blanks', { body: { status: 'maintenance', email: null, items: [] } }],
    ['an error with blanks', { body: { errors: [{ code: 7 }], id: 1, items: [] } }],
    ['an empty object', { body: {} }],
    ['null', { body: 'null' }],
  ])('%s is neither privacy nor a change', async (_, answer) => {
    const site = await publicSite();
    site.answer = (path) => (path === '/me' ? undefined : answer);
    const diff = await site.watch.pass();
    expect([diff.changes, exitStatusOf(diff)]).toEqual([[], 2]);
    expect(await site.verdicts()).toEqual(['error', 'error']);
  });

  test.each([403, 404])('HTTP %i is a refusal only if not every path gets it', async (status) => {
    const site = await publicSite();
    const refusal = { status, body: { message: 'No' } };
    site.answer = () => refusal;
    expect(await site.verdicts()).toEqual(['error', 'error']);
    site.answer = (path) => (path === '/me' ? { status: 401, body: 'Sign in' } : refusal);
    expect(await site.verdicts()).toEqual(['enforced', 'enforced']);
  });

  test('"alive" is the control where whoAmI refuses strangers like a private account', async () => {
    const site = await publicSite({ ...SITE_API, alive: '/health' });
    site.answer = (path) => ({ status: path === '/health' ? 200 : 403, body: {} });
    expect(await site.verdicts()).toEqual(['enforced', 'enforced']);
  });

  test.each([{ id: 7, status: 'doing maintenance' }, { login: 'Pete' }, { locked: true }])(
    'the profile %j hides an address',
    async (body) => {
      const site = await publicSite();
      site.answer = (path) => (path === '/users/pete' ? { body } : undefined);
      expect(briefly(await site.watch.pass())).toEqual(['anonymous email less-exposed major']);
    },
  );

  test("a token's missing scope is no refusal", async () => {
    const site = await syntheticSite();
    const headers = { 'www-authenticate': 'Bearer error="insufficient_scope"' };
    site.intercept = ({ path }) =>
      path.endsWith('/posts') ? { status: 403, headers, body: {} } : undefined;
    const { trouble } = await watching({ ...site.settings, observers: OWNER }, TOKEN).pass();
    expect(trouble).toMatchObject([{ reason: 'scope', fields: ['posts'] }]);
  });

  test('empty pages that go on are no empty list', async () => {
    const site = await syntheticSite();
    const watch = watching({ ...site.settings, fields: ['posts'], maxPages: 1 });
    const headers = { link: '<?page=2>; rel="next"' };
    site.intercept = () => ({ headers, body: { items: [] } });
    expect((await watch.pass()).trouble[0].detail).toContain('raise maxPages');
    site.intercept = () => undefined;
    expect((await watch.pass()).changes).toEqual([]);
  });

  test('a reset in seconds from now is waited for', async () => {
    const site = await syntheticSite();
    let opensAt;
    site.intercept = () =>
      Date.now() < (opensAt ??= Date.now() + 250)
        ? { status: 429, headers: { 'ratelimit-reset': '0.3' }, body: '' }
        : undefined;
    expect((await watching(site.settings).pass()).trouble).toEqual([]);
  });

  test('an answer may start with a byte-order mark, and repeat a key', async () => {
    const site = await syntheticSite();
    site.intercept = () => ({ body: '\uFEFF{"items":[],"items":["é"]}' });
    const watch = watching({ ...site.settings, fields: ['posts'] });
    await watch.pass();
    expect(watch.views().posts.count).toBe(1);
  });

  test('an answer has a size limit', async () => {
    const site = await syntheticSite();
    site.intercept = ({ path }) =>
      path.endsWith('/posts') ? { body: `${' '.repeat(2 ** 24)}{"items":[]}` } : undefined;
    expect((await watching(site.settings).pass()).trouble).toMatchObject([
      { detail: 'the answer is larger than 16 MB', fields: ['posts'] },
    ]);
  });

  test('ids and cursors that a number would round stay exact', async () => {
    const item = (id) => `{"id":${id},"made":"2009-01-01"}`;
    let shown = '9007199254740992';
    const { url, requests } = await serve(({ query }) => ({
      body: query.size ? '{"items":[]}' : `{"items":[${item(shown)}],"more":18014398509481985}`,
    }));
    const posts = { ...SITE_API.fields.posts, next: 'more', nextParameter: 'after' };
    const watch = watching({
      system: 'json',
      baseUrl: url,
      api: { ...SITE_API, fields: { posts } },
    });
    await watch.pass();
    expect(requests.at(-1).query.get('after')).toBe('18014398509481985');
    shown = '9007199254740993';
    expect((await watch.pass()).changes).toMatchObject([{ after: { revealed: 1 } }]);
  });
});

test.each(['gitea', 'mastodon', 'bluesky'])("%s: a gateway's 404 hides nothing", async (system) => {
  const body = { message: 'Not Found', error: 'Not Found' };
  const { url } = await serve(() => ({ status: 404, body }));
  const watch = watching({ system, baseUrl: url, fields: ['profile', 'followers'] });
  const { trouble, faults } = await watch.pass();
  expect([trouble[0].fields, faults]).toEqual([['profile', 'followers'], []]);
});

describe('mastodon', () => {
  async function instance(fields) {
    const state = { account: { id: '1', locked: true, followers_count: 3 }, statuses: [] };
    const { url } = await serve(({ path }) => {
      if (path.endsWith('/verify_credentials')) return { status: 401, body: { error: 'Who?' } };
      if (path.endsWith('/followers')) return { body: [] };
      if (path.endsWith('/statuses')) {
        return { headers: { link: '<?max_id=1>; rel="next"' }, body: state.statuses };
      }
      return state.account ? { body: state.account } : { status: 404, body: { error: 'Gone' } };
    });
    const watch = watching({ system: 'mastodon', baseUrl: url, fields, maxPages: 1 });
    return Object.assign(state, { moves: async () => briefly(await watch.pass()) });
  }

  test('an upgrade brings flags and no change, and a suspension unlocks nothing', async () => {
    const site = await instance(['locked', 'indexable', 'suspended']);
    await site.moves();
    site.account.indexable = true;
    expect(await site.moves()).toEqual([]);
    Object.assign(site.account, { suspended: true, locked: false });
    expect(await site.moves()).toEqual(
      ['locked', 'indexable', 'suspended'].map((flag) => `anonymous ${flag} less-exposed major`),
    );
  });

  test('a count of -1 is hidden, and so is an account that is gone', async () => {
    const site = await instance(['profile', 'followers_count']);
    await site.moves();
    site.account.followers_count = -1;
    expect(await site.moves()).toEqual(['anonymous followers_count less-exposed major']);
    site.account = undefined;
    expect(await site.moves()).toEqual(['anonymous profile less-exposed major']);
  });

  test.each([
    [2016, 'anonymous statuses_private more-exposed'],
    [2019, 'anonymous statuses_private more-exposed major'],
  ])('after pages from 2020 to 2018, a private post of %i is: %s', async (year, move) => {
    const site = await instance(['statuses_private']);
    const post = (id, visibility) => ({ id, visibility, created_at: `${id}-01-01` });
    site.statuses = [post(2020, 'public'), post(2018, 'public')];
    await site.moves();
    site.statuses = [post(2018, 'public'), post(year, 'private')];
    expect(await site.moves()).toEqual([move]);
  });
});

describe('tokenCommand', () => {
  async function withCommand(script, more) {
    const site = await syntheticSite();
    const observers = { roger: { tokenCommand: [process.execPath, '-e', script] } };
    return { site, watch: watching({ ...site.settings, observers, ...more }) };
  }
  const COUNTING = `const n = fs.readFileSync('n', 'utf8') + 'x'; fs.writeFileSync('n', n); console.log(n)`;

  test('gives each pass its token, and a pass of hours another', async () => {
    const subjects = Array.from({ length: 26 }, (_, index) => `user${index}`);
    const { site, watch } = await withCommand(COUNTING, { subjects, fields: ['posts'] });
    writeFileSync(join(watch.folder, 'n'), '');
    site.intercept = () => ({ body: { items: [oldPost(1)] } });
    await watch.pass();
    vi.useFakeTimers({ toFake: ['Date'] });
    site.intercept = ({ path }) => {
      if (path === '/users/user24') vi.advanceTimersByTime(3_600_000);
      return { body: { items: [oldPost(1)] } };
    };
    await watch.pass().finally(() => vi.useRealTimers());
    expect([...new Set(site.requests.map(({ token }) => token))]).toEqual(['x', 'xx', 'xxx']);
  });

  test.each([
    ['console.log("secret"); process.exit(3)', 'tokenCommand failed: exit status 3'],
    ['console.log("secret\\nand more")', 'tokenCommand must print the token alone'],
    ['0', 'tokenCommand must print the token alone'],
  ])('%s is trouble, and nobody looks without the token', async (script, detail) => {
    const { site, watch } = await withCommand(script);
    expect([(await watch.pass()).trouble, site.requests]).toMatchObject([[{ detail }], []]);
  });
});
