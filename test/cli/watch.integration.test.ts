import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { projectWith } from '../support/project.js';
import { facebookRecord } from '../watch/paper-records.js';
import { KEY, syntheticSite } from '../watch/support.js';

test('init, run --every and diff follow a site', async () => {
  const site = await syntheticSite();
  site.intercept = ({ path }) => (path.endsWith('/posts') ? { body: site.posts } : undefined);
  const { dpc, read, root } = projectWith({});
  const watch = (...args) => dpc(['watch', ...args], { DPC_WATCH_KEY: KEY });
  await watch(
    'init',
    '--system',
    'json',
    '--base-url',
    site.url,
    '--subject',
    'pete',
    'my.watch.yaml',
  );
  writeFileSync(join(root, 'my.watch.yaml'), `${read('my.watch.yaml')}every: 1s\n`);

  const running = watch('run', '--every');
  const logHas = (text) =>
    vi.waitFor(() => expect(read('my.watch-log/pete.jsonl')).toContain(text), 120_000);
  try {
    await logHas('"posts":{"outcome":"visible"');
    site.posts = [];
    await logHas('"posts":{"outcome":"empty"');
  } finally {
    running.kill();
    await running;
  }
  const { stdout, exitCode } = await watch('diff', 'my.watch.yaml', '--json');
  expect(JSON.parse(stdout).changes).toMatchObject([{ field: 'posts', shift: 'less-exposed' }]);
  expect(exitCode).toBe(1);
});

test('--format paper prints the listing and nothing else', async () => {
  const later = facebookRecord(27, { friends: '2, 784', events: '2, 1' });
  const { dpc } = projectWith({
    log: `${facebookRecord(25, { friends: '2, 783' })}[2, 1]\n${later}`,
  });
  const { stdout, stderr, exitCode } = await dpc(
    ['watch', 'diff', 'log', '--format', 'paper', '--minor'],
    {
      TZ: 'Asia/Tokyo',
    },
  );
  expect(stdout).toBe('=====May 25 2012 and May 27 2012=====\nfriends - Old: 2, 783, New: 2, 784');
  expect([stderr, exitCode]).toEqual([expect.stringMatching(/^log:2: /), 2]);
});
