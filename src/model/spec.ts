import { z } from 'zod';
import { appSchema } from './app.js';
import { expectationSchema, isRestriction } from './expectation.js';
import { EFFECTS, SEEDS } from './observation.js';
import { ontologySchema } from './ontology.js';
import { parseSignature } from './signature.js';

export const SPEC_FORMAT = 1;
export const SPEC_SUFFIX = '.dpc.yaml';

const caseSchema = z
  .strictObject({
    name: z.string().trim().min(1),
    origin: z.enum(['compiled', 'authored']).optional().describe('Default: authored.'),
    call: z
      .string()
      .refine(
        (text) => parseSignature(text) !== undefined,
        'write one overload as pkg.Class#method(full.Type,int), with $ before a nested class',
      ),
    app: appSchema.optional(),
    expect: expectationSchema,
    control: appSchema.optional().describe('Keys that replace those of app. It must succeed.'),
    seed: z.enum(SEEDS).optional().describe('The planted value that the rule protects.'),
    effect: z.enum(EFFECTS).optional().describe('The effect that the rule protects.'),
  })
  .refine((one) => one.control !== undefined || !isRestriction(one.expect), {
    message:
      'this case has no control, so a refusal would prove nothing. Add one with the keys of app ' +
      'that make the call succeed, such as "control: { granted: [THE_PERMISSION] }"',
  })
  .refine((one) => !(one.seed && one.effect), {
    path: ['effect'],
    message: 'a case protects a seed or an effect, not both. Make it two cases',
  });
export type Case = z.infer<typeof caseSchema>;

export const specSchema = z
  .strictObject({
    dpc: z.literal(SPEC_FORMAT).describe('The version of the format.'),
    title: z.string().trim().min(1),
    release: z.int().min(1).describe('The first Android release that makes the promise.'),
    until: z.int().min(1).optional().describe('The last release that makes it.'),
    source: z
      .strictObject({
        url: z.url({ protocol: /^https?$/ }).optional(),
        anchor: z.string().optional(),
        digest: z.string().optional().describe("Of the section's normalised text."),
      })
      .optional(),
    ontology: ontologySchema.optional(),
    cases: z.array(caseSchema).min(1),
  })
  .superRefine(({ release, until, cases }, context) => {
    if (until !== undefined && until < release) {
      const message = `it is the last release that makes the promise, so use ${release} or later`;
      context.addIssue({ code: 'custom', path: ['until'], message });
    }
    const names = new Set<string>();
    cases.forEach(({ name }, index) => {
      if (names.has(name)) {
        const message = 'an earlier case has this name. Give each case its own';
        context.addIssue({ code: 'custom', path: ['cases', index, 'name'], message });
      }
      names.add(name);
    });
  });
export type Spec = z.infer<typeof specSchema>;
