import type { Seed, Seeds } from '../experiment/catalogue.js';
import type { Observation } from './observation.js';
import type { Judgement, Skip } from './verdict.js';

/** How one trial ended. */
export type Outcome = Observed | NotObserved;

export interface Observed {
  kind: 'observed';
  observation: Observation;
  seeds: Seeds;
  /** The real code that answered the call, such as `ClipboardService#getPrimaryClip`. */
  decidedBy: string[];
  /** Whatever else a reader should know of how it ran: scripted inputs, flags, identities. */
  notes: string[];
  /** Set where the call was one-way, so that no exception of the service's could reach the app. */
  isOneWay?: boolean;
  /** The app's uid and pid, which Android's messages quote and no two trials share. */
  ids?: number[];
  /** The same for the uids of the case's other apps, by their names. */
  otherUids?: Record<string, number>;
  /** Those that the user's build has added or changed, and that the call reached. */
  changedClasses?: string[];
  /** What came of asking again with other seeds planted. Missing where a target cannot. */
  replanted?: Replanted;
  packageName?: string;
  /** What each action did, in their order. Missing where the case has none. */
  actions?: string[];
  /** Why an action of the app's `before` or `after` did not have its effect, if one did not. */
  failedAction?: string;
  /** How it compares with the other app's run, where the case is about that. */
  compared?: Compared;
}

export interface Compared {
  /** The places at which the two differ on every run, such as `returned.size`. */
  apart: string[];
  /** Whether they also differ in what changes between any two runs. */
  varies: boolean;
  /** Whether either answer quotes an argument that the two do not share. */
  echoes: boolean;
}

export interface Replanted {
  /** The seeds that the answer changes with, though it does not hold their text. */
  follows: Seed[];
  /** The places in the answer that change by themselves, and so cannot be tested. */
  unsteady: string[];
}

/** `skipped`: the target cannot run this trial. `error`: it should have, and the rig broke. */
export interface NotObserved {
  kind: 'skipped' | 'error';
  reason: string;
  skip?: Skip;
  /** What the app had got by then. It can show a leak, and never a pass. */
  seen?: Observed;
  /** Set where a stand-in had a part in what was seen, so that only a seed in it is Android's. */
  isPartlyMadeUp?: boolean;
}

export function skipped(skip: Skip, reason: string): NotObserved {
  return { kind: 'skipped', skip, reason };
}

/** The services that answered a run. A device does not tell. */
export function servicesOf({ decidedBy }: Observed): string[] {
  return decidedBy.flatMap((name) => /^[^#]+(?=#)/.exec(name) ?? []);
}

/** What the app got, whether or not the trial came to a good end. */
export function seenIn(outcome: Outcome): Observed | undefined {
  return outcome.kind === 'observed' ? outcome : outcome.seen;
}

export function judgementOf({ kind, reason, skip }: NotObserved): Judgement {
  return { verdict: kind, reason, ...(skip && { skip }) };
}

/** A fault that came after the trial, as in cleaning up, spoils a pass and hides no leak. */
export function spoiled(outcome: Outcome, reason: string): NotObserved {
  const rest = outcome.kind === 'observed' ? { seen: outcome } : outcome;
  return { ...rest, kind: 'error', reason, skip: undefined };
}
