import type { Expectation } from '../model/expectation.js';
import type { Effect, Observation, Seed } from '../model/observation.js';
import type { Observed } from '../model/trial.js';
import { usualSeedOf } from '../model/usual-seed.js';
import { isData, isDataCallback } from './data.js';
import { seedsIn } from './seeds.js';

/** All that the judge needs to know of a case. */
export interface Question {
  call: string;
  expect: Expectation;
  /** The protected thing, where the case names it. */
  seed?: Seed;
  effect?: Effect;
  /** Whether the call's answer comes by callback, so that what it returns is only a receipt. */
  byCallback: boolean;
  returnsVoid: boolean;
}

/**
 * The protected thing, in words, if an app that must succeed got it. Whatever counts as a success
 * here counts as a leak in `leakIn`.
 */
export function successIn(question: Question, run: Observed): string | undefined {
  const { observation } = run;
  if (!observation.reached || observation.thrown) return undefined;
  const seed = protectedSeed(question, run);
  if (seed) return seedsIn(run).includes(seed) ? `the seeded ${seed}` : undefined;
  if (question.effect) return effectIn(observation, question.effect);
  return (
    effectIn(observation) ??
    callbackIn(observation) ??
    (question.byCallback ? undefined : resultIn(question, observation))
  );
}

/** The protected thing, in words, if a restricted app got it by any way at all. */
export function leakIn(question: Question, run: Observed): string | undefined {
  const { observation } = run;
  if (question.expect.installFails && observation.installFailure === undefined) return 'installed';
  const seed = seedsIn(run).find((found) => !question.seed || found === question.seed);
  if (seed) return `the seeded ${seed}`;
  if (question.seed) return undefined;
  const effect = effectIn(observation, question.effect);
  if (effect || question.effect || protectedSeed(question, run)) return effect;
  const isReceipt = question.byCallback && /boolean|number/.test(typeof observation.returned);
  return callbackIn(observation) ?? (isReceipt ? undefined : resultIn(question, observation));
}

/** The seed that the case names, else the one that its API is known for, if the target planted it. */
function protectedSeed(question: Question, { seeds }: Observed): Seed | undefined {
  if (question.seed || question.effect) return question.seed;
  const usual = usualSeedOf(question.call);
  return usual && seeds[usual] !== undefined ? usual : undefined;
}

function effectIn({ effects }: Observation, wanted?: Effect): string | undefined {
  // A toast may be the system's notice of a refusal, so it counts only where a case names it.
  const effect = effects.find(({ kind }) => (wanted ? kind === wanted : kind !== 'toast'));
  return effect && `the effect (${effect.kind})`;
}

function callbackIn({ callbacks }: Observation): string | undefined {
  const callback = callbacks.find(isDataCallback);
  return callback && `the callback ${callback.name}`;
}

function resultIn({ expect }: Question, { returned }: Observation): string | undefined {
  if (returned === undefined) return undefined;
  const refusals = (expect.anyOf ?? [expect]).map(({ returns }) => returns);
  if (refusals.some((refusal) => refusal === returned)) return undefined;
  // Where the documented refusal is -1, zero is an answer: an id, or PERMISSION_GRANTED.
  const isAnswer = isData(returned) || (returned === 0 && refusals.includes(-1));
  return isAnswer ? 'a result' : undefined;
}
