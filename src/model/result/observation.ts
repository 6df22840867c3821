import { z } from 'zod';
import { EFFECTS } from '../experiment/catalogue.js';

/** A Java value. Collections and arrays are arrays, and a map is an array of [key, value]. */
export type Value = null | boolean | number | string | Value[] | ObjectValue;

export interface ObjectValue {
  type: string;
  /** Its `toString()`, where the class has one of its own. */
  text?: string;
  fields: Record<string, Value>;
}

const value: z.ZodType<Value> = z.lazy(() =>
  z.union([
    z.null(),
    z.boolean(),
    z.number(),
    z.string(),
    z.array(value),
    z.object({
      type: z.string(),
      text: z.string().optional(),
      fields: z.record(z.string(), value),
    }),
  ]),
);

const thrown = z.object({
  /** The exception's class, then its superclasses. */
  types: z.array(z.string()).min(1),
  message: z.string().nullable(),
  /** As Java prints it, causes included. */
  stack: z.string(),
});
export type Thrown = z.infer<typeof thrown>;

/** What happened when one app ran one probe. It holds no opinion on the matter. */
export const observationSchema = z.object({
  /** False if the probe failed on the way to the call; `thrown` then says how. */
  reached: z.boolean(),
  /** The package manager's words, if it refused the app's manifest. Nothing ran then. */
  installFailure: z.string().optional(),
  /** Missing if the probe threw. Null for a void method. */
  returned: value.optional(),
  thrown: thrown.optional(),
  /** How the call ended when it was made again, where that was not as the first time. */
  repeats: z.array(z.object({ returned: value.optional(), thrown: thrown.optional() })).optional(),
  callbacks: z.array(z.object({ name: z.string(), args: z.array(value) })),
  /** Only those that came after the call began. */
  effects: z.array(z.object({ kind: z.enum(EFFECTS), detail: z.string() })),
  // Each of the rest is missing unless the target looked for it.
  prompt: z
    .object({
      /** The resource ids in the permission prompt, without their package. None: no prompt. */
      ids: z.array(z.string()),
      /** Runtime permissions that the app holds afterwards, though nobody granted them. */
      gained: z.array(z.string()),
    })
    .optional(),
  screen: z
    .object({
      /** The text of the views and toasts, as accessibility services get it. */
      viewText: z.string(),
      /** What OCR read in the screenshot. */
      pictureText: z.string().optional(),
    })
    .optional(),
  /** Callbacks a second, counted after the first. */
  rate: z.number().optional(),
});
export type Observation = z.infer<typeof observationSchema>;

export type Callback = Observation['callbacks'][number];

/** How one call ended. */
export type Ending = Pick<Observation, 'returned' | 'thrown'>;

export function endingsOf(observation: Observation): Ending[] {
  return [observation, ...(observation.repeats ?? [])];
}
