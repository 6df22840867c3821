import type { RequestInit, Response } from 'undici';
import { DpcError } from '../common/errors.js';
import { proxiedFetch } from '../common/network.js';
import { pick } from './adapters/reading.js';

const TIMEOUT_MS = 60_000;

/** One request, which follows no redirect. */
export function send(url: string | URL, init: RequestInit): Promise<Response> {
  const signal = AbortSignal.timeout(TIMEOUT_MS);
  return proxiedFetch(url, { ...init, signal, redirect: 'manual' });
}

/** Never the message of a failed request, which may quote an address or a header. */
export function networkFault(error: unknown): string {
  if (error instanceof DpcError) return error.message;
  const code = pick(error, 'cause.code');
  if (typeof code === 'string') return code;
  return error instanceof Error && error.name === 'TimeoutError' ? 'timed out' : 'no connection';
}
