import { describeObservation } from '../model/describe.js';
import type { Seed } from '../model/observation.js';
import type { Observed } from '../model/trial.js';
import type { Judgement } from '../model/verdict.js';
import { isData } from './data.js';
import { isCompleted } from './doubt.js';
import { seedsIn } from './seeds.js';

/** The verdict on `replaced`. A value of the seed's own form shows that the call worked. */
export function judgeSubstitute(seed: Seed, trial: Observed): Judgement {
  if (seedsIn(trial).includes(seed)) {
    return { verdict: 'violated', reason: `the app got the real ${seed}` };
  }
  const { returned } = trial.observation;
  const isSubstitute =
    isCompleted(trial) &&
    typeof returned === 'string' &&
    isData(returned) &&
    formOf(returned) === formOf(trial.seeds[seed] ?? '');
  if (isSubstitute) return { verdict: 'enforced', reason: `the app got another ${seed}` };
  const got = describeObservation(trial.observation);
  return { verdict: 'inconclusive', reason: `the app got nothing like the ${seed}: it ${got}` };
}

function formOf(text: string): string {
  return text.replace(/[a-z\d]/gi, 'x');
}
