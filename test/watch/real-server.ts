import { once } from 'node:events';
import { chownSync, mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir, userInfo } from 'node:os';
import { delimiter, join } from 'node:path';
import { execa } from 'execa';
import { onTestFinished } from 'vitest';

const NOBODY = 65534;

/** A folder in which a vendor's programs run. Gitea and Postgres refuse to do so as root. */
export function serverHome(programs) {
  const home = mkdtempSync(join(tmpdir(), 'dpc-server-'));
  onTestFinished(() => rmSync(home, { recursive: true, force: true }));
  const isRoot = process.getuid() === 0;
  const user = isRoot ? 'nobody' : userInfo().username;
  const give = (path) => isRoot && chownSync(path, NOBODY, NOBODY);
  give(home);
  const run = (program, args, options) =>
    execa(program, args, {
      cwd: home,
      env: { HOME: home, TMPDIR: home, USER: user, PATH: programs + delimiter + process.env.PATH },
      extendEnv: false,
      ...(isRoot && { uid: NOBODY, gid: NOBODY }),
      ...options,
    });
  /** It ends with the test, before whatever was started earlier. */
  const start = (...args) => {
    const server = run(...args);
    const ended = server.catch(() => {});
    onTestFinished(async () => void (server.kill(), await ended));
    return server;
  };
  return { home, user, give, run, start };
}

export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}
