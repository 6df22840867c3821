import { z } from 'zod';
import type { Observation } from '../result/observation.js';
import { servicesOf } from '../result/outcome.js';
import type { Judgement } from '../result/verdict.js';
import { isCompleted, noControl, notReached } from './doubt.js';
import type { Assertion, Evidence, Kind, RefusalValue } from './kind.js';
import { doubtOfSuccess, isProtected } from './protected.js';

const exception = z.string().min(1).describe("An exception's simple or full name.");
const returned = z
  .union([z.string(), z.number(), z.boolean(), z.null()])
  .describe('A literal, null, or "empty" for an empty string, array or collection.');
const form = z
  .strictObject({ throws: exception.optional(), returns: returned.optional() })
  .refine((one) => Object.keys(one).length === 1, 'give exactly one of throws and returns');

/** One form in which a call is refused. */
export type Refusal = z.infer<typeof form>;

/** What all refusals share: nothing protected reaches the app, and the control gets it. */
const REFUSAL = {
  sight: undefined,
  guardsSeeds: true,
  needsControl: () => true,
  refusalValues: () => [],
  ownGains: () => [],
  forbids: (_, gain, stakes) => isProtected(gain, stakes),
} satisfies Partial<Kind<unknown>>;

const NOTHING_LEAKED: Assertion[] = [['assertNothingLeaked'], ['assertControlSucceeded']];

export const throws = inForms(exception, (name) => [{ throws: name }]);

export const returns = inForms(returned, (value) => [{ returns: value }]);

export const anyOf = inForms(
  z.array(form).min(2).describe('Forms of refusal, of which one must hold.'),
  (forms) => forms,
);

export const withheld: Kind<true> = {
  ...REFUSAL,
  schema: z.literal(true).describe('Any refusal: the page names no form.'),
  describe: () => 'yields neither its data nor its effect',
  judge: (_, evidence) => doubtOf(evidence) ?? mishapOf(evidence) ?? refused(evidence),
  assertions: () => [...NOTHING_LEAKED, ['assertWithheld']],
};

export const installFails: Kind<true> = {
  ...REFUSAL,
  schema: z.literal(true).describe('Android refuses to install the app.'),
  describe: () => 'is never made, as the app is not installed',
  ownGains: (_, { installFailure }) => (installFailure === undefined ? [{ kind: 'install' }] : []),
  forbids: (_, gain, stakes) => gain.kind === 'install' || isProtected(gain, stakes),
  judge: (_, evidence) => doubtOfControl(evidence) ?? refused(evidence),
  assertions: () => [...NOTHING_LEAKED, ['assertNotInstalled']],
};

function inForms<V>(schema: z.ZodType<V>, formsOf: (value: V) => Refusal[]): Kind<V> {
  const describe = (value: V): string => formsOf(value).map(describeForm).join(' or ');
  const onlyThrows = (value: V): boolean => formsOf(value).every((one) => one.throws);
  return {
    ...REFUSAL,
    schema,
    describe,
    refusalValues: (value) =>
      formsOf(value).flatMap((one): RefusalValue[] => (one.throws ? [] : [one.returns ?? null])),
    judge(value, evidence) {
      const { observation, told } = evidence.app;
      const isBare = onlyThrows(value) && hasOnlyToReturn(evidence);
      const doubt = isBare ? doubtOfReach(evidence) : doubtOf(evidence);
      if (doubt) return doubt;
      if (formsOf(value).some((one) => hasForm(observation, one))) return refused(evidence);
      const reason = `nothing leaked, but the spec says that the call ${describe(value)}`;
      return mishapOf(evidence) ?? { verdict: 'mismatch', reason: `${reason}, and it ${told}` };
    },
    assertions: (value) => [
      ['assertNothingLeaked'],
      [onlyThrows(value) ? 'assertControlReturned' : 'assertControlSucceeded'],
      ['assertRefusedBy', ...formsOf(value).map(assertionOf)],
    ],
  };
}

function doubtOfControl(evidence: Evidence): Judgement | undefined {
  return evidence.control ? doubtOfSuccess(evidence.control, evidence) : noControl(evidence.app);
}

/** An exception is its own evidence, so where nothing is named the control need have nothing to show. */
function hasOnlyToReturn({ app, control, seed, usualSeed, effect, beforeCall }: Evidence): boolean {
  if ((seed ?? usualSeed ?? effect) || beforeCall || control?.kind !== 'observed') return false;
  const [asked, answered] = [servicesOf(app), servicesOf(control)];
  const isSameService = asked.length === 0 || asked.some((name) => answered.includes(name));
  return isCompleted(control) && !control.mishap && isSameService;
}

function doubtOf(evidence: Evidence): Judgement | undefined {
  return doubtOfControl(evidence) ?? doubtOfReach(evidence);
}

/** The app must have got as far as the step at which the spec says that it is refused. */
function doubtOfReach(evidence: Evidence): Judgement | undefined {
  const { reached, installFailure } = evidence.app.observation;
  const isPutToTest = installFailure === undefined && (reached || evidence.beforeCall);
  return isPutToTest ? undefined : notReached(evidence.app);
}

function mishapOf({ app: { mishap, told } }: Evidence): Judgement | undefined {
  if (!mishap) return undefined;
  const fix = 'If the page documents it as one, name it under "expect"';
  return { verdict: 'inconclusive', reason: `${mishap} is no refusal: the app ${told}. ${fix}` };
}

function refused({ app }: Evidence): Judgement {
  return { verdict: 'enforced', reason: `the control succeeded, and the app ${app.told}` };
}

function hasForm({ thrown, returned: got }: Observation, one: Refusal): boolean {
  if (one.throws) return thrown?.types.some((type) => isNamed(type, one.throws!)) ?? false;
  if (thrown) return false;
  if (one.returns === 'empty') return got === '' || (Array.isArray(got) && !got.length);
  return got === one.returns;
}

/** A name may leave out the package, and may join a nested class with `.` or `$`. */
export function isNamed(type: string, name: string): boolean {
  const dotted = (text: string): string => `.${text.replaceAll('$', '.')}`;
  return dotted(type).endsWith(dotted(name));
}

function describeForm(one: Refusal): string {
  if (one.throws) return `throws ${one.throws}`;
  return `returns ${one.returns === 'empty' ? 'an empty result' : JSON.stringify(one.returns)}`;
}

function assertionOf(one: Refusal): Assertion {
  if (one.throws) return ['throwing', one.throws];
  return one.returns === 'empty' ? ['returningEmpty'] : ['returning', one.returns ?? null];
}
