import { randomBytes } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { vi } from 'vitest';
import { freePort, serverHome } from './real-server.js';

/** A real Gitea on loopback, with the users root1, pete and roger. It ends with the test. */
export async function startGitea(program) {
  const { home, user, run, start, give } = serverHome(dirname(program));
  const port = await freePort();
  const config = join(home, 'app.ini');
  writeFileSync(config, settings(home, user, port));
  give(config);
  const places = ['-c', config, '-w', home];
  const gitea = (...args) => run(program, [...args, ...places]);

  start(program, ['web', ...places]);
  const url = `http://127.0.0.1:${port}`;
  await vi.waitFor(() => fetch(`${url}/api/healthz`), { timeout: 300_000, interval: 250 });

  const password = randomBytes(12).toString('hex');
  const call = async (name, method, path, body) => {
    const authorization = `Basic ${btoa(`${name}:${password}`)}`;
    const headers = { authorization, 'content-type': 'application/json' };
    const init = { method, headers, body: JSON.stringify(body) };
    const response = await fetch(`${url}/api/v1${path}`, init);
    const text = await response.text();
    if (!response.ok) throw new Error(`${method} ${path}: ${response.status} ${text}`);
    return text && JSON.parse(text);
  };
  const addUser = (username) => {
    const email = `${username}@example.invalid`;
    const account = { username, email, password, must_change_password: false };
    return call('root1', 'POST', '/admin/users', account);
  };
  const tokenOf = async (name, scope) =>
    (await call(name, 'POST', `/users/${name}/tokens`, { name: scope, scopes: [scope] })).sha1;
  await gitea(
    ...['admin', 'user', 'create', '--admin', '--username', 'root1', '--password', password],
    ...['--email', 'root1@example.invalid', '--must-change-password=false'],
  );
  for (const name of ['pete', 'roger']) await addUser(name);
  return { url, call, addUser, tokenOf };
}

/** All that would reach out is off. Pages hold two items, so that short lists need paging. */
function settings(home, user, port) {
  const off = 'federation cron cron.update_checker mailer mirror oauth2 actions packages'.split(
    ' ',
  );
  return `RUN_MODE = prod
RUN_USER = ${user}
WORK_PATH = ${home}
[server]
HTTP_ADDR = 127.0.0.1
HTTP_PORT = ${port}
DOMAIN = 127.0.0.1
ROOT_URL = http://127.0.0.1:${port}/
DISABLE_SSH = true
OFFLINE_MODE = true
[api]
MAX_RESPONSE_ITEMS = 2
[database]
DB_TYPE = sqlite3
PATH = ${home}/gitea.db
SQLITE_JOURNAL_MODE = WAL
[security]
INSTALL_LOCK = true
DISABLE_WEBHOOKS = true
PASSWORD_HASH_ALGO = pbkdf2_v1
[picture]
DISABLE_GRAVATAR = true
ENABLE_FEDERATED_AVATAR = false
[repository]
DISABLE_MIGRATIONS = true
[indexer]
ISSUE_INDEXER_TYPE = db
[log]
LEVEL = Warn
${off.map((section) => `[${section}]\nENABLED = false\n`).join('')}`;
}
