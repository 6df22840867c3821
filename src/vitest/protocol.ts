import type { Socket } from 'node:net';
import { createInterface } from 'node:readline';
import type { CaseResult } from '../model/result/results.js';

/**
 * What a worker and the main process say to each other, one JSON value a line. One connection is
 * one try of one case, so a worker that dies frees what it had leased.
 */
export interface Messages {
  /** From the worker. */
  request: { file: string; name: string };
  /** From the main process, once the probe and the builds are there; then from the worker. */
  ready: true;
  /** From the main process. */
  results: CaseResult[];
}

/** On each test that a spec declares. Results travel here, which a blob report keeps for a merge. */
export interface CaseMeta {
  /** As its file has it. The test's own name is fit for a terminal. */
  name: string;
  call: string;
  results?: CaseResult[];
}

declare module 'vitest' {
  interface ProvidedContext {
    dpcBroker: string;
  }
  interface TaskMeta {
    dpc?: CaseMeta;
  }
}

export class Channel {
  readonly #lines: AsyncIterator<string>;

  constructor(private readonly socket: Socket) {
    const lines = createInterface({ input: socket });
    // A broken connection shows as the end of its lines.
    socket.on('error', () => {}).once('close', () => lines.close());
    this.#lines = lines[Symbol.asyncIterator]();
  }

  send<K extends keyof Messages>(kind: K, message: Messages[K]): void {
    // Newer versions of Node end a line at these two separators as well.
    const line = JSON.stringify({ [kind]: message })
      .replaceAll('\u2028', '\\u2028')
      .replaceAll('\u2029', '\\u2029');
    this.socket.write(`${line}\n`);
  }

  async receive<K extends keyof Messages>(kind: K): Promise<Messages[K]> {
    const line = await this.#lines.next();
    const message = line.done ? undefined : (JSON.parse(line.value) as Partial<Messages>)[kind];
    if (message === undefined) throw new Error(`The connection ended before its "${kind}".`);
    return message;
  }

  close(): void {
    this.socket.end();
  }
}
