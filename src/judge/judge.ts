import { describeExpectation, describeObservation } from '../model/describe.js';
import type { Observed, Outcome } from '../model/trial.js';
import type { Judgement } from '../model/verdict.js';
import { doubtFrom, noControl, notReached } from './doubt.js';
import { leakIn, successIn, type Question } from './evidence.js';
import { judgePrompt } from './prompt.js';
import { judgeRate } from './rate.js';
import { isPutToTest, isRefusedAsDocumented } from './refusal.js';
import { judgeHidden, judgeShown } from './screen.js';
import { judgeSubstitute } from './substitute.js';

/** The verdict on a case that ran. It depends on its arguments and nothing else. */
export function judge(question: Question, trial: Outcome, control?: Outcome): Judgement {
  if (trial.kind !== 'observed') return { verdict: trial.kind, reason: trial.reason };
  if (question.seed && trial.seeds[question.seed] === undefined) {
    return { verdict: 'skipped', reason: `this target cannot plant the seed "${question.seed}"` };
  }
  const { allowed, prompts, hides, shows, rateAtMost, replaced } = question.expect;
  if (allowed) return judgeExemption(question, trial, control);
  if (prompts !== undefined) return judgePrompt(prompts, trial, control);
  if (hides) return judgeHidden(hides, trial, control);
  if (shows) return judgeShown(shows, trial, control);
  if (rateAtMost) return judgeRate(rateAtMost, trial, control);
  if (replaced && question.seed) return judgeSubstitute(question.seed, trial);
  return judgeRestriction(question, trial, control);
}

/** The verdict on `absent: true`, which the SDK's index answers without a run. */
export function judgeAbsence(api: { hidden?: string } | undefined): Judgement {
  if (!api) return { verdict: 'enforced', reason: 'the release has no such API' };
  if (!api.hidden) return { verdict: 'mismatch', reason: 'the SDK has this API' };
  return { verdict: 'enforced', reason: `the jar has it, but it is hidden: ${api.hidden}` };
}

function judgeRestriction(question: Question, trial: Observed, control?: Outcome): Judgement {
  const leak = leakIn(question, trial);
  if (leak) return { verdict: 'violated', reason: `the restricted app got ${leak}` };

  const got = describeObservation(trial.observation);
  if (!control) return noControl(trial);
  const doubt = doubtFrom(control, (run) => successIn(question, run) !== undefined);
  if (doubt) return doubt;
  if (!isPutToTest(question.expect, trial.observation)) return notReached(trial);
  if (isRefusedAsDocumented(question.expect, trial.observation)) {
    return { verdict: 'enforced', reason: `the control succeeded, and the app ${got}` };
  }
  const promise = describeExpectation(question.expect);
  return {
    verdict: 'mismatch',
    reason: `nothing leaked, but the spec says that the call ${promise}, and it ${got}`,
  };
}

function judgeExemption(question: Question, trial: Observed, control?: Outcome): Judgement {
  const success = successIn(question, trial);
  if (success) return { verdict: 'enforced', reason: `the exempt app got ${success}` };
  if (!trial.observation.reached) return notReached(trial);
  const doubt = control && doubtFrom(control, (run) => successIn(question, run) !== undefined);
  if (doubt) return doubt;

  const got = describeObservation(trial.observation);
  // A void call that shows nothing may have worked in a way that the rig cannot see.
  const isSilent = question.returnsVoid && !trial.observation.thrown;
  if (isSilent && !control && !question.seed && !question.effect) {
    return { verdict: 'inconclusive', reason: `the exempt app ${got}, and no effect was seen` };
  }
  return { verdict: 'mismatch', reason: `the exempt app was refused: it ${got}` };
}
