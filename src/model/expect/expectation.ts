import { z } from 'zod';
import type { Literal } from '../spec/literal.js';
import { absent } from './absent.js';
import { allowed } from './allowed.js';
import { differsFrom, sameAs } from './compare.js';
import type { Kind, Stakes } from './kind.js';
import { prompts } from './prompts.js';
import { rateAtMost } from './rate.js';
import { anyOf, installFails, returns, throws, withheld } from './refusals.js';
import { replaced } from './replaced.js';
import { hides, shows } from './screen.js';

export type { Refusal } from './refusals.js';

/** The keys of `expect`. A new kind is a file in `expect/`, and its name here. */
const KINDS = {
  throws,
  returns,
  anyOf,
  withheld,
  installFails,
  allowed,
  absent,
  prompts,
  hides,
  shows,
  rateAtMost,
  replaced,
  sameAs,
  differsFrom,
};

type Key = keyof typeof KINDS;
type Shape = { [K in Key]: z.ZodOptional<(typeof KINDS)[K]['schema']> };

const KEYS = Object.keys(KINDS) as Key[];

export const expectationSchema = z
  .strictObject({
    ...(Object.fromEntries(KEYS.map((key) => [key, KINDS[key].schema.optional()])) as Shape),
    beforeCall: z
      .literal(true)
      .optional()
      .describe('The documented refusal may come on the way to the call.'),
  })
  .refine((expectation) => KEYS.filter((key) => key in expectation).length === 1, {
    message: `give exactly one of ${KEYS.join(', ')}`,
    when: (payload) => payload.issues.length === 0,
  });

export type Expectation = z.infer<typeof expectationSchema>;

/** All that the judge needs to know of a case. */
export interface Question extends Stakes {
  call: string;
  expect: Expectation;
  /** The numbers that Android's constants name as this API's failures. */
  errorCodes?: number[];
  /** Each argument that the app and the one that it is compared with do not share, as both give it. */
  replacedArgs?: [Literal, Literal][];
  /** The same for what they take: the names of those apps, users and results. */
  replacedTakes?: string[];
  /** The other app's name, where that is a seed. */
  secretName?: string;
}

/** The kind of an expectation, and the value to pass to its parts. */
export function kindOf(expectation: Expectation): [kind: Kind<unknown>, value: unknown] {
  const key = KEYS.find((one) => expectation[one] !== undefined)!;
  return [KINDS[key], expectation[key]];
}

/** Whether the expectation is a refusal, which proves nothing without a control. */
export function isRestriction(expectation: Expectation): boolean {
  const [kind, value] = kindOf(expectation);
  return kind.needsControl(value);
}
