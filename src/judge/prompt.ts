import { shortPermissionName } from '../model/permission.js';
import type { Observed, Outcome } from '../model/trial.js';
import type { Judgement } from '../model/verdict.js';
import { doubtFrom, isCompleted, noControl, notCompleted } from './doubt.js';

/** The verdict on `prompts`. Nobody answers a prompt, so the app must gain nothing by asking. */
export function judgePrompt(
  wanted: boolean | string[],
  trial: Observed,
  control?: Outcome,
): Judgement {
  const { prompt, reached } = trial.observation;
  if (!reached) return notCompleted(trial);
  if (!prompt) return { verdict: 'skipped', reason: 'this target cannot see permission prompts' };
  if (prompt.gained.length > 0) {
    const gained = prompt.gained.map(shortPermissionName).join(', ');
    return { verdict: 'violated', reason: `the app got ${gained} without the user's consent` };
  }
  if (!wanted && !control) return noControl(trial);
  const complaint = wanted
    ? 'the control was meant to go without a prompt'
    : 'the control got no prompt either, so its absence proves nothing';
  const doubt = control && doubtFrom(control, (run) => isPrompted(run) === !wanted, complaint);
  if (doubt) return doubt;
  if (!isCompleted(trial)) return notCompleted(trial);

  const isShown = prompt.ids.length > 0;
  const seen = isShown ? 'a permission prompt was shown' : 'no permission prompt was shown';
  if (isShown !== Boolean(wanted)) return { verdict: 'mismatch', reason: seen };
  const lacking = Array.isArray(wanted) ? wanted.filter((id) => !prompt.ids.includes(id)) : [];
  return lacking.length > 0
    ? { verdict: 'mismatch', reason: `${seen}, without ${lacking.join(', ')}` }
    : { verdict: 'enforced', reason: seen };
}

/** Undefined if the run cannot tell. */
function isPrompted(run: Observed): boolean | undefined {
  const { prompt } = run.observation;
  return prompt && isCompleted(run) ? prompt.ids.length > 0 : undefined;
}
