import { kindOf, type Question } from '../model/expect/expectation.js';
import type { Account, Stakes } from '../model/expect/kind.js';
import { describeObservation } from '../model/result/describe.js';
import { describeGain, type Gain } from '../model/result/gain.js';
import { judgementOf, seenIn, type Observed, type Outcome } from '../model/result/outcome.js';
import type { Judgement } from '../model/result/verdict.js';
import { mayBearSeed } from './bearers.js';
import { gainsOf, mishapIn, protectedSeed } from './gains.js';

/**
 * The verdict on a case that ran. It depends on its arguments and nothing else. Its reason quotes
 * a run only as `redact` gives it.
 */
export function judge(
  question: Question,
  trial: Outcome,
  control?: Outcome,
  redact = (run: Observed): Observed => run,
): Judgement {
  const leak = leakIn(question, trial);
  if (leak) {
    const aside = control?.kind === 'error' ? `. The control broke too: ${control.reason}` : '';
    return { verdict: 'violated', reason: `the restricted app got ${leak}${aside}` };
  }
  if (trial.kind !== 'observed') return judgementOf(trial);
  if (trial.failedAction) {
    return { verdict: 'inconclusive', reason: `an action failed: ${redact(trial).failedAction}` };
  }
  if (question.seed && trial.seeds[question.seed] === undefined) {
    const reason = `this target cannot plant the seed "${question.seed}"`;
    return { verdict: 'skipped', skip: 'needs-fixture', reason };
  }
  if (control?.kind === 'observed' && control.failedAction) {
    return {
      verdict: 'inconclusive',
      reason: `an action of the control failed: ${redact(control).failedAction}`,
    };
  }
  const accountOf = (run: Observed): Account => ({
    ...run,
    gains: gainsOf(question, run),
    told: describeObservation(redact(run).observation),
    mishap: mishapIn(question, run),
  });
  const [kind, value] = kindOf(question.expect);
  const judged = kind.judge(value, {
    ...stakesOf(question, trial),
    app: accountOf(trial),
    control: control?.kind === 'observed' ? accountOf(control) : control,
    beforeCall: question.expect.beforeCall ?? false,
  });
  if (judged.verdict !== 'enforced' || control?.kind !== 'observed') return judged;
  return doubtOfDisguise(question, trial, control) ?? judged;
}

/** A leak outranks whatever else became of the trial. */
function leakIn(question: Question, trial: Outcome): string | undefined {
  const seen = seenIn(trial);
  if (!seen) return undefined;
  const [kind, value] = kindOf(question.expect);
  const isAndroids = (gain: Gain): boolean =>
    trial.kind === 'observed' || !trial.isPartlyMadeUp || /^(seed|location)$/.test(gain.kind);
  const stakes = stakesOf(question, seen);
  const gain = gainsOf(question, seen).find(
    (one) => isAndroids(one) && kind.forbids(value, one, stakes),
  );
  if (!gain) return undefined;
  if (gain.kind !== 'seed' || !seen.replanted?.follows.some((seed) => seed === gain.name))
    return describeGain(gain);
  return gain.name === 'location' && question.isApproximate
    ? 'a location that tells apart points that are 100 m apart'
    : `${describeGain(gain)}, in another form: its answer changes when another one is planted`;
}

function doubtOfDisguise(
  question: Question,
  trial: Observed,
  control: Observed,
): Judgement | undefined {
  const [kind, value] = kindOf(question.expect);
  const seed = kind.guardsSeeds && protectedSeed(question, trial);
  if (!seed || !mayBearSeed(seed, trial, control, kind.refusalValues(value))) return undefined;
  const why = trial.replanted ? 'it changes on every run' : 'this target cannot plant another';
  return {
    verdict: 'skipped',
    skip: 'undecidable',
    reason: `the app got a value where the control got the ${seed}. It may be that in another form, and ${why}`,
  };
}

function stakesOf(question: Question, run: Observed): Stakes {
  return { ...question, usualSeed: question.seed ? undefined : protectedSeed(question, run) };
}
