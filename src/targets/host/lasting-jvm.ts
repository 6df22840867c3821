import { DpcError, messageOf } from '../../common/errors.js';
import { seedOf } from '../../model/experiment/fix.js';
import type { Trial } from '../../model/experiment/trial.js';
import type { Outcome } from '../../model/result/outcome.js';
import type { HostBuild } from './host-build.js';
import { Jvm } from './jvm.js';
import { outcomeOf } from './outcome.js';
import { withOpenedPermissions } from './own-build.js';
import { moveOf, type Sowing } from './planting.js';
import { requestFor, type Switches, type Turn } from './protocol.js';

/** Android keeps a little of every app that it has run. */
const TRIALS_PER_JVM = 1000;

export interface SwitchedRun {
  outcome: Outcome;
  /** The branches that Android took, in the order of their first use. */
  turns: Turn[];
}

export interface JvmOwner {
  host: HostBuild;
  /** The positions of the overlays from which a class has been loaded. */
  loadedOverlays: Set<number>;
  /** Called before a boot, to free the memory of other builds. */
  makeRoom(): Promise<void>;
}

/** A build with one set of seeds. Its JVM boots on first use, and is replaced when broken or old. */
export class LastingJvm {
  #jvm: Promise<Jvm> | undefined;
  #bootFailure: Error | undefined;
  #trials = 0;
  #isDisrupted = false;
  #closed = false;

  constructor(
    private readonly owner: JvmOwner,
    private readonly sowing: Sowing,
  ) {}

  get isRunning(): boolean {
    return this.#jvm !== undefined;
  }

  /** Whether a trial since the boot may have changed the system for good. */
  get isDisrupted(): boolean {
    return this.#isDisrupted;
  }

  /** Never rejects. Give it one trial at a time. */
  async run(trial: Trial, switches?: Switches): Promise<SwitchedRun> {
    try {
      const fix = moveOf(trial.planting ?? {}, this.sowing.fix);
      const request = requestFor(withOpenedPermissions(trial, this.owner.host.own), switches, {
        fix,
        seeds: this.sowing.seeds,
      });
      if (this.#isDisrupted && !trial.disrupts) await this.stop();
      const jvm = await this.ready();
      this.#isDisrupted ||= trial.disrupts ?? false;
      this.#trials++;
      const result = await jvm.run(request);
      for (const index of result.loadedOverlays) this.owner.loadedOverlays.add(index);
      const seeds = { ...this.sowing.seeds, ...(fix && { location: seedOf(fix) }) };
      const outcome = outcomeOf(result, seeds);
      if (outcome.kind === 'error') outcome.reason += await jvm.logTail('fatal');
      return { outcome, turns: result.turns };
    } catch (error) {
      return { outcome: { kind: 'error', reason: messageOf(error) }, turns: [] };
    }
  }

  async ready(): Promise<Jvm> {
    const running = await this.#jvm;
    if (running && this.#trials < TRIALS_PER_JVM && (await running.isReady())) return running;
    await this.stop();
    if (this.#bootFailure) throw this.#bootFailure;
    await this.owner.makeRoom();
    if (this.#closed) throw new DpcError('HOST_CLOSED', 'The host target has been closed.');
    try {
      this.#trials = 0;
      const jvm = await (this.#jvm = Jvm.start(this.owner.host, this.sowing));
      for (const index of jvm.overlaysLoadedAtBoot) this.owner.loadedOverlays.add(index);
      return jvm;
    } catch (error) {
      this.#jvm = undefined;
      this.#bootFailure = error instanceof Error ? error : new Error(messageOf(error));
      throw error;
    }
  }

  /** The next run tries to boot again. */
  forgetFailure(): void {
    this.#bootFailure = undefined;
  }

  async stop(): Promise<void> {
    const starting = this.#jvm;
    this.#jvm = undefined;
    this.#isDisrupted = false;
    await (await starting?.catch(() => undefined))?.stop();
  }

  close(): Promise<void> {
    this.#closed = true;
    return this.stop();
  }
}
