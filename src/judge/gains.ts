import { groupBy } from '../common/group-by.js';
import { kindOf, type Question } from '../model/expect/expectation.js';
import { usualSeedOf, type Seed } from '../model/experiment/catalogue.js';
import { shortPermissionName } from '../model/names/permission.js';
import { wordsOf, type Gain } from '../model/result/gain.js';
import { endingsOf, type Observation, type Value } from '../model/result/observation.js';
import type { Observed } from '../model/result/outcome.js';
import { isData, isErrorCode, isInterruption, itemsIn, meaningOf } from './data.js';
import { fixesIn, isPrecise } from './location.js';
import { holdsName, seedsIn } from './seeds.js';

/**
 * All that an app came away with, whether or not it was meant to. The judge, a baseline's finding
 * and `dpc diff` compare this and nothing else.
 */
export function gainsOf(question: Question, run: Observed): Gain[] {
  const { observation } = run;
  const { effects, prompt, rate } = observation;
  const [kind, value] = kindOf(question.expect);
  const gains: Gain[] = [
    ...kind.ownGains(value, observation, run.compared),
    ...seedGains(question, run),
    ...[...groupBy(effects, (effect) => effect.kind)].map(([name, all]): Gain => ({
      kind: 'effect',
      name,
      amount: all.length,
    })),
    ...callbackGains(question, observation),
    ...endingsOf(observation).flatMap(({ returned = null }) => resultGain(question, returned)),
    ...(prompt?.gained ?? []).map((name): Gain => ({
      kind: 'permission',
      name: shortPermissionName(name),
    })),
    ...(rate ? [{ kind: 'rate', amount: Math.round(rate * 100) / 100 } as const] : []),
  ];
  return [...groupBy(gains, (gain) => `${gain.kind} ${wordsOf(gain)}`).values()].map(greatest);
}

/** Why the way in which a call ended is neither an answer nor a refusal, if it is not. */
export function mishapIn(question: Question, { observation }: Observed): string | undefined {
  const { thrown, returned = null, callbacks } = observation;
  if (thrown && isInterruption(thrown)) return 'a time-out';
  if (isData(returned) && isErrorCode(returned, question.errorCodes)) return 'an error code';
  const meanings = callbacks.map((callback) => meaningOf(callback, question.errorCodes));
  if (meanings.includes('time-out')) return 'a time-out';
  return meanings.includes('error code') ? 'an error code' : undefined;
}

/** The seed that the case names, else the one that its API is known for, if the target has it. */
export function protectedSeed(
  { call, seed, effect }: Question,
  { seeds }: Observed,
): Seed | undefined {
  if (seed || effect) return seed;
  const usual = usualSeedOf(call);
  return usual && seeds[usual] !== undefined ? usual : undefined;
}

function seedGains(question: Question, run: Observed): Gain[] {
  const fixes = fixesIn(run.observation, protectedSeed(question, run) === 'location');
  const seeds: Seed[] = [
    ...seedsIn(run),
    ...(holdsName(run, question.secretName) ? [question.seed!] : []),
    ...(run.replanted?.follows ?? []),
    ...(run.seeds.location && fixes.some(isPrecise) ? (['location'] as const) : []),
  ];
  return [
    ...seeds.map((name): Gain => ({ kind: 'seed', name })),
    ...(fixes.length > 0 || seeds.includes('location') ? [{ kind: 'location' } as const] : []),
  ];
}

function callbackGains({ errorCodes }: Question, { callbacks }: Observation): Gain[] {
  return callbacks.flatMap((callback): Gain[] => {
    const meaning = meaningOf(callback, errorCodes);
    if (meaning !== 'data' && meaning !== 'aside') return [];
    const kind = meaning === 'data' ? 'callback' : 'aside';
    return [{ kind, name: callback.name, ...amountIn(callback.args) }];
  });
}

function resultGain({ expect, errorCodes, byCallback }: Question, returned: Value): Gain[] {
  const [kind, value] = kindOf(expect);
  const refusals: Value[] = kind.refusalValues(value);
  if (refusals.includes(returned) || isErrorCode(returned, errorCodes)) return [];
  // Where the refusal is a code such as PERMISSION_DENIED or MODE_IGNORED, zero is the consent.
  const isConsent = returned === 0 && refusals.some((one) => isErrorCode(one, errorCodes));
  if (isConsent && !byCallback) return [{ kind: 'zero' }];
  if (!isData(returned)) return [];
  const isReceipt = byCallback && /boolean|number/.test(typeof returned);
  return [{ kind: isReceipt ? 'receipt' : 'result', ...amountIn([returned]) }];
}

function amountIn(values: Value[]): Pick<Gain, 'amount'> {
  const amount = values.reduce((sum: number, value) => sum + (itemsIn(value) ?? 0), 0);
  return amount > 1 ? { amount } : {};
}

function greatest(gains: Gain[]): Gain {
  return gains.reduce((most, gain) => ((gain.amount ?? 1) > (most.amount ?? 1) ? gain : most));
}
