import type { Dispatcher, RequestInit, Response } from 'undici';
import { DpcError } from './errors.js';

let dispatcher: Dispatcher | undefined;

/** `fetch`, through the proxy that the environment names. Node's own ignores that. */
export async function proxiedFetch(url: string | URL, init?: RequestInit): Promise<Response> {
  // Loaded late, since most commands ask no server.
  const { EnvHttpProxyAgent, fetch } = await import('undici');
  try {
    dispatcher ??= new EnvHttpProxyAgent();
  } catch {
    // The value is not quoted, since it may hold a password.
    const message = 'HTTP_PROXY or HTTPS_PROXY is no address such as http://proxy:3128';
    throw new DpcError('PROXY_INVALID', message);
  }
  return fetch(url, { ...init, dispatcher });
}
