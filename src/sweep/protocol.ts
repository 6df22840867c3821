import { z } from 'zod';
import type { TraceEvent } from '../targets/host/protocol.js';

/**
 * What an argument is made from, or a bundle's entries, or the `text` and `number` for an object's fields. The JVM fills in `$package`, `$uid`,
 * `$pid` and `$otherUid`.
 */
export type Hint = string | number | boolean | null | Record<string, string | number | boolean>;

const parameter = z.object({
  type: z.string(),
  name: z.string().optional(),
  isCallback: z.boolean().optional(),
  /** Whether it is a Parcelable that the build has added. */
  isOwn: z.boolean().optional(),
});
export type Parameter = z.infer<typeof parameter>;

const method = z.object({
  /** `pkg.IInterface#name`, or `#CODE` for a number that may be a bare transaction. */
  id: z.string(),
  parameters: z.array(parameter),
  isVoid: z.boolean().optional(),
  /** Whether the build has added to the code that it reaches. */
  isOwn: z.boolean(),
  /** What that code may compare its caller with, and which of those the build has added. */
  names: z.array(z.string()),
  ownNames: z.array(z.string()),
  /** What it may compare an argument with, or look up in a bundle. */
  words: z.array(z.string()),
  numbers: z.array(z.int()),
  keys: z.array(z.string()),
  jsonKeys: z.array(z.string()).optional(),
  /** The values to try for each property that the build's own code keeps from the boot. */
  bootSwitches: z.record(z.string(), z.array(z.string())),
});
export type Method = z.infer<typeof method> & { via?: Via };

/** A transaction as it was sent. */
export type Request = Pick<Reply['got'], 'code' | 'sent'>;

/** The call that returns the binder which has a method, and the binder's place in the reply. */
export interface Via extends Request {
  method: string;
  hints: Hint[];
  slot: number;
}

const binder = z.object({
  /** Its class. */
  type: z.string(),
  isStandIn: z.boolean(),
  methods: z.array(method),
  /** Why its methods could not be listed. */
  fault: z.string().optional(),
});
export type Binder = z.infer<typeof binder>;

const service = binder.extend({ name: z.string() });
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
  /** The permissions that any app can ask for. */
  obtainable: z.array(z.string()),
});
export type Surface = z.infer<typeof surfaceSchema>;

export const binderSchema = z.object({ binder: binder.optional() });

const value = z.union([z.string(), z.number(), z.null()]);
const parcel = z.array(value);

const reply = z.object({
  got: z.object({
    /** False if the arguments could not be put into a parcel. */
    isSent: z.boolean(),
    code: z.int(),
    /** Each value of the request, after the simple name of its type. */
    sent: z.array(z.tuple([z.string(), value])),
    /** Those in the reply that are no service and not the app's own, each with its class. */
    binders: z.array(z.object({ slot: z.int(), type: z.string() })),
    /** False if the service does not know the code. */
    isHandled: z.boolean(),
    reply: parcel.optional(),
    thrown: z.string().optional(),
    callbacks: z.array(parcel),
  }),
  trace: z.array(z.custom<TraceEvent>()),
  readings: z.array(
    z.object({
      property: z.string(),
      value: z.string(),
      isOwn: z.boolean(),
      comparedWith: z.array(z.string()),
    }),
  ),
  thrownAt: z.string().optional(),
  faults: z.array(z.string()),
  /** The app's uid and pid. */
  ids: z.array(z.int()),
  otherUid: z.int(),
});
/** What came of one call. */
export type Reply = z.infer<typeof reply>;

export const roundSchema = z.object({
  answers: z.array(reply).default([]),
  /** How a thread of the system's crashed, which has then gone on. */
  crash: z.string().optional(),
  /** Whether the app had to be started again. */
  disturbs: z.boolean().optional(),
  /** Why there can be no such app. */
  unfit: z.string().optional(),
});
