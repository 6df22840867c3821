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

export interface HostLease extends Required<Lease> {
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
  readonly #usual = new LastingJvm(this, sowingOf());
  readonly #twin = new LastingJvm(this, sowingOf(HOST_ABILITIES.seeds));
  readonly #jvms = new Set([this.#usual, this.#twin]);
  /** What the controls got so far in this run. Cases of one spec often share one. */
  readonly #controls = new Map<string, Outcome>();
  #users = 0;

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
      run: (experiment) => this.#runBoth(experiment),
      replant: async (experiment, planting) =>
        (await this.#run({ ...trialOf(experiment), planting })).outcome,
      rerun: async (experiment, control) => (await this.#run(trialOf(experiment, control))).outcome,
      runTrial: (trial, switches) => this.#run(trial, switches),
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
    await this.#runInTurn(() => Promise.all([...this.#jvms].map((jvm) => jvm.stop())));
  }

  async close(): Promise<void> {
    await Promise.all([...this.#jvms].map((jvm) => jvm.close()));
  }

  async #runBoth(experiment: Experiment): Promise<Runs> {
    const { outcome: trial } = await this.#run(trialOf(experiment));
    const { spec, probe, app, control: other } = experiment;
    if (!other || trial.kind !== 'observed') return { trial };
    const key = JSON.stringify([
      spec,
      probe.classes,
      probe.className,
      experiment.actionProbes,
      app.granted,
      other,
      experiment.question.seed,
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
    return this.#runInTurn(async () => {
      if (!planting.isFresh && !planting.others) return this.#usual.run(trial, switches);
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
  };
}
