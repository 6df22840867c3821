import { expect, test, vi } from 'vitest';
import { exitStatusOf } from '../../src/watch/diff/diff.js';
import { WatchEngine } from '../../src/watch/expectations/watch-engine.js';
import { startBluesky } from './bluesky-server.js';
import { briefly, watching } from './support.js';

const FOLDER = process.env.DPC_TEST_BLUESKY;

test("Bluesky's own servers, as an account blocks, hides and leaves", async ({ skip }) => {
  skip(!FOLDER, 'DPC_TEST_BLUESKY does not name the folder of its servers; .ci/run installs them');
  const { pds, appView, addUser, settle } = await startBluesky(FOLDER);
  const [pete, roger] = [await addUser('pete'), await addUser('roger')];
  const setProfile = (more) =>
    pete.write('app.bsky.actor.profile', { displayName: 'Pete', ...more }, 'self');
  await setProfile();
  // More than a page.
  const writes = Array.from({ length: 101 }, (_, index) => ({
    $type: 'com.atproto.repo.applyWrites#create',
    collection: 'app.bsky.feed.post',
    value: { text: `post ${index}`, createdAt: new Date(Date.now() - index * 1000).toISOString() },
  }));
  await pete.call('repo.applyWrites', { repo: pete.did, writes });
  const { uri, cid } = await roger.write('app.bsky.feed.post', { text: 'hello' });
  await pete.write('app.bsky.feed.like', { subject: { uri, cid } });
  await roger.write('app.bsky.graph.follow', { subject: pete.did });
  const { password } = await roger.call('server.createAppPassword', { name: 'monitor' });

  const observers = {
    anon: { baseUrl: appView, fields: ['no_unauthenticated', 'feed', 'followers', 'likes'] },
    records: { fields: ['post_records', 'like_records'] },
    roger: { tokenEnv: 'ROGER', login: 'roger.test', fields: ['blocks_observer', 'feed'] },
    pete: { tokenEnv: 'PETE', fields: ['likes', 'like_records'] },
  };
  const hidden = (observer, field) => {
    return { name: field, observer, field, sees: 'nothing', control: 'pete' };
  };
  const settings = { system: 'bluesky', baseUrl: pds, subjects: [pete.did] };
  const watch = watching(
    {
      ...settings,
      observers,
      expect: [hidden('anon', 'likes'), hidden('records', 'like_records')],
    },
    { ROGER: password, PETE: pete.token },
  );
  const pass = () => settle().then(watch.pass);
  const step = async (name, changes) => {
    const diff = await pass();
    expect.soft([briefly(diff), diff.trouble, diff.faults], name).toEqual([changes, [], []]);
  };

  await step('baseline', []);
  expect(
    ['anon', 'records', 'roger', 'pete'].map((observer) => watch.views({ observer })),
  ).toMatchObject([
    { feed: { count: 101 }, followers: { count: 1 }, likes: { reason: 'unsupported' } },
    { post_records: { count: 101 }, like_records: { count: 1 } },
    { feed: { count: 101 } },
    { likes: { count: 1 } },
  ]);
  // The app shows likes to their owner alone, and the PDS to anyone.
  const verdictOf = async (name) =>
    (await new WatchEngine(watch.folder).run(watch.path, name)).verdict;
  expect([await verdictOf('likes'), await verdictOf('like_records')]).toEqual([
    'skipped',
    'violated',
  ]);

  const blocking = (shift) => [
    `anon followers ${shift} major`,
    `roger blocks_observer ${shift} major`,
    `roger feed ${shift} major`,
    `pete likes ${shift} major`,
  ];
  const block = await pete.write('app.bsky.graph.block', { subject: roger.did });
  await step('roger is blocked', blocking('less-exposed'));
  await pete.remove(block);
  await step('roger is let in', blocking('more-exposed'));

  const values = [{ val: '!no-unauthenticated' }];
  await setProfile({ labels: { $type: 'com.atproto.label.defs#selfLabels', values } });
  await step('hidden from the signed-out', ['anon no_unauthenticated less-exposed major']);

  vi.stubEnv('PETE', 'not-a-token');
  const blind = await pass();
  expect([blind.changes, exitStatusOf(blind)]).toEqual([[], 2]);
  expect(blind.trouble).toMatchObject([{ observer: 'pete', reason: 'auth' }]);
  vi.stubEnv('PETE', pete.token);

  await pete.call('server.deactivateAccount', {});
  const gone = await pass();
  expect(briefly(gone)).toEqual(
    expect.arrayContaining(['anon feed less-exposed major', 'roger feed less-exposed major']),
  );
  // Without the profile, the PDS's answer is also that for an account that has moved.
  expect(watch.views({ observer: 'records' }).like_records.outcome).toBe('unknown');
  await pete.call('server.activateAccount');
  expect(briefly(await pass())).toContain('anon feed more-exposed major');

  const mistyped = watching({ ...settings, baseUrl: appView, subjects: ['peet.test'] });
  expect((await mistyped.pass()).faults).toEqual([expect.stringContaining('"peet.test"')]);
  expect(watch.logText()).not.toMatch(new RegExp(`Pete|post 1|${password}|${pete.token}`));
});
