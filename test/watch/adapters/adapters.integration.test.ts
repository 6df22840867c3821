// Each test runs on made-up answers, and on the recordings in ../shared/data/social. What a test
// calls "synthetic" is in neither.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { exitStatusOf } from '../../../src/watch/diff/diff.js';
import { sharedPath } from '../../support/shared.js';
import { briefly, serve, watching } from '../support.js';
import { madeUp } from './made-up-answers.js';

const reasons = ({ trouble }) => trouble.map(({ reason }) => reason);
const ROGER = { observers: { roger: { tokenEnv: 'ROGER' } } };
const TOKEN = { ROGER: 'secret-token' };

function recordings(context) {
  const folder = sharedPath(context, 'data/social');
  const read = (name) => readFileSync(join(folder, name), 'utf8');
  return {
    reply: (name) => ({ ...JSON.parse(read('responses.meta.json'))[name], body: read(name) }),
    facts: {
      facebook: { friends: 99 },
      x: {
        user: 'twitterdev',
        follows: 2038,
        posts: 3639,
        found: 'TwitterUK',
        missing: 'twitterrrrrrr',
      },
      mastodon: { secondPage: '117020580489281910' },
      bluesky: { did: 'did:plc:pyzrhdatvkd6rkwplzabvv6e' },
    },
  };
}

describe.for([
  ['made-up', () => madeUp],
  ['recorded', recordings],
])('on %s answers', ([, open]) => {
  /** `reply` gives an answer with its status and headers, and `facts` are values in the answers. */
  let reply, facts;
  beforeEach((context) => void ({ reply, facts } = open(context)));
  const textOf = (name) => reply(name).body;
  const json = (name) => JSON.parse(textOf(name));

  describe('facebook', () => {
    /** The batch around the bodies is synthetic, as are /me and its permissions. */
    async function graph(edges, more = {}) {
      const permissions =
        'user_friends pages_show_list user_photos user_events user_posts user_likes user_videos'
          .split(' ')
          .map((permission) => ({ permission, status: 'granted' }));
      const state = { edges, permissions: { body: { data: permissions } }, later: {} };
      const server = await serve(({ method, path, body }) => {
        if (path === '/v26.0/me') return { body: { id: '1' } };
        if (path === '/v26.0/me/permissions') return state.permissions;
        if (method === 'GET') return state.later[path.split('/').at(-1)];
        const items = JSON.parse(new URLSearchParams(body).get('batch')).map(({ relative_url }) => {
          const edge = relative_url.replace(/^.*\/|\?limit=100/g, '');
          return edge in state.edges ? state.edges[edge] : { code: 200, body: '{"data":[]}' };
        });
        return { body: items };
      });
      const watch = watching({ system: 'facebook', baseUrl: server.url, ...ROGER, ...more }, TOKEN);
      return Object.assign(state, server, { watch });
    }
    const item = (name, code = 200) => ({ code, body: textOf(`facebook/${name}.json`) });
    const page = (name) => ({ body: textOf(`facebook/${name}.json`) });

    test('reads 13 edges in one batch, pages at home, and reports 28 as unsupported', async () => {
      const edges = { albums: item('albums-p1'), friends: item('friends-summary'), feed: null };
      const site = await graph({ ...edges, photos: item('empty-page-with-next') });
      const none = { body: { data: [] } };
      site.later = {
        albums: page('albums-p2'),
        photos: page('albums-p2'),
        friends: none,
        feed: page('albums-p2'),
      };
      const diff = await site.watch.pass();
      expect(site.watch.views()).toMatchObject({
        albums: { count: 6 },
        friends: { count: 6, total: facts.facebook.friends },
        photos: { count: 3 },
        feed: { count: 3 },
        likes: { outcome: 'empty' },
      });
      expect(Object.keys(site.watch.views())).toHaveLength(41);
      expect(diff.unsupported).toHaveLength(28);
      expect(exitStatusOf(diff)).toBe(0);
      expect(site.requests.filter(({ method }) => method === 'POST')).toHaveLength(1);
      expect(site.requests.map(({ url }) => url).join()).not.toContain('access_token');
    });

    test('tells errors by their codes', async () => {
      const synthetic = (error) => ({ code: 403, body: JSON.stringify({ error }) });
      const site = await graph({ albums: item('albums-p2') }, { fields: ['albums'] });
      await site.watch.pass();
      for (const [answer, reason] of [
        [item('error-190-460', 400), 'auth'],
        [item('error-1-not-transient', 500), 'outage'],
        [item('error-100-missing-permission', 400), 'unexpected'],
        [json('facebook/batch-first-error.json')[0], 'unexpected'],
        [synthetic({ code: 4 }), 'rate'],
        [synthetic({ code: 200 }), 'scope'],
      ]) {
        site.edges.albums = answer;
        const diff = await site.watch.pass();
        expect([diff.changes, reasons(diff)]).toEqual([[], [reason]]);
      }
      site.edges.albums = synthetic({ code: 100, error_subcode: 33 });
      expect(briefly(await site.watch.pass())).toEqual(['roger albums less-exposed major']);
    });

    test.each([
      [
        'has lapsed',
        { body: { data: [{ permission: 'user_photos', status: 'expired' }] } },
        'scope',
      ],
      ['was never requested', { body: { data: [] } }, 'scope'],
      ['cannot be checked', { status: 500, body: { error: { code: 2 } } }, 'outage'],
    ])('takes an empty edge whose permission %s for no answer', async (_, permissions, reason) => {
      const site = await graph({ albums: item('albums-p2') }, { fields: ['albums'] });
      await site.watch.pass();
      Object.assign(site, { edges: {}, permissions });
      const diff = await site.watch.pass();
      expect([diff.changes, reasons(diff)]).toEqual([[], [reason]]);
    });

    test('sees an upload in which nobody is tagged', async () => {
      const site = await graph({}, { fields: ['photos'] });
      await site.watch.pass();
      site.edges['photos&type=uploaded'] = item('albums-p2');
      expect(briefly(await site.watch.pass())).toEqual(['roger photos more-exposed major']);
    });
  });

  describe('x', () => {
    async function api(more = {}) {
      const state = { users: reply('x/v2-users.json'), tweets: reply('x/v2-timeline.json') };
      const server = await serve(({ path }) =>
        path === '/2/users/by' ? state.users : state.tweets,
      );
      const settings = {
        system: 'x',
        baseUrl: server.url,
        subjects: [`@${facts.x.user}`],
        ...ROGER,
      };
      return Object.assign(state, server, { watch: watching({ ...settings, ...more }, TOKEN) });
    }

    test("reads the paper's fields and one smallest page, and sees protection go on and off", async () => {
      const site = await api();
      expect((await site.watch.pass()).unsupported).toEqual(['geo_enabled']);
      expect(site.watch.views()).toMatchObject({
        friends_count: { value: facts.x.follows },
        statuses_count: { value: facts.x.posts },
        protected: { value: false },
        tweets: { count: 5, isPartial: true },
      });
      expect(site.requests).toHaveLength(2);

      // Synthetic: the user with the flag set, and a refusal as the whole answer.
      const open = { users: site.users, tweets: site.tweets };
      site.users = { body: site.users.body.replaceAll('"protected": false', '"protected": true') };
      const refusal = { ...json('x/v2-error-item-not-authorized.json'), section: 'data' };
      site.tweets = { body: { errors: [refusal] } };
      const moves = (shift) => [`roger protected ${shift} major`, `roger tweets ${shift} major`];
      expect(briefly(await site.watch.pass())).toEqual(moves('less-exposed'));
      Object.assign(site, open);
      expect(briefly(await site.watch.pass())).toEqual(moves('more-exposed'));
    });

    test('names a missing subject, and reads the others of the same lookup', async () => {
      const { found, missing } = facts.x;
      const site = await api({ subjects: [found, missing], fields: ['tweets'] });
      site.users = reply('x/v2-200-partial.json');
      const { faults } = await site.watch.pass();
      expect(faults).toEqual([expect.stringContaining(`"${missing}"`)]);
      expect(site.watch.views({ subject: found }).tweets.count).toBe(5);
      expect(site.requests.filter(({ path }) => path === '/2/users/by')).toHaveLength(1);
    });

    test('takes no failure for hiding', async () => {
      const site = await api();
      await site.watch.pass();
      const internal = { value: facts.x.user, type: 'https://api.x.com/2/problems/internal-error' };
      for (const [answer, reason] of [
        [reply('x/v2-401.json'), 'auth'],
        [reply('x/v2-403-client-not-enrolled.json'), 'scope'],
        [reply('x/v2-429.txt'), 'rate'],
        // Synthetic.
        [{ status: 402, body: {} }, 'budget'],
        [{ body: { errors: [internal] } }, 'unexpected'],
      ]) {
        site.users = answer;
        const diff = await site.watch.pass();
        expect([diff.changes, reasons(diff)]).toEqual([[], [reason]]);
      }
    });

    test('takes a synthetic problem that names only a resource for a refusal', async () => {
      const site = await api({ fields: ['protected'] });
      await site.watch.pass();
      const type = 'https://api.x.com/2/problems/resource-unavailable';
      site.users = { body: { errors: [{ type, resource_id: facts.x.user }] } };
      expect(briefly(await site.watch.pass())).toEqual(['roger protected less-exposed major']);
    });

    test('asks nothing that could pass the cap on paid reads', async () => {
      const site = await api({ maxPaidReads: 5 });
      expect((await site.watch.pass()).trouble).toMatchObject([
        { reason: 'budget', fields: ['tweets'] },
      ]);
      expect(site.requests).toHaveLength(1);
    });
  });

  describe('mastodon', () => {
    async function instance(more) {
      const state = {
        lookup: reply('mastodon/account.json'),
        verify_credentials: reply('mastodon/verify-credentials.json'),
        relationships: reply('mastodon/relationship-following.json'),
      };
      const server = await serve(({ path, query }) => {
        const name = path.split('/').at(-1);
        if (name === 'statuses' && !query.has('max_id')) return reply('mastodon/statuses-p1.json');
        if (query.get('max_id') === facts.mastodon.secondPage)
          return reply('mastodon/statuses-p2.json');
        return state[name] ?? reply('mastodon/followers-empty.json');
      });
      const watch = watching({ system: 'mastodon', baseUrl: server.url, ...more }, TOKEN);
      return Object.assign(state, { watch });
    }

    test('pages by the Link header, counts by visibility, and tells hidden from none', async () => {
      const { watch, ...site } = await instance(ROGER);
      await watch.pass();
      const statuses = [1, 2].flatMap((page) => json(`mastodon/statuses-p${page}.json`));
      expect(watch.views()).toMatchObject({
        statuses: { count: 10 },
        statuses_unlisted: { count: statuses.filter((s) => s.visibility === 'unlisted').length },
        statuses_direct: { outcome: 'empty' },
        followers: { outcome: 'empty' },
      });
      site.lookup.body = textOf('mastodon/account-hide-collections.json');
      expect(briefly(await watch.pass())).toContain('roger hide_collections less-exposed major');
      expect(watch.views().followers).toEqual({ outcome: 'denied' });
    });

    test('takes 401 for trouble, with a token or without', async () => {
      const observers = { anonymous: {}, ...ROGER.observers };
      const site = await instance({ observers, fields: ['profile'] });
      await site.watch.pass();
      site.lookup = reply('mastodon/error-401.json');
      site.verify_credentials = reply('mastodon/error-401-localised.json');
      const diff = await site.watch.pass();
      expect([briefly(diff), reasons(diff)]).toEqual([[], ['auth', 'auth']]);
    });
  });

  describe('bluesky', () => {
    /** Synthetic: the session's calls, and the empty page that ends each list. */
    const replay = (step, { path, query, token = 'anon' }) => {
      if (path.endsWith('getSession') && token === 'roger')
        return { body: { did: 'did:plc:roger' } };
      if (query.has('cursor'))
        return { body: { feed: [], followers: [], follows: [], records: [] } };
      return json(`bluesky/${step}.json`).find(
        (entry) =>
          entry.observer === token &&
          entry.path.startsWith(path.replace('com.atproto.server.getSession', '')) &&
          entry.path.endsWith(query.get('collection') ?? ''),
      );
    };

    test('follows a block, a label, bad tokens and a deactivation', async () => {
      let step;
      const { url } = await serve((request) => replay(step, request));
      const fields = 'no_unauthenticated blocks_observer feed followers likes post_records'.split(
        ' ',
      );
      const observers = { anon: { fields: ['followers', 'like_records'] }, ...ROGER.observers };
      const settings = {
        system: 'bluesky',
        baseUrl: url,
        subjects: [facts.bluesky.did],
        observers,
        fields,
      };
      const watch = watching(settings, { ROGER: 'roger' });
      const at = (name) => ((step = name), watch.pass());

      expect(exitStatusOf(await at('01-baseline'))).toBe(0);
      expect(watch.views()).toMatchObject({ feed: { count: 3 }, likes: { reason: 'unsupported' } });
      const block = (shift) => [
        `anon followers ${shift}`,
        `roger blocks_observer ${shift} major`,
        `roger feed ${shift} major`,
        `roger followers ${shift}`,
      ];
      expect(briefly(await at('02-roger-blocked'))).toEqual(block('less-exposed'));
      expect(watch.views().post_records.count).toBe(3);
      expect(briefly(await at('03-unblocked'))).toEqual(block('more-exposed'));
      expect(briefly(await at('04-no-unauthenticated-label'))).toEqual([
        'roger no_unauthenticated less-exposed major',
      ]);
      for (const token of ['invalid', 'expired']) {
        vi.stubEnv('ROGER', token);
        const { changes, trouble } = await at('05-bad-tokens');
        expect(changes).toEqual([]);
        expect(trouble.at(-1)).toMatchObject({ observer: 'roger', reason: 'auth' });
      }
      vi.stubEnv('ROGER', 'roger');
      const { changes } = await at('06-deactivated');
      expect(changes.map(({ after }) => after.outcome)).toEqual(Array(7).fill('denied'));
    });

    test('logs in once with an app password, and renews the session', async () => {
      let valid = 'first';
      const { url, requests } = await serve((request) => {
        const { path, token } = request;
        if (/(create|refresh)Session$/.test(path))
          return { body: { accessJwt: valid, refreshJwt: 'r' } };
        if (token === valid) return replay('01-baseline', { ...request, token: 'roger' });
        return replay('05-bad-tokens', { ...request, token: 'expired' });
      });
      const observers = { roger: { tokenEnv: 'ROGER', login: 'roger.test' } };
      const watch = watching(
        { system: 'bluesky', baseUrl: url, observers, fields: ['feed'] },
        TOKEN,
      );
      await watch.pass();
      valid = 'second';
      expect(exitStatusOf(await watch.pass())).toBe(0);
      expect(requests.filter(({ method }) => method === 'POST')).toMatchObject([
        { token: undefined, body: '{"identifier":"roger.test","password":"secret-token"}' },
        { token: 'r', path: '/xrpc/com.atproto.server.refreshSession' },
      ]);
    });
  });

  test('gitea: a list that needs a token is no trouble and not hidden, and a swap is seen', async () => {
    let step = '02-repo-private';
    const { url } = await serve(({ path }) =>
      json(`gitea/${step}.json`).find((entry) => entry.observer === 'anon' && entry.path === path),
    );
    const watch = watching({
      system: 'forgejo',
      baseUrl: url,
      fields: ['email', 'repos', 'followers'],
    });
    expect(exitStatusOf(await watch.pass())).toBe(0);
    expect(watch.views()).toMatchObject({
      email: { outcome: 'empty' },
      followers: { outcome: 'unknown', reason: 'unsupported' },
    });
    step = '03-swap-same-count';
    expect((await watch.pass()).changes).toMatchObject([
      { field: 'repos', before: { count: 1 }, after: { count: 1 } },
    ]);
  });
});
