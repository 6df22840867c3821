import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { stringify } from 'yaml';
import { notify } from '../../src/watch/notify.js';
import { readWatchFile } from '../../src/watch/watch-file.js';
import { projectWith } from '../support/project.js';
import { proxyTo } from '../support/proxy.js';
import { KEY, serve, syntheticSite, watching } from './support.js';

const APPEND = 'fs.appendFileSync("heard", fs.readFileSync(0) + process.env.ROGER + "\\n")';

/** A site that has been looked at once, with a webhook and a command to tell. */
async function watched() {
  const site = await syntheticSite();
  const hook = await serve(() => ({ status: hook.status, body: '' }));
  const settings = {
    observers: { roger: { tokenEnv: 'ROGER' } },
    notify: { webhookEnv: 'HOOK', command: [process.execPath, '-e', APPEND] },
  };
  const env = { ROGER: 'roger-token', HOOK: `${hook.url}/secret` };
  const watch = watching({ ...site.settings, ...settings }, env);
  const faultsOfPass = async () => {
    const diff = await watch.pass();
    await notify(await readWatchFile(watch.path), diff);
    return diff.faults;
  };
  await faultsOfPass();
  return { site, hook, watch, faultsOfPass };
}

test('a webhook and a command hear of findings only, once, and get no token', async () => {
  const { site, hook, watch, faultsOfPass } = await watched();
  site.follows++;
  expect([await faultsOfPass(), hook.requests]).toEqual([[], []]);
  site.locked = true;
  expect([await faultsOfPass(), await faultsOfPass()]).toEqual([[], []]);
  expect(hook.requests).toMatchObject([{ token: undefined }]);
  const [{ body }] = hook.requests;
  expect(JSON.parse(body).text).toContain('locked: false → true');
  expect(readFileSync(join(watch.folder, 'heard'), 'utf8')).toBe(`${body}undefined\n`);
  hook.close();
  site.locked = false;
  expect(await faultsOfPass()).toEqual([expect.stringMatching(/^The webhook failed: \w+\. The/)]);
});

test('a webhook that fails is told again until it hears, though the change is undone', async () => {
  const { site, hook, watch, faultsOfPass } = await watched();
  hook.status = 502;
  site.locked = true;
  expect(await faultsOfPass()).toEqual([expect.stringContaining('HTTP 502')]);
  rmSync(join(watch.log, '.checkpoints'), { recursive: true });
  hook.status = 200;
  site.locked = false;
  expect([await faultsOfPass(), await faultsOfPass()]).toEqual([[], []]);
  const values = (body) => JSON.parse(body).changes.map(({ after }) => after.value);
  expect(hook.requests.map(({ body }) => values(body))).toEqual([[true], [true, false]]);
  const heard = readFileSync(join(watch.folder, 'heard'), 'utf8').split('undefined\n');
  expect(heard.slice(0, -1).map(values)).toEqual([[true], [false]]);
});

test('a finding whose look never reached the log is told once, and not twice', async () => {
  const { site, hook, watch, faultsOfPass } = await watched();
  const before = watch.logText();
  site.locked = true;
  await watch.pass();
  writeFileSync(join(watch.log, 'pete.jsonl'), before);
  await faultsOfPass();
  expect(JSON.parse(hook.requests[0].body).changes).toHaveLength(1);
});

test('what a killed pass found, the next one prints, and exits with 1', async () => {
  const site = await syntheticSite();
  const observers = { first: {}, second: { tokenEnv: 'ROGER' } };
  const file = stringify({ watch: 1, ...site.settings, subjects: ['pete'], observers });
  const { dpc, root } = projectWith({ 'a.watch.yaml': file });
  const run = () => dpc(['watch', 'run'], { DPC_WATCH_KEY: KEY, ROGER: 'roger-token' });
  await run();
  site.posts.push({ id: 'diary', made: '2009-01-01' });
  const killed = run();
  site.intercept = ({ token }) => void (token && killed.kill('SIGKILL'));
  expect(await killed).toMatchObject({ signal: 'SIGKILL', stdout: '' });
  // Spares the half minute after which the lock would count as stale.
  rmSync(join(root, 'a.watch-log/.lock'), { recursive: true });
  site.intercept = () => undefined;
  site.posts.pop();
  expect(await run()).toMatchObject({
    exitCode: 1,
    stdout: expect.stringContaining('1 old item became visible; found by an earlier pass'),
  });
  expect((await run()).exitCode).toBe(0);
});

test('requests go through HTTP_PROXY', async () => {
  const site = await syntheticSite();
  const proxy = await proxyTo(site.url);
  const file = stringify({ watch: 1, ...site.settings, subjects: ['pete'], observers: { a: {} } });
  const { exitCode, stderr } = await projectWith({ 'a.watch.yaml': file }).dpc(['watch', 'run'], {
    DPC_WATCH_KEY: KEY,
    http_proxy: proxy.url,
    no_proxy: '',
  });
  expect([exitCode, stderr, proxy.tunnels[0]]).toEqual([0, '', new URL(site.url).host]);
});
