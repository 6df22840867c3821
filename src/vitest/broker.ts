import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer, type Socket } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Gate } from '../gate/gate.js';
import { SWEEP_SUFFIX, WATCH_SUFFIX } from '../model/spec.js';
import type { Engine, ReadyCase } from '../run/engine.js';
import type { Settings } from '../run/settings.js';
import type { WatchEngine } from '../watch/expectations/watch-engine.js';
import { Channel } from './protocol.js';

/** Runs cases in the main process for the workers, so that all of them share one engine. */
export class Broker {
  readonly #server = createServer((socket) => void this.#serve(socket)).unref();
  #selection?: string[];
  #gate = new Gate([]);
  #engine?: Promise<Engine>;
  #watchEngine?: Promise<WatchEngine>;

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

  startRun(specPaths: string[], gate: Gate): void {
    this.#gate = gate;
    this.#selection = specPaths.filter(
      (path) => !path.endsWith(WATCH_SUFFIX) && !path.endsWith(SWEEP_SUFFIX),
    );
  }

  async finishRun(): Promise<string[]> {
    (await this.#watchEngine)?.finishRun();
    return (await this.#engine)?.finishRun() ?? [];
  }

  async close(): Promise<void> {
    this.#server.close();
    await (await this.#engine)?.close();
  }

  async #serve(socket: Socket): Promise<void> {
    const channel = new Channel(socket);
    let ready: ReadyCase | undefined;
    try {
      const { file, name } = await channel.receive('request');
      ready = await this.#prepare(file, name);
      channel.send('ready', true);
      await channel.receive('ready');
      const results = await ready.run();
      channel.send(
        'results',
        file.endsWith(SWEEP_SUFFIX) ? results : results.map((result) => this.#gate.assess(result)),
      );
    } catch (error) {
      // The worker, if it is still there, fails its test when the connection ends.
      if (socket.writable) console.error(error);
    } finally {
      ready?.release();
      channel.close();
    }
  }

  /** The engines are loaded here, so that `vitest list` and other tests do not pay for them. */
  async #prepare(file: string, name: string): Promise<ReadyCase> {
    if (file.endsWith(SWEEP_SUFFIX)) {
      // It holds its findings against the gate itself, since it knows which are inherited.
      const { runSweepFile } = await import('../sweep/cases.js');
      return { run: () => runSweepFile(file, this.settings, this.#gate), release: () => {} };
    }
    if (file.endsWith(WATCH_SUFFIX)) {
      this.#watchEngine ??= import('../watch/expectations/watch-engine.js').then(
        ({ WatchEngine }) => new WatchEngine(this.settings.root),
      );
      const engine = await this.#watchEngine;
      return { run: async () => [await engine.run(file, name)], release: () => {} };
    }
    this.#engine ??= import('../run/engine.js').then(({ Engine }) => new Engine(this.settings));
    const engine = await this.#engine;
    if (this.#selection) engine.select(this.#selection);
    this.#selection = undefined;
    return engine.prepare(file, name);
  }
}
