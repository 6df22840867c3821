import type { Position } from '../common/errors.js';
import type { Gate } from '../gate/gate.js';
import type { ReadyCase } from '../run/engine.js';
import type { Settings } from '../run/settings.js';

/** A kind of YAML file that is a test file. This is all that the plugin knows of one. */
export interface FileKind {
  suffix: string;
  /** Whether each case is a test. If not, its results answer for the cases that a baseline has. */
  declaresCases: boolean;
  read(path: string): Promise<Outline>;
  /** It loads the code that runs cases, which `vitest list` and other tests do not pay for. */
  open(settings: Settings): Promise<CaseRunner>;
}

/** The tests of one file. */
export interface Outline {
  /** What they are grouped under. A group's tests may run side by side. */
  group?: { title: string; position: Position };
  tests: { name: string; call: string; position: Position }[];
}

/** Runs the tests of one kind of file, in the main process. */
export interface CaseRunner {
  /** Hears, before a run's first test, which of its files the run has selected. */
  select?(paths: string[]): void;
  /** The results that it gives have their standing. */
  prepare(path: string, name: string, gate: Gate): Promise<ReadyCase> | ReadyCase;
  /** Gives the faults that void the run's results. */
  finishRun?(): Promise<string[]> | string[];
  close?(): Promise<void>;
}
