import type { App } from '../model/app.js';
import type { Build } from '../model/build.js';
import type { CaseResult } from '../model/results.js';
import type { Outcome, Trial } from '../model/trial.js';
import type { Judgement } from '../model/verdict.js';
import type { BundleSpec } from './harness/bundle.js';

/** Somewhere to run probes. Creating one starts and downloads nothing. */
export interface Target<L = Lease> {
  /** Hears how to get all the cases of the run that begins, if it builds them as one. */
  select?(selection: () => Promise<BundleSpec[]>): void;
  /** The builds on which a spec written for this API level is to run. */
  rigsFor(apiLevel: number): Promise<Rig<L>[]>;
  /**
   * Ends a run, and gives the faults that void all its results, such as an overlay that was never
   * loaded. In watch mode another run may follow.
   */
  finishRun(): Promise<string[]>;
  close(): Promise<void>;
}

/** One build, and whatever runs it. */
export interface Rig<L = Lease> {
  readonly build: Build;
  /** Why it cannot run a case that needs these system features and fixtures, if it cannot. */
  lacks(needs: readonly string[]): string | undefined;
  /** Waits until the build is up and free, on a device with these needs. Rejects if it cannot be. */
  lease(needs?: readonly string[]): Promise<L>;
}

/** Sole use of a running build, one trial at a time. */
export interface Lease {
  /** Never rejects: a hang or a crash is an `error` outcome, and the next trial is unaffected. */
  run(trial: Trial): Promise<Outcome>;
  release(): void;
}

/** Sole use of a build on which the app and its control run as one test. */
export interface CaseLease {
  /** A hang or a crash is an `error`, and the next case is unaffected. */
  runCase(order: CaseOrder): Promise<CaseRun>;
  release(): void;
}

/** One case of the selection. */
export interface CaseOrder {
  /** From the project's root. */
  spec: string;
  name: string;
  app: App;
  control?: App;
  /** Nothing but this sees a device's data in the clear. */
  judge(trial: Outcome, control?: Outcome): Judgement;
}

export type CaseRun = Judgement & Pick<CaseResult, 'trial' | 'control' | 'attachments'>;
