import { z } from 'zod';
import { expectationSchema, isRestriction } from '../expect/expectation.js';
import { EFFECTS, SEEDS } from '../experiment/catalogue.js';
import { appSchema, otherNameSchema, otherSchema, variantSchema, type AppSpec } from './app.js';
import { callSchema, classNameSchema } from './call.js';
import { ontologySchema } from './ontology.js';

export const SPEC_FORMAT = 1;
export const SPEC_SUFFIX = '.dpc.yaml';
/** Of the monitor's files, whose expectations run as tests beside the specs. */
export const WATCH_SUFFIX = '.watch.yaml';
export const SWEEP_SUFFIX = '.sweep.yaml';
export const DEFAULT_SWEEP = `dpc${SWEEP_SUFFIX}`;
/** The one test of a sweep file. Which cases it has is known only once it has run. */
export const SWEEP_CASE = 'the sweep finds nothing new';
/** All three, and the endings that are taken for them. A file with one of those is an error. */
export const ANY_SUFFIX_GLOB = '.{[dD][pP][cC],[wW]atch,sweep}.[yY]{[aA],}[mM][lL]';

/** The name of the one test that stands for a spec with no cases. */
export const UNOBSERVABLE = 'no probe can observe this change';

/** Why a file that was meant as a spec or a watch file is not one, if it was and is not. */
export function misnamed(path: string): string | undefined {
  const [ending, kind] = /\.(dpc|watch|sweep)\.ya?ml$/i.exec(path) ?? [];
  const wanted = `.${kind?.toLowerCase()}.yaml`;
  return ending && ending !== wanted
    ? `${path} ends in ${ending}. Rename it to end in ${wanted}.`
    : undefined;
}

const proof = z.enum([
  'earlier-release',
  'lower-target',
  'weakened-check',
  'unproven',
  'possible-finding',
]);
export type Proof = z.infer<typeof proof>;

export const caseSchema = z
  .strictObject({
    name: z.string().trim().min(1).describe('Unique in the spec.'),
    origin: z.enum(['compiled', 'authored']).optional().describe('Default: authored.'),
    proof: proof.optional().describe('Where "dpc compile" saw the case fail, if it did.'),
    model: z.string().optional().describe('The model that drafted the case.'),
    call: callSchema.shape.call,
    app: appSchema.optional().describe('The restricted app.'),
    others: z.record(otherNameSchema, otherSchema).optional().describe('Further apps, by name.'),
    expect: expectationSchema.describe('What the page promises.'),
    control: variantSchema.optional().describe('Keys that replace those of app. It must succeed.'),
    seed: z.enum(SEEDS).optional().describe('The planted value that the rule protects.'),
    effect: z.enum(EFFECTS).optional().describe('The effect that the rule protects.'),
    probe: callSchema.shape.probe,
    steps: z
      .strictObject({
        class: classNameSchema.describe(
          'In NAME.steps/CLASS.java. It implements dpc.driver.Steps.',
        ),
        before: z
          .string()
          .optional()
          .describe('In words: what the user does in another app first.'),
        after: z.string().optional().describe('In words: what the user does after the call.'),
      })
      .optional()
      .describe('What a user does on the screen, with Espresso and UiAutomator.'),
    uses: callSchema.shape.uses,
    disrupts: z
      .literal(true)
      .optional()
      .describe('Its control may change the system in ways that removing the app does not undo.'),
    needs: z
      .array(
        z.string().regex(/^[a-z][\w.-]*$/, 'name a system feature or a fixture, in lower case'),
      )
      .optional()
      .describe('System features (with dots) and fixtures of a lab, which only a device has.'),
  })
  .refine((one) => one.control !== undefined || !isRestriction(one.expect), {
    message:
      'this case has no control, so a refusal would prove nothing. Add one with the keys of app ' +
      'that make the call succeed, such as "control: { granted: [THE_PERMISSION] }"',
  })
  .refine((one) => !(one.control && (one.expect.sameAs ?? one.expect.differsFrom)), {
    path: ['control'],
    message: 'the app that it is compared with is its control. Leave this out',
  })
  .refine((one) => !(one.seed && one.effect), {
    path: ['effect'],
    message: 'a case protects a seed or an effect, not both. Make it two cases',
  })
  .refine((one) => one.seed !== undefined || !one.expect.replaced, {
    path: ['expect'],
    message: 'name the seed that is replaced, such as "seed: factory-mac"',
  });
export type Case = z.infer<typeof caseSchema>;

/** The keys that the case's second app replaces, and where the case has them. */
export function secondAppOf({ control, expect }: Case): { keys?: AppSpec; place: string[] } {
  const kind = (['sameAs', 'differsFrom'] as const).find((key) => expect[key]);
  return kind
    ? { keys: expect[kind], place: ['expect', kind] }
    : { keys: control, place: ['control'] };
}

export const specSchema = z
  .strictObject({
    dpc: z.literal(SPEC_FORMAT).describe('The version of the format.'),
    title: z.string().trim().min(1).describe('The promise, in a line.'),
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
    unobservable: z
      .string()
      .trim()
      .min(1)
      .optional()
      .describe('Why no app, or no probe, can test this change.'),
    cases: z.array(caseSchema).default([]),
  })
  .superRefine(({ release, until, unobservable, cases }, context) => {
    if ((cases.length === 0) === (unobservable === undefined)) {
      const message = 'give at least one case, or else say in "unobservable" why there can be none';
      context.addIssue({ code: 'custom', path: ['cases'], message });
    }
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
