import { parse } from 'yaml';
import { z } from 'zod';
import { messageOf } from '../../common/errors.js';
import { explainIssues } from '../../files/schema-issues.js';
import { unwrap } from '../../generate/llm/answer-code.js';
import { expectationSchema } from '../../model/expect/expectation.js';
import { appSchema } from '../../model/spec/app.js';
import { caseSchema, type Case } from '../../model/spec/spec.js';

export const MOST_DRAFTS = 4;
const LONGEST_NAME = 120;

const app = appSchema.pick({
  targetSdk: true,
  granted: true,
  requested: true,
  declared: true,
  state: true,
  args: true,
  manifest: true,
});
const { throws, returns, withheld, installFails, allowed, prompts } = expectationSchema.shape;
const { name, call, seed, effect, needs } = caseSchema.shape;

/** The keys that a model may write. None names code, or lets a probe do more than make its call. */
export const draftSchema = z.strictObject({
  name,
  call,
  app: app.optional(),
  expect: z.strictObject({ throws, returns, withheld, installFails, allowed, prompts }),
  control: app.optional().describe('Keys that replace those of app, so that the call succeeds.'),
  seed,
  effect,
  needs,
});

/** Each case in an answer, or what is wrong with it. */
export function readAnswer(answer: string): (Case | string)[] {
  let value: unknown;
  try {
    value = parse(unwrap(answer, /^(json|ya?ml)$/i), { logLevel: 'error' });
  } catch (error) {
    return [`The answer is not JSON: ${messageOf(error).split('\n')[0]}`];
  }
  if (typeof value !== 'object' || value === null) return ['The answer is not a list of cases.'];
  const drafts = ['cases' in value ? value.cases : value].flat();
  const excess = drafts.length > MOST_DRAFTS ? [`Give at most ${MOST_DRAFTS} cases.`] : [];
  return [...drafts.slice(0, MOST_DRAFTS).map(readDraft), ...excess];
}

function readDraft(draft: unknown, index: number): Case | string {
  for (const schema of [draftSchema, caseSchema]) {
    const { error } = schema.safeParse(draft, { reportInput: true });
    if (!error) continue;
    const faults = explainIssues(error.issues, schema).map(({ message }) => message);
    return `Case ${index + 1}: ${faults.join(' ')}`;
  }
  const written = caseSchema.parse(draft);
  const line = written.name.replace(/[\s\p{C}]+/gu, ' ').trim();
  return { ...written, name: line.slice(0, LONGEST_NAME) || 'drafted' };
}
