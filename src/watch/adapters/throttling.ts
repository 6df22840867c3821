import type { Headers } from 'undici';
import { timeOf } from './reading.js';

const PREFIXES = ['x-rate-limit', 'x-ratelimit', 'ratelimit'];
/** Below this, a number of seconds is no time of this century. */
const SMALLEST_TIME = 1e9;

/** GitHub and others throttle with 403, which only the headers tell from a refusal. */
export function isThrottled(status: number, headers: Headers): boolean {
  if (status < 400 || status >= 500) return false;
  return status === 429 || headers.has('retry-after') || limit(headers, 'remaining') === '0';
}

/** NaN if the server does not say. It may give a delay, a time since 1970 or a date. */
export function waitOf(headers: Headers): number {
  const reset = headers.get('retry-after') ?? limit(headers, 'reset') ?? '';
  const number = /^\d+(\.\d+)?$/.test(reset) ? Number(reset) : undefined;
  if (number !== undefined && number < SMALLEST_TIME) return number * 1000;
  // A second more, since the time is rounded down.
  return Math.max(0, timeOf(number ?? reset) + 1000 - Date.now());
}

function limit(headers: Headers, part: string): string | undefined {
  return PREFIXES.map((prefix) => headers.get(`${prefix}-${part}`)).find(Boolean) ?? undefined;
}
