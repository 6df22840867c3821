import { z } from 'zod';
import type { TraceEvent } from '../targets/host/protocol.js';

/** What an argument is made from. The JVM fills in `$package`, `$uid`, `$pid` and `$otherUid`. */
export type Hint = string | number | boolean | null;

const parameter = z.object({ type: z.string(), name: z.string().optional() });
export type Parameter = z.infer<typeof parameter>;

const method = z.object({
  /** `pkg.IInterface#name`, or `#CODE` for a number that may be a bare transaction. */
  id: z.string(),
  parameters: z.array(parameter),
  /** The constants in its code, which it may compare an argument with. */
  words: z.array(z.string()),
  numbers: z.array(z.int()),
});
export type Method = z.infer<typeof method>;

const service = z.object({
  name: z.string(),
  /** The binder's class. */
  type: z.string(),
  isStandIn: z.boolean(),
  methods: z.array(method),
  /** Why its methods could not be listed. */
  fault: z.string().optional(),
});
export type Service = z.infer<typeof service>;

export const statusSchema = z.object({
  /** Why the JVM can answer nothing more. */
  broken: z.string().optional(),
  loadedOverlays: z.array(z.int()),
});

export const surfaceSchema = z.object({
  /** The name of every service, asked for or not. */
  all: z.array(z.string()),
  services: z.array(service),
  installed: z.array(z.string()),
});
export type Surface = z.infer<typeof surfaceSchema>;

export const namesSchema = z.object({ names: z.record(z.string(), z.array(z.string())) });

const parcel = z.array(z.union([z.string(), z.number(), z.null()]));

const reply = z.object({
  got: z.object({
    /** False if the arguments could not be put into a parcel. */
    isSent: z.boolean(),
    /** False if the service does not know the code. */
    isHandled: z.boolean(),
    reply: parcel.optional(),
    thrown: z.string().optional(),
    callbacks: z.array(parcel),
  }),
  trace: z.array(z.custom<TraceEvent>()),
  readings: z.array(
    z.object({ property: z.string(), value: z.string(), comparedWith: z.array(z.string()) }),
  ),
  thrownAt: z.string().optional(),
  faults: z.array(z.string()),
  ids: z.array(z.int()),
});
/** What came of one call. */
export type Reply = z.infer<typeof reply>;

export const roundSchema = z.object({
  answers: z.array(reply).default([]),
  /** Why there can be no such app. */
  unfit: z.string().optional(),
});
