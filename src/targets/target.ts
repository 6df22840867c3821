import type { Build } from '../model/build.js';
import type { Outcome, Trial } from '../model/trial.js';

/** Somewhere to run probes. Creating one starts and downloads nothing. */
export interface Target {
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
  /** Why it cannot run a case that needs these system features and fixtures, if it cannot. */
  lacks(needs: readonly string[]): string | undefined;
  /** Waits until the build is up and free. Rejects if it cannot be started. */
  lease(): Promise<Lease>;
}

/** Sole use of a running build. */
export interface Lease {
  /** Never rejects: a hang or a crash is an `error` outcome, and the next trial is unaffected. */
  run(trial: Trial): Promise<Outcome>;
  release(): void;
}
