import pLimit from 'p-limit';
import { kindOf } from '../../model/expect/expectation.js';
import type { Trial } from '../../model/experiment/trial.js';
import type { Outcome } from '../../model/result/outcome.js';
import type { App } from '../../model/spec/app.js';
import { showProgress } from '../../toolchain/progress.js';
import type { Experiment, Lease, Runs } from '../target.js';
import { HOST_ABILITIES } from './abilities.js';
import type { HostBuild } from './host-build.js';
import { LastingJvm, type JvmOwner, type SwitchedRun } from './lasting-jvm.js';
import { isAllOther, sowingOf } from './planting.js';
import type { Switches } from './protocol.js';

export interface HostLease extends Lease {
  /** Never rejects: a hang or a crash is an `error` outcome, and the next trial is unaffected. */
  runTrial(trial: Trial, switches?: Switches): Promise<SwitchedRun>;
}

/**
 * One build, which it lends to one user at a time. Seeds are planted before Android boots, since a
 * service may keep what it makes of one. So a twin JVM has the other value of every seed.
 */
export class Machine implements JvmOwner {
  readonly loadedOverlays = new Set<number>();
  readonly #leaseInTurn = pLimit(1);
  readonly #runInTurn = pLimit(1);
  /** For the JVMs with other seeds, which run beside the usual one. */
  readonly #replantInTurn = pLimit(1);
  readonly #usual = new LastingJvm(this, sowingOf());
  readonly #twin = new LastingJvm(this, sowingOf(HOST_ABILITIES.seeds));
  readonly #jvms = new Set([this.#usual, this.#twin]);
  /** What the controls got so far in this run. Cases often share one. */
  readonly #controls = new Map<string, Outcome>();
  #users = 0;
  /** Whether the last case began on a system that another may have disrupted. */
  #wasDisrupted = false;

  constructor(
    readonly host: HostBuild,
    /** Also called after a lease. */
    readonly makeRoom: () => Promise<void>,
  ) {}

  get apiLevel(): number {
    return this.host.build.apiLevel;
  }

  get isIdle(): boolean {
    return this.#users === 0;
  }

  get isInUse(): boolean {
    return !this.isIdle || [...this.#jvms].some((jvm) => jvm.isRunning);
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
      await this.#runInTurn(() => this.#usual.ready());
    } catch (error) {
      release();
      throw error;
    }
    return {
      run: (experiment, onTrial) => this.#runBoth(experiment, onTrial),
      replant: async (experiment, planting) =>
        (await this.#run({ ...trialOf(experiment), planting })).outcome,
      rerun: async (experiment, control) => (await this.#run(trialOf(experiment, control))).outcome,
      runTrial: (trial, switches) => this.#run(trial, switches),
      renew: () => this.#renew(),
      redact: (run) => run,
      release,
    };
  }

  /** The next run tries to boot again, and runs its controls anew. */
  finishRun(): void {
    this.#controls.clear();
    for (const jvm of this.#jvms) jvm.forgetFailure();
  }

  async stopIfIdle(): Promise<void> {
    if (!this.isIdle) return;
    await Promise.all([
      this.#runInTurn(() => this.#usual.stop()),
      this.#replantInTurn(() => this.#twin.stop()),
    ]);
  }

  async close(): Promise<void> {
    await Promise.all([...this.#jvms].map((jvm) => jvm.close()));
  }

  async #renew(): Promise<boolean> {
    if (!this.#wasDisrupted) return false;
    this.#controls.clear();
    await this.#runInTurn(() => this.#usual.stop());
    return true;
  }

  async #runBoth(experiment: Experiment, onTrial?: (trial: Outcome) => void): Promise<Runs> {
    this.#wasDisrupted = this.#usual.isDisrupted;
    const { outcome: trial } = await this.#run(trialOf(experiment));
    onTrial?.(trial);
    const { probe, app, control: other } = experiment;
    if (!other || trial.kind !== 'observed') return { trial };
    const key = JSON.stringify([
      probe.classes,
      probe.className,
      experiment.actionProbes,
      app.granted,
      other,
      experiment.question.seed,
      experiment.question.byCallback,
      experiment.question.expect.installFails,
      experiment.written.disrupts,
    ]);
    // A run from long ago would differ by the clock, and by what Android has kept since.
    const isCompared = kindOf(experiment.question.expect)[0].sight === 'comparison';
    const control =
      (isCompared ? undefined : this.#controls.get(key)) ??
      (await this.#run(trialOf(experiment, other))).outcome;
    if (control.kind === 'observed') this.#controls.set(key, control);
    return { trial, control };
  }

  #run(trial: Trial, switches?: Switches): Promise<SwitchedRun> {
    const { planting = {} } = trial;
    if (!planting.isFresh && !planting.others) {
      return this.#runInTurn(() => this.#usual.run(trial, switches));
    }
    return this.#replantInTurn(async () => {
      if (!planting.isFresh && isAllOther(planting)) return this.#twin.run(trial, switches);
      showProgress(`booting API ${this.apiLevel} again, to see whether an answer follows a seed`);
      const fresh = new LastingJvm(this, sowingOf(planting.others));
      this.#jvms.add(fresh);
      const run = await fresh.run(trial, switches);
      await fresh.close();
      this.#jvms.delete(fresh);
      return run;
    });
  }
}

/** The trial of an experiment's restricted app or, given its control, of that. */
export function trialOf(experiment: Experiment, control?: App): Trial {
  const { app, probe, actionProbes, question, timeoutMs } = experiment;
  const role = control ? { app: control, namesake: app } : { app };
  const insists = !control && kindOf(question.expect)[0].guardsSeeds;
  return {
    ...role,
    probe,
    actionProbes,
    awaitsCallback: question.byCallback,
    timeoutMs,
    insists,
    allowsOldTarget: !question.expect.installFails,
    seed: question.seed,
    disrupts: experiment.written.disrupts,
  };
}
