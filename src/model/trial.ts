import type { App } from './app.js';
import type { Observation, Seeds } from './observation.js';

/** A probe that has passed its checks. */
export interface CompiledProbe {
  /** The full name of the class that implements `dpc.probe.Probe`. */
  className: string;
  source: string;
  /** A class-path folder with that class and its nested classes. Its name follows its content. */
  classes: string;
}

/** One run of one probe in one clean app. A case's control is a trial too. */
export interface Trial {
  app: App;
  probe: CompiledProbe;
  /** Whether to wait for a callback after the call has returned. */
  awaitsCallback: boolean;
  /** How long the probe may take. Setting the app up does not count. */
  timeoutMs: number;
}

export interface Observed {
  kind: 'observed';
  observation: Observation;
  seeds: Seeds;
  /** The real code that answered the call, such as `ClipboardService#getPrimaryClip`. */
  decidedBy: string[];
  /** Whatever else a reader should know of how it ran: scripted inputs, flags, identities. */
  notes: string[];
}

/** `skipped`: the target cannot run this trial. `error`: it should have, and the rig broke. */
export interface NotObserved {
  kind: 'skipped' | 'error';
  reason: string;
}

export type Outcome = Observed | NotObserved;
