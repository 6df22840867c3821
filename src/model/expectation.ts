import { z } from 'zod';

const refusalForms = {
  throws: z.string().min(1).optional().describe("An exception's simple or full name."),
  returns: z
    .union([z.string(), z.number(), z.boolean(), z.null()])
    .optional()
    .describe('A literal, null, or "empty" for an empty string, array or collection.'),
};

const refusal = z
  .strictObject(refusalForms)
  .refine((form) => Object.keys(form).length === 1, 'give exactly one of throws and returns');
export type Refusal = z.infer<typeof refusal>;

const screenText = z
  .string()
  .regex(/([\p{L}\p{N}].*){4}/su, 'give at least four letters or digits, or any screen may match');
const resourceId = z.string().regex(/^\w+$/, 'give the part of a resource id after ":id/"');

const FORMS = [
  'throws',
  'returns',
  'anyOf',
  'withheld',
  'installFails',
  'allowed',
  'absent',
  'prompts',
  'hides',
  'shows',
  'rateAtMost',
  'replaced',
] as const;

export const expectationSchema = z
  .strictObject({
    ...refusalForms,
    anyOf: z.array(refusal).min(2).optional().describe('Forms of refusal, of which one must hold.'),
    withheld: z.literal(true).optional().describe('Any refusal: the page names no form.'),
    installFails: z.literal(true).optional().describe('Android refuses to install the app.'),
    allowed: z.literal(true).optional().describe('An exemption: the call must succeed.'),
    absent: z.literal(true).optional().describe('The page names an API that the SDK lacks.'),
    prompts: z
      .union([z.boolean(), z.array(resourceId).min(1)])
      .optional()
      .describe('Whether a permission prompt is shown, or resource ids that it must have.'),
    hides: screenText.optional().describe("Text that only the control's picture may show."),
    shows: screenText.optional().describe("Text that the app's picture must show."),
    rateAtMost: z.number().positive().optional().describe('Callbacks a second.'),
    replaced: z.literal(true).optional().describe('The call yields a substitute for the seed.'),
    beforeCall: z
      .literal(true)
      .optional()
      .describe('The documented refusal may come on the way to the call.'),
  })
  .refine((expectation) => FORMS.filter((form) => form in expectation).length === 1, {
    message: `give exactly one of ${FORMS.join(', ')}`,
    when: (payload) => payload.issues.length === 0,
  });
export type Expectation = z.infer<typeof expectationSchema>;

/** Whether the expectation is a refusal, which proves nothing without a control. */
export function isRestriction({ allowed, absent, prompts, shows, replaced }: Expectation): boolean {
  return !(allowed || absent || prompts || shows || replaced);
}

/** Whether the verdict rests on a screenshot. */
export function isAboutScreen({ hides, shows }: Expectation): boolean {
  return hides !== undefined || shows !== undefined;
}
