import { mkdtemp, rm, symlink } from 'node:fs/promises';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { afterAll, beforeAll, onTestFinished, vi } from 'vitest';
import { loadSdk } from '../../src/sdk/load.js';
import { fetchFramework, requireRelease } from '../../src/sdk/releases.js';
import { cacheRoot } from '../../src/toolchain/cache.js';

export const sdkOf = (version) => loadSdk(requireRelease(version));

/** Gives the file's tests a cache with Android's jars and indexes, and with no probe in it. */
export function useEmptyProbeCache(...versions) {
  let folder;
  beforeAll(async () => {
    for (const version of versions) await fetchFramework((await sdkOf(version)).release);
    folder = await mkdtemp(join(tmpdir(), 'dpc-cache-'));
    for (const name of ['jars', 'api-index']) {
      await symlink(join(cacheRoot(), name), join(folder, name), 'junction');
    }
    vi.stubEnv('DPC_CACHE', folder);
  });
  afterAll(async () => {
    vi.unstubAllEnvs();
    if (folder) await rm(folder, { recursive: true });
  });
}

export async function scratchFolder() {
  const folder = await mkdtemp(join(tmpdir(), 'dpc-probes-'));
  onTestFinished(() => rm(folder, { recursive: true }));
  return folder;
}

/**
 * A loopback server that speaks OpenAI's protocol. Each reply is an answer's text, a
 * `{ status, body }` or a function from the request's body to either, and the last one repeats.
 */
export async function serveModel(...replies) {
  const requests = [];
  const server = createServer(async (request, response) => {
    const next = replies[requests.length] ?? replies.at(-1);
    requests.push({ url: request.url, headers: request.headers, body: await json(request) });
    const reply = typeof next === 'function' ? next(requests.at(-1).body) : next;
    const { status = 200, body } =
      typeof reply === 'string' ? completion({ content: reply }) : reply;
    response.writeHead(status, { 'content-type': 'application/json', 'retry-after-ms': '1' });
    response.end(JSON.stringify(body));
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  onTestFinished(() => {
    server.close();
    server.closeAllConnections();
  });
  const baseUrl = `http://127.0.0.1:${server.address().port}/v1`;
  return { model: { name: 'scripted', baseUrl, apiKey: 'sk-made-up-for-tests' }, requests };
}

export function completion(message, finish_reason = 'stop') {
  const choices = [{ message: { role: 'assistant', ...message }, finish_reason }];
  return { body: { choices, usage: { total_tokens: 100 } } };
}
