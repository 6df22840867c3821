import { once } from 'node:events';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { vi } from 'vitest';
import { freePort, serverHome } from './real-server.js';

const PASSWORD = 'a password of the test';

/** Runs under the Node that the servers need. They take no host, and would listen on all. */
const NETWORK = `
import { Server } from 'node:net';
const { listen } = Server.prototype;
Server.prototype.listen = function (first, ...rest) {
  const port = first?.port ?? first;
  return listen.call(this, port, '127.0.0.1', rest.find((arg) => typeof arg === 'function'));
};
const [, devEnv, dbPostgresUrl, redisHost] = process.argv;
process.env.REDIS_HOST = redisHost;
const { TestNetwork } = await import(devEnv);
const network = await TestNetwork.create({ dbPostgresUrl, dbPostgresSchema: 'test' });
process.on('message', () => network.processAll(60_000).then(() => process.send('settled')));
process.send({ pds: network.pds.port, appView: network.bsky.port });
`;

/** Bluesky's own PDS and AppView on loopback. They end with the test. */
export async function startBluesky(folder) {
  const tool = (name) => join(folder, 'tools/bin', name);
  const { home, run, start } = serverHome(tool(''));
  const [postgres, redis] = [String(await freePort()), String(await freePort())];
  await run(tool('initdb'), ['-D', 'db', '-U', 'pg', '-A', 'trust', '-E', 'UTF8', '--no-sync']);
  start(tool('postgres'), ['-D', 'db', '-h', '127.0.0.1', '-p', postgres, '-k', home, '-F']);
  start(tool('redis-server'), ['--bind', '127.0.0.1', '--port', redis, '--save', '']);
  const isReady = () => run(tool('pg_isready'), ['-h', '127.0.0.1', '-p', postgres, '-U', 'pg']);
  await vi.waitFor(isReady, { timeout: 60_000, interval: 250 });

  const devEnv = pathToFileURL(join(folder, 'node_modules/@atproto/dev-env/dist/index.js')).href;
  const stores = [`postgresql://pg@127.0.0.1:${postgres}/postgres`, `127.0.0.1:${redis}`];
  const args = ['--input-type=module', '-e', NETWORK, devEnv, ...stores];
  const network = start(tool('node'), args, { ipc: true, serialization: 'json' });
  const answer = async () => (await Promise.race([once(network, 'message'), network]))[0];
  const ports = await answer();
  const [pds, appView] = [ports.pds, ports.appView].map((port) => `http://127.0.0.1:${port}`);

  const call = async (method, body, token) => {
    const headers = {
      ...(body && { 'content-type': 'application/json' }),
      ...(token && { authorization: `Bearer ${token}` }),
    };
    const init = { method: 'POST', headers, body: JSON.stringify(body) };
    const response = await fetch(`${pds}/xrpc/com.atproto.${method}`, init);
    const text = await response.text();
    if (!response.ok) throw new Error(`${method}: ${response.status} ${text}`);
    return text && JSON.parse(text);
  };
  const addUser = async (name) => {
    const account = { handle: `${name}.test`, email: `${name}@test.com`, password: PASSWORD };
    const { did, accessJwt: token } = await call('server.createAccount', account);
    const write = (collection, values, rkey) => {
      const record = { $type: collection, createdAt: new Date().toISOString(), ...values };
      return call(
        `repo.${rkey ? 'put' : 'create'}Record`,
        { repo: did, collection, rkey, record },
        token,
      );
    };
    const remove = ({ uri }) => {
      const [collection, rkey] = uri.split('/').slice(-2);
      return call('repo.deleteRecord', { repo: did, collection, rkey }, token);
    };
    return { did, token, write, remove, call: (method, body) => call(method, body, token) };
  };
  /** Waits until the AppView has indexed all that the PDS holds. */
  const settle = () => (network.send('settle'), answer());
  return { pds, appView, addUser, settle };
}
