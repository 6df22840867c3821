import type { App } from '../spec/app.js';
import type { Seed } from './catalogue.js';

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
  /** Those of the calls among its actions, by `probeKeyOf`. */
  actionProbes?: Record<string, CompiledProbe>;
  /** Whether to wait for a callback after the call has returned. */
  awaitsCallback: boolean;
  /** How long the probe may take. Setting the app up does not count. */
  timeoutMs: number;
  /** Whether the app asks again, and waits for all that Android has queued for later. */
  insists?: boolean;
  /** Whether a target that is too old to be installed is let in, since that is not the point. */
  allowsOldTarget?: boolean;
  /** For a control: the app whose package name it is to have. */
  namesake?: App;
  planting?: Planting;
  /** Whether it may change the system for good. Only others of its kind run after it on one boot. */
  disrupts?: boolean;
  /** The seed that the case names. Some are offered to no other case. */
  seed?: Seed;
}

/** How a trial's seeds differ from the usual ones. */
export interface Planting {
  /** The seeds that have their other value. */
  others?: Seed[];
  /** Moves the location to the north-east by so many metres. */
  metresAway?: number;
  /** Whether Android boots anew for it, which changes all that a boot chooses at random. */
  isFresh?: boolean;
}
