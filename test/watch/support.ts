import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { onTestFinished, vi } from 'vitest';
import { stringify } from 'yaml';
import { runPass } from '../../src/watch/pass.js';
import { readWatchFile } from '../../src/watch/watch-file.js';
import { folderWith } from '../support/files.js';

export const KEY = 'a key that only tests use';

/** A server on loopback. `answer` gives `{ status, headers, body }`; a body is text or JSON. */
export async function serve(answer) {
  const requests = [];
  const server = createServer(async (incoming, outgoing) => {
    const { pathname: path, searchParams: query } = new URL(incoming.url, 'http://127.0.0.1');
    const token = incoming.headers.authorization?.split(' ')[1];
    const { url, method, headers } = incoming;
    const request = { url, method, headers, path, query, token, body: await text(incoming) };
    requests.push(request);
    const reply = (await answer(request)) ?? { status: 404, body: { message: 'not found' } };
    outgoing.writeHead(reply.status ?? 200, reply.headers);
    outgoing.end(typeof reply.body === 'string' ? reply.body : JSON.stringify(reply.body));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const close = () => void server.close().closeAllConnections();
  onTestFinished(close);
  return { url: `http://127.0.0.1:${server.address().port}`, requests, close };
}

/** A watch file on disk. It refuses any server but one on loopback. */
export function watching(data, env = {}) {
  if (!data.baseUrl?.startsWith('http://127.0.0.1:')) throw new Error('Set a loopback baseUrl.');
  for (const [name, value] of Object.entries({ DPC_WATCH_KEY: KEY, ...env })) {
    vi.stubEnv(name, value);
  }
  onTestFinished(() => void vi.unstubAllEnvs());
  const content = { watch: 1, subjects: ['pete'], observers: { anonymous: {} }, ...data };
  const folder = folderWith({ 'a.watch.yaml': stringify(content) });
  const path = join(folder, 'a.watch.yaml');
  const log = join(folder, 'a.watch-log');
  const logText = () =>
    readdirSync(log)
      .filter((name) => name.endsWith('.jsonl'))
      .map((name) => readFileSync(join(log, name), 'utf8'))
      .join('');
  const looks = () => logText().trim().split('\n').map(JSON.parse);
  return {
    folder,
    path,
    log,
    logText,
    looks,
    pass: async () => runPass(await readWatchFile(path)),
    /** The last look's views. */
    views: (wanted = {}) =>
      looks().findLast((look) => Object.keys(wanted).every((key) => look[key] === wanted[key]))
        .views,
  };
}

/** Each change as "observer field shift", with "major" where it is. */
export function briefly({ changes }) {
  return changes.map(({ observer, field, shift, isMajor }) =>
    [observer, field, shift, ...(isMajor ? ['major'] : [])].join(' '),
  );
}

export const SITE_API = {
  profile: '/users/{subject}',
  whoAmI: '/me',
  fields: {
    email: { path: '/users/{subject}', kind: 'text', at: 'email' },
    locked: { path: '/users/{subject}', kind: 'flag', at: 'locked', openWhen: false },
    follows: { path: '/users/{subject}', kind: 'counter', at: 'stats.follows' },
    posts: { path: '/users/{subject}/posts', at: 'items', createdAt: 'made' },
  },
};

export const oldPost = (id) => ({ id, made: '2009-01-01T00:00:00Z' });
export const newPost = (id) => ({ id, made: new Date().toISOString() });

/**
 * A synthetic site, whose one user the test edits. A token is its account's name and "-token". Like
 * Mastodon, it takes a bad token for none, except at /me.
 */
export async function syntheticSite() {
  const site = {
    tokens: ['pete-token', 'roger-token'],
    email: 'pete@example.invalid',
    locked: false,
    follows: 140,
    posts: [oldPost('first')],
    secrets: [oldPost('diary')],
    intercept: () => undefined,
  };
  const server = await serve(async (request) => {
    const { path, token } = request;
    const isKnown = site.tokens.includes(token);
    const { email, locked, follows, posts, secrets } = site;
    const replies = {
      '/me': { status: isKnown ? 200 : 401, body: {} },
      '/users/pete': { body: { email: isKnown ? email : null, locked, stats: { follows } } },
      '/users/pete/posts': {
        body: { items: token === 'pete-token' ? [...posts, ...secrets] : posts },
      },
    };
    return (await site.intercept(request)) ?? replies[path];
  });
  const settings = { system: 'json', baseUrl: server.url, api: SITE_API };
  return Object.assign(site, server, { settings });
}
