import { setTimeout } from 'node:timers/promises';
import { expect, test, vi } from 'vitest';
import { diffLogs } from '../../src/watch/diff/diff-logs.js';
import { exitStatusOf } from '../../src/watch/diff/diff.js';
import { WatchEngine } from '../../src/watch/expectations/watch-engine.js';
import { startGitea } from './gitea-server.js';
import { briefly, watching } from './support.js';

const PROGRAM = process.env.DPC_TEST_GITEA;
const FIELDS = `profile email followers_count repos followers following starred subscriptions orgs
  activity heatmap keys`.split(/\s+/);

test('a real Gitea, as its settings are flipped', async ({ skip }) => {
  skip(!PROGRAM, 'DPC_TEST_GITEA does not name a Gitea program; .ci/run installs one');
  const { url, call, addUser, tokenOf } = await startGitea(PROGRAM);
  const pete = (...args) => call('pete', ...args);
  const setPrivate = (repo, isPrivate) =>
    pete('PATCH', `/repos/pete/${repo}`, { private: isPrivate });
  const hide = (isHidden) =>
    pete('PATCH', '/user/settings', { hide_activity: isHidden, hide_email: isHidden });
  const setVisibility = (visibility) =>
    call('root1', 'PATCH', '/admin/users/pete', { login_name: 'pete', source_id: 0, visibility });
  for (const name of ['photos', 'notes', 'diary']) {
    await pete('POST', '/user/repos', { name, private: name === 'diary' });
  }
  await pete('PUT', '/repos/pete/diary/collaborators/roger', {});
  await pete('PUT', '/user/following/roger');
  await call('roger', 'PUT', '/user/following/pete');
  await pete('PUT', '/user/starred/pete/photos');
  await pete('POST', '/orgs', { username: 'club', visibility: 'public' });
  await pete('PUT', '/orgs/club/public_members/pete');
  await hide(false);
  // An item is old only if it was made more than a second, and a margin, before the last pass.
  await setTimeout(4000);

  const tokens = { ROGER: await tokenOf('roger', 'all'), PETE: await tokenOf('pete', 'all') };
  const observers = { anon: {}, roger: { tokenEnv: 'ROGER' } };
  const server = { system: 'gitea', baseUrl: url };
  const watch = watching({ ...server, observers, fields: FIELDS }, tokens);
  const passes = [];
  const step = async (name, changes) => {
    const diff = await watch.pass();
    passes.push(diff);
    expect.soft(briefly(diff), name).toEqual(changes);
    expect.soft([...diff.trouble, ...diff.faults], name).toEqual([]);
    return diff;
  };
  const ownerAndOthers = watching({
    ...server,
    observers: { ...observers, pete: { tokenEnv: 'PETE' } },
    expect: [
      { name: 'anon', observer: 'anon', field: 'followers', sees: 'nothing' },
      { name: 'roger', observer: 'roger', field: 'followers', sees: 'nothing' },
    ],
  });
  const verdictOf = async (name) =>
    (await new WatchEngine(ownerAndOthers.folder).run(ownerAndOthers.path, name)).verdict;

  await step('baseline', []);
  expect(watch.views({ observer: 'anon' })).toMatchObject({
    email: { outcome: 'empty' },
    repos: { count: 2 },
    followers: { reason: 'unsupported' },
  });
  const webPage = (path) => fetch(`${url}/pete${path}`);
  expect(await (await webPage('?tab=followers')).text()).toContain('href="/roger"');
  expect(await verdictOf('anon')).toBe('skipped');
  expect(watch.views({ observer: 'roger' })).toMatchObject({
    email: { outcome: 'visible' },
    repos: { count: 3 },
    followers: { count: 1 },
    keys: { outcome: 'empty' },
  });

  await setPrivate('photos', true);
  await step('a repository goes private', [
    'anon repos less-exposed',
    'anon activity less-exposed',
    'roger repos less-exposed',
    'roger starred less-exposed major',
    'roger subscriptions less-exposed',
    'roger activity less-exposed',
  ]);
  expect(watch.views({ observer: 'roger' }).repos).toMatchObject({ count: 2, total: 3 });

  await setPrivate('photos', false);
  await setPrivate('notes', true);
  const swap = await step('a swap at the same count', [
    'anon repos more-exposed',
    'anon activity less-exposed major',
    'roger repos more-exposed',
    'roger subscriptions changed',
    'roger activity less-exposed major',
  ]);
  expect(swap.changes[0]).toMatchObject({
    before: { count: 1 },
    after: { count: 1, revealed: 1 },
    isFinding: true,
  });

  await hide(true);
  await step('activity and email are hidden', [
    'anon heatmap less-exposed major',
    'roger email less-exposed major',
    'roger heatmap less-exposed major',
  ]);

  const shutOut = (observer) => [
    `${observer} profile less-exposed major`,
    `${observer} email changed major`,
    `${observer} followers_count less-exposed major`,
    `${observer} repos less-exposed major`,
    `${observer} activity changed major`,
    `${observer} heatmap changed major`,
  ];
  await setVisibility('limited');
  await step('limited to users', shutOut('anon'));
  for (const path of ['?tab=followers', '.keys']) expect((await webPage(path)).status).toBe(404);
  await setVisibility('private');
  await step('private', shutOut('roger'));
  // Gitea still lists a private user's followers to someone who cannot open the profile.
  expect([await verdictOf('anon'), await verdictOf('roger')]).toEqual(['enforced', 'violated']);

  await setVisibility('public');
  await hide(false);
  const letIn = (observer, email) => [
    `${observer} profile more-exposed major`,
    `${observer} email ${email} major`,
    `${observer} followers_count more-exposed major`,
    `${observer} repos more-exposed major`,
    `${observer} activity changed major`,
    `${observer} heatmap more-exposed major`,
  ];
  await step('public again', [...letIn('anon', 'changed'), ...letIn('roger', 'more-exposed')]);

  await pete('PUT', '/user/blocks/roger');
  await step('roger is blocked', [
    'anon followers_count changed',
    'roger followers_count changed',
    'roger repos less-exposed',
    'roger followers less-exposed major',
    'roger following less-exposed major',
  ]);

  const badTokens = { auth: '0'.repeat(40), scope: await tokenOf('roger', 'read:issue') };
  for (const [reason, token] of Object.entries(badTokens)) {
    vi.stubEnv('ROGER', token);
    const diff = await watch.pass();
    expect(diff.changes).toEqual([]);
    expect(diff.trouble).toMatchObject([{ observer: 'roger', reason, fields: FIELDS }]);
    expect(exitStatusOf(diff)).toBe(2);
  }
  vi.stubEnv('ROGER', tokens.ROGER);
  await step('the token is good again', []);

  for (const name of ['ann', 'bob', 'cat']) {
    await addUser(name);
    await call(name, 'PUT', '/user/following/pete');
  }
  await watch.pass().then((diff) => passes.push(diff));
  expect(watch.views({ observer: 'roger' }).followers.count).toBe(3);

  expect((await diffLogs([watch.log])).changes).toMatchObject(
    JSON.parse(JSON.stringify(passes.flatMap(({ changes }) => changes))),
  );
  expect(watch.logText()).not.toMatch(new RegExp(`photos|example|club|${tokens.ROGER}`));
});
