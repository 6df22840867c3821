import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer, type Socket } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Gate } from '../gate/gate.js';
import type { ReadyCase } from '../run/engine.js';
import type { Settings } from '../run/settings.js';
import type { CaseRunner, FileKind } from './file-kind.js';
import { FILE_KINDS, kindOf } from './file-kinds.js';
import { Channel } from './protocol.js';

/** Runs cases in the main process for the workers, so that all of them share one engine. */
export class Broker {
  readonly #server = createServer((socket) => void this.#serve(socket)).unref();
  readonly #runners = new Map<FileKind, Promise<CaseRunner>>();
  /** The run's files, until their runner has heard of them. */
  #selection = new Map<FileKind, string[]>();
  #gate = new Gate([]);

  constructor(private readonly settings: Settings) {}

  /** Gives the address for the workers. Only this user can enter the socket's folder. */
  async listen(): Promise<string> {
    const folder = mkdtempSync(join(tmpdir(), 'dpc-'));
    // On Ctrl-C Vitest exits at once, and only synchronous exit hooks run.
    process.once('exit', () => rmSync(folder, { recursive: true, force: true }));
    const address = join(process.platform === 'win32' ? '\\\\?\\pipe' : '', folder, 'broker');
    await once(this.#server.listen(address), 'listening');
    return address;
  }

  startRun(paths: string[], gate: Gate): void {
    this.#gate = gate;
    this.#selection = new Map(
      FILE_KINDS.map((kind) => [kind, paths.filter((path) => kindOf(path) === kind)]),
    );
  }

  async finishRun(): Promise<string[]> {
    const faults: string[] = [];
    for (const runner of this.#runners.values())
      faults.push(...((await (await runner).finishRun?.()) ?? []));
    return faults;
  }

  async close(): Promise<void> {
    this.#server.close();
    for (const runner of this.#runners.values()) await (await runner).close?.();
  }

  async #serve(socket: Socket): Promise<void> {
    const channel = new Channel(socket);
    let ready: ReadyCase | undefined;
    try {
      const { file, name } = await channel.receive('request');
      ready = await this.#prepare(file, name);
      channel.send('ready', true);
      await channel.receive('ready');
      channel.send('results', await ready.run());
    } catch (error) {
      // The worker, if it is still there, fails its test when the connection ends.
      if (socket.writable) console.error(error);
    } finally {
      ready?.release();
      channel.close();
    }
  }

  async #prepare(file: string, name: string): Promise<ReadyCase> {
    const kind = kindOf(file)!;
    if (!this.#runners.has(kind)) this.#runners.set(kind, kind.open(this.settings));
    const runner = await this.#runners.get(kind)!;
    const selected = this.#selection.get(kind);
    if (selected) runner.select?.(selected);
    this.#selection.delete(kind);
    return runner.prepare(file, name, this.#gate);
  }
}
