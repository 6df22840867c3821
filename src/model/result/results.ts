import type { Position } from '../../common/errors.js';
import type { Expectation } from '../expect/expectation.js';
import type { App } from '../spec/app.js';
import type { Spec } from '../spec/spec.js';
import type { Build, Readers } from './build.js';
import type { Gain } from './gain.js';
import type { Outcome } from './outcome.js';
import type { Standing } from './standing.js';
import type { SweepPart } from './sweep-part.js';
import type { Judgement } from './verdict.js';

export const RESULTS_FORMAT = 1;

/** The content of `results.json`. */
export interface Results {
  format: typeof RESULTS_FORMAT;
  /** Whether the run passed: no fault, and no case that failed. */
  ok: boolean;
  /** Set where cases are lacking: the run was stopped or has not ended, or a shard is missing. */
  incomplete?: true;
  /** Set where a fault has made the run's passes worthless. */
  voided?: true;
  /** Set where no build was named, so that each spec ran on the stock jar of its own release. */
  perRelease?: true;
  startedAt: string;
  /** What is wrong with the run as a whole, such as that it judged nothing. */
  faults: string[];
  notes: string[];
  invocation?: Invocation;
  /** By spec, how many of its cases Vitest left out, as `-t` and `file:line` do. */
  leftOut?: Record<string, number>;
  /** Set in a run on a build's output. */
  unreached?: Unreached;
  /** Set in a run on a build's output. */
  readers?: Readers;
  /** By spec file, with a spec's cases in their order. A case has an entry for each build. */
  cases: CaseResult[];
}

/** The classes that the build has added or changed, and that no judged case reached. */
export interface Unreached {
  count: number;
  /** How many it has added or changed in all. */
  of: number;
  /** Missing where shards were merged on a machine that has not read the build. */
  classes?: string[];
}

export interface CaseResult extends Judgement {
  /** The spec's path from the project's root, with forward slashes. */
  spec: string;
  name: string;
  /** Empty in the one entry that stands for a file that could not be read. */
  call: string;
  /** As `DPC_TARGET` names it, such as `host:33`. */
  target: string;
  /** The line of the case, or of the fault in its spec. */
  position?: Omit<Position, 'file'>;
  standing?: Standing;
  standingReason?: string;
  /** Of a known finding, from the baseline. `isStock` is set where that is the shipped one. */
  acceptance?: { reason: string; expires?: string; isStock?: true };
  title?: string;
  release?: number;
  source?: Spec['source'];
  origin?: 'compiled' | 'authored';
  expect?: Expectation;
  build?: Build;
  probe?: ProbeRecord;
  trial?: AppRun;
  control?: AppRun;
  /** Set in each result of a sweep's. */
  sweep?: SweepPart;
  durationMs?: number;
  /** Screenshots and logs. Their paths are from the reports' folder. */
  attachments?: { name: string; path: string }[];
  /** The errors of earlier tries, oldest first. */
  attempts?: Judgement[];
}

/** What it takes to start a run again with the same settings. */
export interface Invocation {
  /** By name. Null stands for a value that a report may not hold. */
  variables: Record<string, string | null>;
  /** Vitest's, where they choose the config. */
  flags: string[];
}

export interface ProbeRecord {
  /** From the project's root. */
  path: string;
  maker: 'synth' | 'llm' | 'authored';
  model?: string;
  /** Why the model that this run asked did not write it. */
  modelFault?: string;
  source: string;
}

export interface AppRun {
  app: App;
  outcome: Outcome;
  /** What the app came away with. Missing where it was not observed, and in older files. */
  gains?: Gain[];
}

export function hasLeakedSeed({ verdict, trial }: Pick<CaseResult, 'verdict' | 'trial'>): boolean {
  return verdict === 'violated' && (trial?.gains ?? []).some(({ kind }) => kind === 'seed');
}
