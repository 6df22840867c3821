import { z } from 'zod';
import { parseSignature } from '../names/signature.js';
import { literalSchema } from './literal.js';
import { PROBE_USES, type ProbeUse } from './probe-uses.js';

/** The key of `takes` that stands for the object on which the call is made. */
export const RECEIVER = 'this';
/** Marks, among the names of a probe's arguments, one that is taken and not given. */
export const TAKEN = '$';

export const classNameSchema = z
  .string()
  .regex(/^[A-Z][A-Za-z0-9]*$/, 'name a Java class, such as MediaNotification');

/** Of another app, or of a saved result. */
export const nameSchema = z
  .string()
  .regex(/^[a-z][a-z0-9]*$/, 'write a name of small letters and digits, such as creator');

/** What a case says of its judged call, and an action of its own. */
export const callSchema = z.object({
  call: z
    .string()
    .refine(
      (text) => parseSignature(text) !== undefined,
      'write one overload as pkg.Class#method(full.Type,int), with $ before a nested class',
    )
    .describe('One overload: pkg.Class#method(full.Type,int).'),
  probe: classNameSchema
    .optional()
    .describe('A probe that you wrote, in place of the generated one.'),
  uses: z
    .array(z.enum(Object.keys(PROBE_USES) as ProbeUse[]))
    .optional()
    .describe('What the probe may do that the checks otherwise refuse.'),
});

export const operandsSchema = z.object({
  args: z
    .record(z.string(), literalSchema)
    .optional()
    .describe('Arguments of the call, by parameter name: a literal, or pkg.Class#CONSTANT.'),
  takes: z
    .record(z.string(), nameSchema)
    .optional()
    .describe('By parameter name, or "this": a saved result, an app (its uid) or a user.'),
});
export type Operands = z.infer<typeof operandsSchema>;

export type WrittenCall = z.infer<typeof callSchema> & Operands;

/** The arguments that a probe reads from its session, sorted. */
export function argumentNamesOf({ args = {}, takes = {} }: Operands = {}): string[] {
  return [...Object.keys(args), ...Object.keys(takes).map((name) => TAKEN + name)].sort();
}

export function parameterOf(argumentName: string): string {
  return argumentName.startsWith(TAKEN) ? argumentName.slice(TAKEN.length) : argumentName;
}

/** Calls with the same key are made by the same probe. */
export function probeKeyOf(written: WrittenCall): string {
  const { call, probe, uses } = written;
  return JSON.stringify([parseSignature(call), argumentNamesOf(written), probe, uses]);
}
