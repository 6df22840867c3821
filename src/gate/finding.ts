import { meaningOf } from '../judge/data.js';
import { gainsOf } from '../judge/gains.js';
import { amountsOf, gainsBeyond, wordsOf, type Gain } from '../model/result/gain.js';
import type { Observation } from '../model/result/observation.js';
import type { AppRun, CaseResult } from '../model/result/results.js';
import type { Acceptance } from './baseline-file.js';

/** Baselines store a finding's text, so the kinds that it names are fixed. `gains` has them all. */
const NAMED_KINDS: Gain['kind'][] = ['seed', 'effect', 'callback', 'result', 'receipt'];

/** What tells one finding from another in the same case. */
export function findingOf(result: CaseResult): Pick<Acceptance, 'finding' | 'gains'> {
  const { verdict, reason, call, trial } = result;
  if (trial?.outcome.kind !== 'observed') return { finding: `${verdict}: ${reason}` };
  const gains = gainsIn(result, trial);
  const named = gains.filter(({ kind }) => NAMED_KINDS.includes(kind)).map(wordsOf);
  const words = [...new Set(named)].sort().concat(refusalsIn(trial.outcome.observation, gains));
  return { finding: `${verdict}: ${call} gave ${words.join(', ')}`, gains: amountsOf(gains) };
}

/** What the app has gained beyond an acceptance of its finding. One without `gains` sets no limit. */
export function excessOver({ gains }: Acceptance, result: CaseResult): Gain[] {
  return gains && result.trial ? gainsBeyond(gains, gainsIn(result, result.trial)) : [];
}

/** Results that were written without an account of their gains get it from their observations. */
export function gainsIn({ call, expect }: CaseResult, { gains, outcome }: AppRun): Gain[] {
  if (gains || outcome.kind !== 'observed') return gains ?? [];
  const question = {
    call,
    expect: expect ?? { withheld: true },
    byCallback: false,
    returnsVoid: false,
  };
  return gainsOf(question, outcome);
}

/** How a call was refused, in words that do not vary. Messages are left out: they hold uids. */
export function refusalsIn(observation: Observation, gains: Gain[]): string[] {
  const { installFailure, thrown, returned = null, callbacks } = observation;
  if (installFailure !== undefined) return ['a refused install'];
  const hasResult = gains.some(({ kind }) => kind === 'result' || kind === 'receipt');
  const isObject = returned !== null && typeof returned === 'object' && !Array.isArray(returned);
  const nothing = isObject ? `an empty ${returned.type}` : JSON.stringify(returned);
  const failures = callbacks.filter((callback) => meaningOf(callback) !== 'data');
  return [
    ...(thrown ? thrown.types.slice(0, 1) : hasResult ? [] : [nothing]),
    ...new Set(failures.map(({ name }) => `an empty or failing ${name}`).sort()),
  ];
}
