import { setTimeout } from 'node:timers/promises';
import { NoAnswer, pick } from './reading.js';

export interface Reply {
  status: number;
  headers: Headers;
  body: unknown;
}

export interface Call {
  /** Makes it a POST. */
  body?: URLSearchParams | Blob | null;
  /** In place of the observer's own credentials. */
  headers?: Record<string, string>;
}

const TIMEOUT_MS = 60_000;
/** Mastodon's and Bluesky's limits renew every five minutes, and X's every fifteen. */
const LONGEST_WAIT_MS = 15 * 60_000;
const MOST_REDIRECTS = 3;
const MOST_FAILURES_IN_A_ROW = 3;

/** One observer's line to one origin. It sends nothing to any other. */
export class Client {
  readonly #base: string;
  #failures = 0;
  #halt?: NoAnswer;

  constructor(
    readonly baseUrl: string,
    readonly token?: string,
    private readonly tokenHeader = bearer,
  ) {
    this.#base = baseUrl.replace(/\/+$/, '');
  }

  /** Gives any JSON answer but a throttled one. `address` is a path, or a URL of this origin. */
  async ask(address: string | URL, call: Call = {}): Promise<Reply> {
    if (this.#halt) throw this.#halt;
    const url = address instanceof URL ? address : this.urlOf(address);
    let [response, text] = await this.#follow(url, call);
    const waitMs = response.status === 429 ? waitOf(response.headers) : NaN;
    if (waitMs <= LONGEST_WAIT_MS) {
      await setTimeout(waitMs);
      [response, text] = await this.#follow(url, call);
    }
    const { status, headers } = response;
    if (status === 429) throw this.halt(new NoAnswer('rate', 'throttled: HTTP 429'));
    try {
      return { status, headers, body: JSON.parse(text) };
    } catch {
      const reason = status >= 500 ? 'outage' : 'unexpected';
      throw new NoAnswer(reason, `HTTP ${status}, and not JSON`);
    }
  }

  urlOf(path: string): URL {
    return new URL(this.#base + path);
  }

  /** Stops asking for the rest of the pass. Going on would only prolong a ban. */
  halt(cause: NoAnswer): NoAnswer {
    return (this.#halt = cause);
  }

  async #follow(start: URL, call: Call): Promise<[Response, string]> {
    let url = start;
    for (let hop = 0; hop <= MOST_REDIRECTS; hop++) {
      if (url.origin !== this.urlOf('/').origin) {
        throw new NoAnswer('unexpected', 'the server points to another origin; check baseUrl');
      }
      const [response, text] = await this.#send(url, call);
      const location = response.headers.get('location');
      const isRedirect = response.status >= 300 && response.status < 400;
      if (!isRedirect || !location || !URL.canParse(location, url.href)) return [response, text];
      url = new URL(location, url);
    }
    throw new NoAnswer('unexpected', 'too many redirects');
  }

  async #send(url: URL, { body, headers }: Call): Promise<[Response, string]> {
    const credentials = headers ?? (this.token ? this.tokenHeader(this.token) : {});
    try {
      const response = await fetch(url, {
        method: body === undefined ? 'GET' : 'POST',
        body,
        headers: { accept: 'application/json', 'user-agent': 'vitest-dpc', ...credentials },
        redirect: 'manual',
        signal: AbortSignal.timeout(TIMEOUT_MS),
      });
      const text = await response.text();
      this.#failures = 0;
      return [response, text];
    } catch (error) {
      const failure = new NoAnswer('outage', `cannot reach ${url.host}: ${networkFault(error)}`);
      throw ++this.#failures < MOST_FAILURES_IN_A_ROW ? failure : this.halt(failure);
    }
  }
}

export function bearer(token: string): Record<string, string> {
  return { authorization: `Bearer ${token}` };
}

/** For a status that the adapter knows no meaning for. */
export function failureOf(status: number): NoAnswer {
  if (status === 401) return new NoAnswer('auth', 'the token is refused: HTTP 401');
  if (status === 403) return new NoAnswer('scope', 'the token lacks a permission: HTTP 403');
  return new NoAnswer(status >= 500 ? 'outage' : 'unexpected', `HTTP ${status}`);
}

/** Never the message of a failed `fetch`, which may quote an address or a header. */
export function networkFault(error: unknown): string {
  const code = pick(error, 'cause.code');
  if (typeof code === 'string') return code;
  return error instanceof Error && error.name === 'TimeoutError' ? 'timed out' : 'no connection';
}

/** NaN if the server does not say. X and Bluesky give Unix seconds, and Mastodon a date. */
function waitOf(headers: Headers): number {
  const after = headers.get('retry-after');
  if (after && /^\d+$/.test(after)) return Number(after) * 1000;
  const names = ['x-rate-limit-reset', 'x-ratelimit-reset', 'ratelimit-reset'];
  const reset = after ?? names.map((name) => headers.get(name)).find(Boolean) ?? '';
  const time = /^\d+$/.test(reset) ? Number(reset) * 1000 : Date.parse(reset);
  // A second more, since the time is rounded down.
  return Math.max(0, time + 1000 - Date.now());
}
