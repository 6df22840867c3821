import pLimit from 'p-limit';
import { kindOf } from '../../model/expect/expectation.js';
import type { Trial } from '../../model/experiment/trial.js';
import type { Outcome } from '../../model/result/outcome.js';
import type { App } from '../../model/spec/app.js';
import { showProgress } from '../../toolchain/progress.js';
import type { Experiment, Lease, Runs } from '../target.js';
import { HOST_ABILITIES } from './abilities.js';
import { LastingJvm, type JvmOwner, type SwitchedRun } from './lasting-jvm.js';
import { isAllOther, sowingOf } from './planting.js';
import type { Switches } from './protocol.js';

export interface HostLease extends Lease {
  /** Never rejects: a hang or a crash is an `error` outcome, and the next trial is unaffected. */
  runTrial(trial: Trial, switches?: Switches): Promise<SwitchedRun>;
}

/**
 * Runs one case at a time. Seeds are planted before Android boots, since a service may keep what it
 * makes of one. So a twin JVM has the other value of every seed.
 */
export class Lane {
  readonly #runInTurn = pLimit(1);
  /** For the JVMs with other seeds, which run beside the usual one. */
  readonly #replantInTurn = pLimit(1);
  readonly #usual: LastingJvm;
  readonly #twin: LastingJvm;
  readonly #jvms: Set<LastingJvm>;
  /** What the controls got so far in this run. Cases often share one. */
  readonly #controls = new Map<string, Outcome>();
  /** Whether the last case began on a system that another may have disrupted. */
  #wasDisrupted = false;

  constructor(private readonly owner: JvmOwner) {
    this.#usual = new LastingJvm(owner, sowingOf());
    this.#twin = new LastingJvm(owner, sowingOf(HOST_ABILITIES.seeds));
    this.#jvms = new Set([this.#usual, this.#twin]);
  }

  get isRunning(): boolean {
    return [...this.#jvms].some((jvm) => jvm.isRunning);
  }

  /** Boots if need be. */
  async open(release: () => void): Promise<HostLease> {
    await this.#runInTurn(() => this.#usual.ready());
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

  async stop(): Promise<void> {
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
    if (!experiment.control || trial.kind !== 'observed') return { trial };
    const other = trialOf(experiment, experiment.control);
    // A control takes only its package name from the app, and that follows the app's grants.
    const key = JSON.stringify({ ...other, namesake: experiment.app.granted });
    // A run from long ago would differ by the clock, and by what Android has kept since.
    const isCompared = kindOf(experiment.question.expect)[0].sight === 'comparison';
    const control =
      (isCompared ? undefined : this.#controls.get(key)) ?? (await this.#run(other)).outcome;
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
      showProgress(
        `booting API ${this.owner.host.build.apiLevel} again, to see whether an answer follows a seed`,
      );
      const fresh = new LastingJvm(this.owner, sowingOf(planting.others));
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
