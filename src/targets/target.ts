import type { Question } from '../model/expect/expectation.js';
import type { CompiledProbe, Planting, Trial } from '../model/experiment/trial.js';
import type { Build } from '../model/result/build.js';
import type { Observed, Outcome } from '../model/result/outcome.js';
import type { CaseResult } from '../model/result/results.js';
import type { App } from '../model/spec/app.js';
import type { Case, Spec } from '../model/spec/spec.js';
import type { Abilities } from './abilities.js';

/** Somewhere to run probes. Creating one starts and downloads nothing. */
export interface Target {
  /** Hears how to get all the cases of the run that begins, if it builds them as one. */
  select?(selection: () => Promise<RunnableSpec[]>): void;
  /** The builds on which a spec written for this API level is to run. */
  rigsFor(apiLevel: number): Promise<Rig[]>;
  /**
   * Ends a run, and gives the faults that void all its results, such as an overlay that was never
   * loaded. In watch mode another run may follow.
   */
  finishRun(): Promise<string[]>;
  close(): Promise<void>;
}

/** One build, and whatever runs it. */
export interface Rig {
  readonly build: Build;
  readonly abilities: Abilities;
  /** Waits until the build is up and free, on a device with these needs. Rejects if it cannot be. */
  lease(needs?: readonly string[]): Promise<Lease>;
}

/** Sole use of a running build. It reports what happened, and judges nothing. */
export interface Lease {
  /**
   * Runs the app, then its control. A hang or a crash is an `error`, and spoils no later case. A
   * target that can replant while the control runs tells of the app's outcome early.
   */
  run(experiment: Experiment, onTrial?: (trial: Outcome) => void): Promise<Runs>;
  /** Runs the app again with other seeds. Only a target that can plant them has it. */
  replant?(experiment: Experiment, planting: Planting): Promise<Outcome>;
  /** Runs the app again or, given the control, that. A target that compares runs has it. */
  rerun?(experiment: Experiment, control?: App): Promise<Outcome>;
  /** Starts the system anew if earlier cases may have disrupted it, and says whether it did. */
  renew?(): Promise<boolean>;
  /** The run as it may be quoted and stored. Only the judge sees a device's data in the clear. */
  redact(run: Observed, question: Question): Observed;
  release(): void;
}

export interface RunnableSpec {
  /** From the project's root, with forward slashes. */
  path: string;
  /** Absolute. Its steps lie beside it. */
  file: string;
  spec: Pick<Spec, 'title' | 'release' | 'until'>;
  /** The selected cases that run something, so none that expects `absent`. */
  cases: RunnableCase[];
}

export interface RunnableCase extends Pick<Trial, 'actionProbes'> {
  written: Case;
  question: Question;
  app: App;
  control?: App;
  probe: CompiledProbe;
  /** What a reader of its result should know of its call. */
  caveat?: string;
}

export interface Experiment extends RunnableCase {
  /** From the project's root. */
  spec: string;
  timeoutMs: Trial['timeoutMs'];
}

export interface Runs extends Pick<CaseResult, 'attachments'> {
  trial: Outcome;
  /** Missing if the case has none, or the app was not observed. */
  control?: Outcome;
}
