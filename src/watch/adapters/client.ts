import type { Blob } from 'node:buffer';
import { setTimeout } from 'node:timers/promises';
import getStream, { MaxBufferError } from 'get-stream';
import type { Headers, Response } from 'undici';
import { networkFault, send } from '../http.js';
import { checkForNotice } from './notice.js';
import { NoAnswer, parseJson, Refusal } from './reading.js';
import { isThrottled, waitOf } from './throttling.js';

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

const LARGEST_MB = 16;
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
    const waitMs = isThrottled(response.status, response.headers) ? waitOf(response.headers) : NaN;
    if (waitMs <= LONGEST_WAIT_MS) {
      await setTimeout(waitMs);
      [response, text] = await this.#follow(url, call);
    }
    const { status, headers } = response;
    if (isThrottled(status, headers))
      throw this.halt(new NoAnswer('rate', `throttled: HTTP ${status}`));
    try {
      return { status, headers, body: parseJson(text) };
    } catch {
      const reason = status >= 500 ? 'outage' : 'unexpected';
      throw new NoAnswer(reason, `HTTP ${status}, and not JSON`);
    }
  }

  /**
   * For a status that means a refusal, but that a gateway or a firewall gives too. Those give it for
   * every path, so `control` is one that the server itself answers otherwise.
   */
  async refusal(reply: Reply, control?: URL): Promise<Refusal> {
    checkForNotice(reply.body);
    if (!control) return new Refusal();
    const [other] = await this.#send(control, {});
    const kindOf = ({ status, headers }: Reply | Response): string =>
      `${status} ${headers.get('content-type')}`;
    const isDown = other.status >= 500 || isThrottled(other.status, other.headers);
    if (!isDown && kindOf(other) !== kindOf(reply)) return new Refusal();
    throw new NoAnswer('outage', `HTTP ${reply.status}, and paths that are not private fail too`);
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
      const response = await send(url, {
        method: body === undefined ? 'GET' : 'POST',
        body,
        headers: { accept: 'application/json', 'user-agent': 'vitest-dpc', ...credentials },
      });
      const limit = { maxBuffer: LARGEST_MB * 2 ** 20 };
      const text = response.body ? await getStream(response.body, limit) : '';
      this.#failures = 0;
      return [response, text];
    } catch (error) {
      if (error instanceof MaxBufferError) {
        throw new NoAnswer('unexpected', `the answer is larger than ${LARGEST_MB} MB`);
      }
      const failure = new NoAnswer('outage', `cannot reach ${url.host}: ${networkFault(error)}`);
      throw ++this.#failures < MOST_FAILURES_IN_A_ROW ? failure : this.halt(failure);
    }
  }
}

export function bearer(token: string): Record<string, string> {
  return { authorization: `Bearer ${token}` };
}

/** For a status that the adapter knows no meaning for. */
export function failureOf(status: number, { token }: Client): NoAnswer {
  if (!token && status === 401) return new NoAnswer('auth', 'the API wants a token: HTTP 401');
  if (status === 401) return new NoAnswer('auth', 'the token is refused: HTTP 401');
  if (token && status === 403)
    return new NoAnswer('scope', 'the token lacks a permission: HTTP 403');
  return new NoAnswer(status >= 500 ? 'outage' : 'unexpected', `HTTP ${status}`);
}
