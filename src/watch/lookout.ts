import type { Session, SessionOptions, Sight } from './adapters/adapter.js';
import { Client } from './adapters/client.js';
import { NoAnswer, readingOf, Refusal } from './adapters/reading.js';
import { Tokens } from './tokens.js';
import type { Observer, Watch } from './watch-file.js';

/** Names the fields of a sight that are worth asking for once more. */
export type Doubts = (subject: string, sight: Sight) => string[];

/** What the lookouts of one pass, or of one run of tests, share. */
export interface Supplies {
  paidReads: SessionOptions['paidReads'];
  tokens: Tokens;
}

/** A session with one token. */
interface Line {
  token?: string;
  session: Session;
  /** Rejects once the token has failed a check. */
  check: Promise<void>;
}

export function suppliesFor({ path, data }: Watch): Supplies {
  return { paidReads: { left: data.maxPaidReads }, tokens: new Tokens(path) };
}

/** An observer at work. It gives only answers that its token is known to have been good for. */
export class Lookout {
  #line?: Line;

  constructor(
    private readonly watch: Watch,
    readonly observer: Observer,
    private readonly supplies: Supplies,
  ) {}

  /** A sight of each subject, in their order. */
  async look(subjects: string[], fields: string[], doubts: Doubts = () => []): Promise<Sight[]> {
    try {
      const line = await this.#connect();
      await line.check;
      await line.session.prefetch?.(subjects);
      const sights: Sight[] = [];
      for (const subject of subjects) {
        const sight = await lookAt(line, subject, fields);
        const doubted = doubts(subject, sight);
        const again = doubted.length > 0 ? await lookAt(line, subject, doubted) : undefined;
        again?.readings.forEach((reading, field) => sight.readings.set(field, reading));
        sights.push(sight);
      }
      // A token that is revoked meanwhile can give the anonymous view without a word.
      await (line.check = checkToken(line));
      return sights;
    } catch (error) {
      return subjects.map(() => allAlike(fields, error));
    }
  }

  async #connect(): Promise<Line> {
    const { tokens, paidReads } = this.supplies;
    const token = await tokens.of(this.observer);
    if (this.#line && this.#line.token === token) return this.#line;
    const { adapter, data } = this.watch;
    const { apiVersion, maxPages } = data;
    const { baseUrl, login } = this.observer;
    const client = new Client(baseUrl, token, adapter.tokenHeader);
    const session = adapter.open(client, { apiVersion, maxPages, login, paidReads });
    return (this.#line = { token, session, check: checkToken({ token, session }) });
  }
}

function lookAt({ session }: Line, subject: string, fields: string[]): Promise<Sight> {
  return session.look(subject, fields).catch((error: unknown) => allAlike(fields, error));
}

async function checkToken({ token, session }: Omit<Line, 'check'>): Promise<void> {
  try {
    if (token) await session.checkToken();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    throw new NoAnswer('auth', 'the server does not say whose the token is');
  }
}

function allAlike(fields: string[], error: unknown): Sight {
  const reading = readingOf(error);
  const readings = new Map(fields.map((field) => [field, reading]));
  return { isFound: reading.kind === 'denied' ? false : undefined, readings };
}
