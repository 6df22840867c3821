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
import { takeTurn } from './turn.js';

export interface HostLease extends Lease {
  /** Never rejects: a hang or a crash is an `error` outcome, and the next trial is unaffected. */
  runTrial(trial: Trial, switches?: Switches): Promise<SwitchedRun>;
}

type RunTrial = HostLease['runTrial'];

/**
 * Runs one case's app and control at a time. Seeds are planted before Android boots, since a service may keep what it
 * makes of one. So a twin JVM has the other value of every seed.
 */
export class Lane {
  readonly #caseInTurn = pLimit(1);
  readonly #runInTurn = pLimit(1);
  readonly #twinInTurn = pLimit(1);
  readonly #freshInTurn = pLimit(1);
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

  /**
   * Boots if need be. Once a case has had its app and its control, it mostly waits for the twin. So
   * it hands the lane on, and runs any further trial between two other cases.
   */
  async open(handOn: () => void, release: () => void): Promise<HostLease> {
    const endTurn = await takeTurn(this.#caseInTurn);
    try {
      // A running JVM clears the last trial away while this case's test begins.
      if (!this.#usual.isRunning) await this.#runInTurn(() => this.#usual.ready());
    } catch (error) {
      endTurn();
      throw error;
    }
    let hasTurn = true;
    const runTrial: RunTrial = (trial, switches) => {
      if (trial.planting?.isFresh || trial.planting?.others) return this.#replant(trial, switches);
      const run = (): Promise<SwitchedRun> => this.#run(trial, switches);
      return hasTurn ? run() : this.#caseInTurn(run);
    };
    return {
      run: async (experiment, onTrial) => {
        const runs = await this.#runBoth(experiment, runTrial, onTrial);
        if (experiment.written.disrupts || isCompared(experiment)) return runs;
        hasTurn = false;
        endTurn();
        handOn();
        return runs;
      },
      replant: async (experiment, planting) =>
        (await runTrial({ ...trialOf(experiment), planting })).outcome,
      rerun: async (experiment, control) => (await runTrial(trialOf(experiment, control))).outcome,
      runTrial,
      renew: () => this.#renew(),
      redact: (run) => run,
      release() {
        endTurn();
        release();
      },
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
      this.#twinInTurn(() => this.#twin.stop()),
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

  async #runBoth(
    experiment: Experiment,
    runTrial: RunTrial,
    onTrial?: (trial: Outcome) => void,
  ): Promise<Runs> {
    this.#wasDisrupted = this.#usual.isDisrupted;
    const { outcome: trial } = await runTrial(trialOf(experiment));
    onTrial?.(trial);
    if (!experiment.control || trial.kind !== 'observed') return { trial };
    const other = trialOf(experiment, experiment.control);
    // A control takes only its package name from the app, and that follows the app's grants.
    const key = JSON.stringify({ ...other, namesake: experiment.app.granted });
    // A run from long ago would differ by the clock, and by what Android has kept since.
    const earlier = isCompared(experiment) ? undefined : this.#controls.get(key);
    const control = earlier ?? (await runTrial(other)).outcome;
    if (control.kind === 'observed') this.#controls.set(key, control);
    return { trial, control };
  }

  #run(trial: Trial, switches?: Switches): Promise<SwitchedRun> {
    return this.#runInTurn(() => this.#usual.run(trial, switches));
  }

  #replant(trial: Trial, switches?: Switches): Promise<SwitchedRun> {
    const { planting = {} } = trial;
    if (!planting.isFresh && isAllOther(planting)) {
      return this.#twinInTurn(() => this.#twin.run(trial, switches));
    }
    return this.#freshInTurn(async () => {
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

function isCompared({ question }: Experiment): boolean {
  return kindOf(question.expect)[0].sight === 'comparison';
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
