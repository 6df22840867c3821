import type { Client } from './client.js';
import type { Reading } from './reading.js';

/** Reads one kind of system. */
export interface Adapter {
  /** In the order of the log. */
  fields: string[];
  /** Read when the watch file names none. All, if absent. */
  defaultFields?: string[];
  defaultBaseUrl?(hasToken: boolean): string | undefined;
  needsToken?: boolean;
  /** The header that carries a token, if it is not a bearer's. */
  tokenHeader?: (token: string) => Record<string, string>;
  open(client: Client, options: SessionOptions): Session;
}

export interface SessionOptions {
  apiVersion?: string;
  maxPages?: number;
  login?: string;
  /** Shared by the observers of one pass. */
  paidReads: { left: number };
}

/** One observer, for one pass. */
export interface Session {
  /** Throws `NoAnswer` unless the server accepts the token. Not called for anonymous observers. */
  checkToken(): Promise<void>;
  /** A chance to fetch for several subjects at once, before each is looked at. */
  prefetch?(subjects: string[]): Promise<void>;
  /** Throws `NoAnswer` or `Refusal` where that holds for every field. */
  look(subject: string, fields: string[]): Promise<Sight>;
}

export interface Sight {
  /** Whether the account showed itself to this observer. Undefined without an answer. */
  isFound?: boolean;
  readings: Map<string, Reading>;
}
