import pLimit from 'p-limit';
import { DpcError, messageOf } from '../../model/errors.js';
import type { Outcome, Trial } from '../../model/trial.js';
import type { Lease } from '../target.js';
import type { HostBuild } from './host-build.js';
import { Jvm } from './jvm.js';
import { outcomeOf } from './outcome.js';
import { type Switches, type Turn, requestFor } from './protocol.js';

/** Android keeps a little of every app that it has run. */
const TRIALS_PER_JVM = 200;

export interface SwitchedRun {
  outcome: Outcome;
  /** The branches that Android took, in the order of their first use. */
  turns: Turn[];
}

export interface HostLease extends Lease {
  runSwitched(trial: Trial, switches?: Switches): Promise<SwitchedRun>;
}

/** One build: it lends its JVM to one user at a time, and replaces it when it is broken or old. */
export class Machine {
  /** The positions of the overlays from which a class has been loaded. */
  readonly loadedOverlays = new Set<number>();
  readonly #leaseInTurn = pLimit(1);
  readonly #runInTurn = pLimit(1);
  #jvm: Promise<Jvm> | undefined;
  #bootFailure: Error | undefined;
  #trials = 0;
  #users = 0;
  #closed = false;

  constructor(
    private readonly host: HostBuild,
    /** Called before a boot and after a lease, to free the memory of other machines. */
    private readonly makeRoom: () => Promise<void>,
  ) {}

  get apiLevel(): number {
    return this.host.build.apiLevel;
  }

  get isIdle(): boolean {
    return this.#users === 0;
  }

  get isInUse(): boolean {
    return !this.isIdle || this.#jvm !== undefined;
  }

  async lease(): Promise<HostLease> {
    this.#users++;
    const endTurn = await new Promise<() => void>((begin) => {
      void this.#leaseInTurn(() => new Promise<void>((end) => begin(end)));
    });
    let released = false;
    const release = (): void => {
      if (released) return;
      released = true;
      this.#users--;
      endTurn();
      void this.makeRoom();
    };
    try {
      await this.#runInTurn(() => this.#readyJvm());
    } catch (error) {
      release();
      throw error;
    }
    const runSwitched: HostLease['runSwitched'] = (trial, switches) =>
      this.#runInTurn(() => this.#run(trial, switches));
    return { run: async (trial) => (await runSwitched(trial)).outcome, runSwitched, release };
  }

  /** The next run tries to boot again. */
  forgetFailure(): void {
    this.#bootFailure = undefined;
  }

  async stopIfIdle(): Promise<void> {
    if (this.isIdle) await this.#runInTurn(() => this.#stop());
  }

  async close(): Promise<void> {
    this.#closed = true;
    await this.#stop();
  }

  async #run(trial: Trial, switches?: Switches): Promise<SwitchedRun> {
    try {
      const request = requestFor(trial, switches);
      const jvm = await this.#readyJvm();
      this.#trials++;
      const result = await jvm.run(request);
      for (const index of result.loadedOverlays) this.loadedOverlays.add(index);
      const outcome = outcomeOf(result, jvm.seeds);
      if (outcome.kind === 'error') outcome.reason += await jvm.logTail('fatal');
      return { outcome, turns: result.turns };
    } catch (error) {
      return { outcome: { kind: 'error', reason: messageOf(error) }, turns: [] };
    }
  }

  async #readyJvm(): Promise<Jvm> {
    const running = await this.#jvm;
    if (running && this.#trials < TRIALS_PER_JVM && (await running.isReady())) return running;
    await this.#stop();
    if (this.#bootFailure) throw this.#bootFailure;
    await this.makeRoom();
    if (this.#closed) throw new DpcError('HOST_CLOSED', 'The host target has been closed.');
    try {
      this.#trials = 0;
      const jvm = await (this.#jvm = Jvm.start(this.host));
      for (const index of jvm.overlaysLoadedAtBoot) this.loadedOverlays.add(index);
      return jvm;
    } catch (error) {
      this.#jvm = undefined;
      this.#bootFailure = error instanceof Error ? error : new Error(messageOf(error));
      throw error;
    }
  }

  async #stop(): Promise<void> {
    const starting = this.#jvm;
    this.#jvm = undefined;
    await (await starting?.catch(() => undefined))?.stop();
  }
}
