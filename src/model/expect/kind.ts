import type { z } from 'zod';
import type { Effect, Seed } from '../experiment/catalogue.js';
import type { Gain } from '../result/gain.js';
import type { Observation } from '../result/observation.js';
import type { Compared, NotObserved, Observed } from '../result/outcome.js';
import type { Judgement } from '../result/verdict.js';

/** One key of `expect`, with all that the product needs to know of it. `V` is the key's value. */
export interface Kind<V> {
  schema: z.ZodType<V>;
  /** What a target must be able to see, beyond how the call ends. */
  sight: Sight | undefined;
  /** Whether seeds are to be kept from the app, which is then asked again and with other seeds. */
  guardsSeeds: boolean;
  /** Whether it is a refusal, which proves nothing without a control. */
  needsControl(value: V): boolean;
  /** As a predicate: "throws SecurityException". */
  describe(value: V): string;
  /** What the call may return as its refusal. That is no gain. */
  refusalValues(value: V): RefusalValue[];
  /** The gains that only this kind knows to look for. */
  ownGains(value: V, observation: Observation, compared?: Compared): Gain[];
  /** Whether the app breaks the promise by having this. Nothing else makes a case `violated`. */
  forbids(value: V, gain: Gain, stakes: Stakes): boolean;
  /** The verdict where the app has nothing that is forbidden. */
  judge(value: V, evidence: Evidence): Judgement;
  /** The calls on the driver's `Experiment` that give an exported test the same verdict. */
  assertions(value: V): Assertion[];
}

export type Sight = 'prompts' | 'screen' | 'rate' | 'comparison';
export type RefusalValue = string | number | boolean | null;
export type Assertion = [method: string, ...args: (RefusalValue | Assertion)[]];

/** What a case protects, and how its call answers. */
export interface Stakes {
  /** The protected thing, where the case names it. */
  seed?: Seed;
  effect?: Effect;
  /** The seed that the API is known for, where the case names nothing and the target has it. */
  usualSeed?: Seed;
  /** The other seeds that the app may have, where the case names its own. */
  tolerated?: Seed[];
  /** Whether the app may have a location that is not precise. */
  isApproximate?: boolean;
  /** Whether the call's answer comes by callback, so that what it returns is only a receipt. */
  byCallback: boolean;
  returnsVoid: boolean;
}

/** A run, with what the app gained by it. */
export interface Account extends Observed {
  gains: Gain[];
  /** What happened, as a predicate that holds none of a device's data. */
  told: string;
  /** Why its ending is neither an answer nor a refusal, if it is not: "a time-out". */
  mishap?: string;
}

export interface Evidence extends Stakes {
  app: Account;
  control?: Account | NotObserved;
  /** Whether the documented refusal may come on the way to the call. */
  beforeCall: boolean;
}
