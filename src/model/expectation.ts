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

const FORMS = [
  'throws',
  'returns',
  'anyOf',
  'withheld',
  'installFails',
  'allowed',
  'absent',
] as const;

export const expectationSchema = z
  .strictObject({
    ...refusalForms,
    anyOf: z.array(refusal).min(2).optional().describe('Forms of refusal, of which one must hold.'),
    withheld: z.literal(true).optional().describe('Any refusal: the page names no form.'),
    installFails: z.literal(true).optional().describe('Android refuses to install the app.'),
    allowed: z.literal(true).optional().describe('An exemption: the call must succeed.'),
    absent: z.literal(true).optional().describe('The page names an API that the SDK lacks.'),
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
export function isRestriction(expectation: Expectation): boolean {
  return !expectation.allowed && !expectation.absent;
}
