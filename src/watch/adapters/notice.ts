import type { Reason } from '../view.js';
import { NoAnswer, pick } from './reading.js';

/** Where servers and gateways put words about a request, as against data. */
const PLACE = /^(err\w*|fault|messages?|msg|details?|status|code|reason)$/i;
const NOTICES: [RegExp, Reason, string][] = [
  [/rate.?limit|too.many.requests|throttl|quota/i, 'rate', 'says that it throttles'],
  [/maintenance|(service|temporarily).unavailable/i, 'outage', 'says that it is down'],
  [/no.route|route.not.found|upstream|gateway/i, 'outage', 'is not reached through its gateway'],
  [/(\b|_)scopes?\b/i, 'scope', 'says that the token lacks a permission'],
];

/** Throws if an answer that shows nothing speaks of the service, and so not of the subject. */
export function checkForNotice(body: unknown): void {
  const words = JSON.stringify([body].flat().map(wordsIn));
  const [, reason, what] = NOTICES.find(([pattern]) => pattern.test(words)) ?? [];
  if (reason) throw new NoAnswer(reason, `the server ${what}`);
}

function wordsIn(body: unknown): unknown {
  if (typeof body !== 'object' || body === null) return body;
  // A title is data, except in the problem details of RFC 9457.
  const isProblem = typeof pick(body, 'status') === 'number';
  return Object.entries(body as Record<string, unknown>)
    .filter(([key]) => PLACE.test(key) || (isProblem && key === 'title'))
    .map(([, words]) => words);
}

/** The same for HTTP 200, with which GraphQL and others send any error. */
export function checkForFailure(body: unknown): void {
  checkForNotice(body);
  if (reportsError(body)) throw new NoAnswer('unexpected', 'HTTP 200, with an error');
}

export function reportsError(body: unknown): boolean {
  const errors = [pick(body, 'error'), pick(body, 'errors')];
  return (
    errors.some((error) => (typeof error === 'object' ? Object.keys(error ?? {}).length : error)) ||
    [pick(body, 'ok'), pick(body, 'success')].includes(false) ||
    pick(body, 'status') === 'error'
  );
}
