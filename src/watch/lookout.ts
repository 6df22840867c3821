import type { Session, SessionOptions, Sight } from './adapters/adapter.js';
import { Client } from './adapters/client.js';
import { NoAnswer, readingOf, Refusal } from './adapters/reading.js';
import type { Observer, Watch } from './watch-file.js';

/** Names the fields of a sight that are worth asking for once more. */
export type Doubts = (subject: string, sight: Sight) => string[];

/** An observer at work. It gives only answers that its token is known to have been good for. */
export class Lookout {
  readonly #session: Session;
  readonly #token?: string;
  #firstCheck?: Promise<NoAnswer | undefined>;

  constructor(
    { adapter, data: { apiVersion, maxPages } }: Watch,
    readonly observer: Observer,
    paidReads: SessionOptions['paidReads'],
  ) {
    const { baseUrl, tokenEnv, login } = observer;
    this.#token = tokenEnv && process.env[tokenEnv]?.trim();
    const client = new Client(baseUrl, this.#token, adapter.tokenHeader);
    this.#session = adapter.open(client, { apiVersion, maxPages, login, paidReads });
  }

  /** A sight of each subject, in their order. */
  async look(subjects: string[], fields: string[], doubts: Doubts = () => []): Promise<Sight[]> {
    const failure = await (this.#firstCheck ??= this.#checkToken());
    if (failure) return subjects.map(() => allAlike(fields, failure));
    await this.#session.prefetch?.(subjects);
    const sights: Sight[] = [];
    for (const subject of subjects) {
      const sight = await this.#lookAt(subject, fields);
      const doubted = doubts(subject, sight);
      const again = doubted.length > 0 ? await this.#lookAt(subject, doubted) : undefined;
      again?.readings.forEach((reading, field) => sight.readings.set(field, reading));
      sights.push(sight);
    }
    // A token that is revoked meanwhile can give the anonymous view without a word.
    const lapse = await this.#checkToken();
    if (!lapse) return sights;
    this.#firstCheck = Promise.resolve(lapse);
    return subjects.map(() => allAlike(fields, lapse));
  }

  #lookAt(subject: string, fields: string[]): Promise<Sight> {
    return this.#session.look(subject, fields).catch((error: unknown) => allAlike(fields, error));
  }

  async #checkToken(): Promise<NoAnswer | undefined> {
    const { tokenEnv } = this.observer;
    if (!tokenEnv) return undefined;
    if (!this.#token) return new NoAnswer('auth', `${tokenEnv} is not set`);
    if (/[^ -~]/.test(this.#token)) return new NoAnswer('auth', `${tokenEnv} holds no token`);
    try {
      await this.#session.checkToken();
      return undefined;
    } catch (error) {
      if (error instanceof Refusal) return new NoAnswer('auth', 'the token has no account');
      if (error instanceof NoAnswer) return error;
      throw error;
    }
  }
}

function allAlike(fields: string[], error: unknown): Sight {
  const reading = readingOf(error);
  const readings = new Map(fields.map((field) => [field, reading]));
  return { isFound: reading.kind === 'denied' ? false : undefined, readings };
}
