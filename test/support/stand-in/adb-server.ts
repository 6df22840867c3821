import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { execa } from 'execa';
import { Adb } from '../../../src/targets/adb/adb.js';

/** So that the server finds no device but those that it is connected to. */
const NO_DISCOVERY = {
  ADB_USB: '0',
  ADB_MDNS: '0',
  ADB_EMU: '0',
  ADB_LOCAL_TRANSPORT_MAX_PORT: '0',
};

/** A real adb server of its own, on a free port of loopback. */
export async function startAdbServer() {
  const port = await freePort();
  // The server writes its keys into the home folder.
  const home = mkdtempSync(join(tmpdir(), 'dpc-adb-'));
  const server = execa('adb', ['-L', `tcp:${port}`, 'server', 'nodaemon'], {
    env: { ...NO_DISCOVERY, HOME: home, ANDROID_USER_HOME: home },
    reject: false,
    stdio: 'ignore',
  });
  // A client takes a numeric address for a remote one, and so never starts a server itself.
  const address = `127.0.0.1:${port}`;
  const adb = new Adb(address, 'adb');
  while ((await adb.run(['devices'])).exitCode !== 0) {
    if (server.exitCode !== null) throw new Error(`The adb server exited with ${server.exitCode}.`);
    await setTimeout(20);
  }
  return {
    address,
    async connect(device: string) {
      await adb.run(['connect', device]);
      await adb.run(['-s', device, 'wait-for-device']);
    },
    async stop() {
      server.kill('SIGKILL');
      await server;
      rmSync(home, { recursive: true, force: true });
    },
  };
}

async function freePort() {
  const server = createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}
