import { expect, test } from 'vitest';
import { exitStatusOf } from '../../../src/watch/diff/diff.js';
import { executablePath } from '../../support/chromium.js';
import { startGitea } from '../gitea-server.js';
import { briefly, serve, watching } from '../support.js';
import { openTimeline } from './browser.js';

const PROGRAM = process.env.DPC_TEST_GITEA;
const OUTAGES = [
  { status: 502, body: '<h1>Bad Gateway</h1>' },
  { status: 404, body: { message: 'Not Found' } },
  { status: 403, body: { message: 'Forbidden' } },
  { status: 200, body: { message: 'Back soon' } },
];

test('the timeline of a real Gitea, behind a proxy that goes down', async ({ skip }) => {
  skip(!PROGRAM, 'DPC_TEST_GITEA does not name a Gitea program; .ci/run installs one');
  skip(!executablePath, 'chromium is not on the PATH');
  const gitea = await startGitea(PROGRAM);
  let outage;
  const proxy = await serve(async ({ url, headers: { authorization } }) => {
    if (outage) return outage;
    const answer = await fetch(gitea.url + url, { headers: authorization && { authorization } });
    const headers = Object.fromEntries(answer.headers);
    return { status: answer.status, headers, body: await answer.text() };
  });
  const pete = (...args) => gitea.call('pete', ...args);
  await pete('PATCH', '/user/settings', { hide_email: true, location: 'Leeds' });
  await gitea.call('roger', 'POST', '/user/repos', { name: 'photos' });
  const observers = {
    anonymous: { fields: ['location', 'repos', 'followers'] },
    roger: { tokenEnv: 'ROGER', fields: ['email', 'starred'] },
  };
  const watch = watching(
    { system: 'gitea', baseUrl: proxy.url, observers },
    { ROGER: await gitea.tokenOf('roger', 'all') },
  );
  const blindPass = async () => {
    const diff = await watch.pass();
    expect([diff.changes, diff.faults, exitStatusOf(diff)]).toEqual([[], [], 2]);
  };

  expect(exitStatusOf(await watch.pass())).toBe(0);
  await pete('PATCH', '/user/settings', { hide_email: false, location: '' });
  await pete('PUT', '/user/starred/roger/photos');
  for (outage of OUTAGES) await blindPass();
  outage = undefined;
  expect(briefly(await watch.pass())).toHaveLength(3);
  proxy.close();
  await blindPass();

  const { page, texts } = await openTimeline(watch.log);
  expect([await texts('#leaks a'), await texts('#leads a')]).toEqual([
    ['pete: email'],
    ['pete: location', 'pete: starred'],
  ]);
  await page.click('#leaks a');
  expect(await texts('.fresh')).toEqual([expect.stringContaining('Last had an answer')]);
  expect(await texts('.warning')).toContainEqual(expect.stringContaining('cannot reach 127.0.0.1'));
  expect(await texts('tr:has(th:text-is("email")) td')).toEqual(['empty', '?', '▲ visible', '?']);
  expect(await texts('#trouble + ul li')).toContainEqual(expect.stringMatching(/502.*now over/));
});
