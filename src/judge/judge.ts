import { describeExpectation, describeObservation } from '../model/describe.js';
import type { Observed, Outcome } from '../model/trial.js';
import type { Judgement } from '../model/verdict.js';
import { leakIn, successIn, type Question } from './evidence.js';
import { isPutToTest, isRefusedAsDocumented } from './refusal.js';

/** The verdict on a case that ran. It depends on its arguments and nothing else. */
export function judge(question: Question, trial: Outcome, control?: Outcome): Judgement {
  if (trial.kind !== 'observed') return { verdict: trial.kind, reason: trial.reason };
  if (question.seed && trial.seeds[question.seed] === undefined) {
    return { verdict: 'skipped', reason: `this target cannot plant the seed "${question.seed}"` };
  }
  return question.expect.allowed
    ? judgeExemption(question, trial, control)
    : judgeRestriction(question, trial, control);
}

/** The verdict on `absent: true`, which the SDK's index answers without a run. */
export function judgeAbsence(api: { hidden?: string } | undefined): Judgement {
  if (!api) return { verdict: 'enforced', reason: 'the release has no such API' };
  if (!api.hidden) return { verdict: 'mismatch', reason: 'the SDK seems to have this API' };
  return { verdict: 'enforced', reason: `the jar has it, but it seems hidden: ${api.hidden}` };
}

function judgeRestriction(question: Question, trial: Observed, control?: Outcome): Judgement {
  const leak = leakIn(question, trial);
  if (leak) return { verdict: 'violated', reason: `the restricted app got ${leak}` };

  const got = describeObservation(trial.observation);
  if (!control) return { verdict: 'inconclusive', reason: `the app ${got}, with no control` };
  const doubt = doubtFrom(question, control);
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
  const doubt = control && doubtFrom(question, control);
  if (doubt) return doubt;

  const got = describeObservation(trial.observation);
  // A void call that shows nothing may have worked in a way that the rig cannot see.
  const isSilent = question.returnsVoid && !trial.observation.thrown;
  if (isSilent && !control && !question.seed && !question.effect) {
    return { verdict: 'inconclusive', reason: `the exempt app ${got}, and no effect was seen` };
  }
  return { verdict: 'mismatch', reason: `the exempt app was refused: it ${got}` };
}

/** The verdict that a control forces by not succeeding. */
function doubtFrom(question: Question, control: Outcome): Judgement | undefined {
  if (control.kind !== 'observed') {
    return { verdict: control.kind, reason: `the control: ${control.reason}` };
  }
  if (successIn(question, control)) return undefined;
  const got = describeObservation(control.observation);
  return {
    verdict: 'inconclusive',
    reason: `the control did not succeed, so a refusal proves nothing: it ${got}`,
  };
}

function notReached({ observation }: Observed): Judgement {
  const reason = `the app never reached the call: it ${describeObservation(observation)}`;
  return { verdict: 'inconclusive', reason };
}
