import { afterEach, describe, expect, test, vi } from 'vitest';
import { proxyTo } from '../support/proxy.js';
import { serve } from '../watch/support.js';

const ANSWER = JSON.stringify({ choices: [{ message: { content: 'Hello' } }] });
const CLIENTS = {
  async 'the model client'(baseUrl) {
    const { Chat } = await import('../../src/generate/llm/chat.js');
    return new Chat({ name: 'any', baseUrl }).ask([{ role: 'user', content: 'Hi' }]);
  },
  async 'the page download'(url) {
    const { download } = await import('../../src/compile/page/download.js');
    return download(url, 1000);
  },
};

afterEach(() => {
  vi.unstubAllEnvs();
  // The proxy is read once.
  vi.resetModules();
});

describe.each(Object.entries(CLIENTS))('%s', (_, ask) => {
  const hello = () =>
    serve(() => ({ headers: { 'content-type': 'application/json' }, body: ANSWER }));

  test.each([
    ['', 1],
    ['127.0.0.1', 0],
  ])('with NO_PROXY "%s" opens %i tunnels', async (exempt, count) => {
    const { url } = await hello();
    const proxy = await proxyTo(url);
    vi.stubEnv('http_proxy', proxy.url);
    vi.stubEnv('no_proxy', exempt);
    expect(await ask(url)).toContain('Hello');
    expect(proxy.tunnels).toEqual(Array(count).fill(new URL(url).host));
  });

  test('names a proxy that is no address, and not its password', async () => {
    const { url, requests } = await hello();
    vi.stubEnv('http_proxy', 'pete:secret@');
    const { message } = await ask(url).catch((error) => error);
    expect(message).toContain('HTTP_PROXY or HTTPS_PROXY is no address');
    expect([message.includes('secret'), requests]).toEqual([false, []]);
  });
});
