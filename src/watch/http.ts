import type { Dispatcher, RequestInit, Response } from 'undici';
import { pick } from './adapters/reading.js';

const TIMEOUT_MS = 60_000;

let dispatcher: Dispatcher | undefined;

/** One request, through the proxy that the environment names. It follows no redirect. */
export async function send(url: string | URL, init: RequestInit): Promise<Response> {
  // Loaded late, since most commands only read a log.
  const { EnvHttpProxyAgent, fetch } = await import('undici');
  dispatcher ??= new EnvHttpProxyAgent();
  const signal = AbortSignal.timeout(TIMEOUT_MS);
  return fetch(url, { ...init, dispatcher, signal, redirect: 'manual' });
}

/** Never the message of a failed request, which may quote an address or a header. */
export function networkFault(error: unknown): string {
  if (!dispatcher) return 'HTTP_PROXY or HTTPS_PROXY is no address such as http://proxy:3128';
  const code = pick(error, 'cause.code');
  if (typeof code === 'string') return code;
  return error instanceof Error && error.name === 'TimeoutError' ? 'timed out' : 'no connection';
}
