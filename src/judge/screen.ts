import { distance } from 'fastest-levenshtein';
import type { Observed, Outcome } from '../model/trial.js';
import type { Judgement } from '../model/verdict.js';
import { doubtFrom, isCompleted, noControl, notCompleted } from './doubt.js';

/** The share of letters that OCR may misread. Text that is nearly legible has leaked all the same. */
const MISREAD = { legible: 0.1, leaked: 0.25 };
const NO_PICTURE: Judgement = { verdict: 'skipped', reason: 'this target cannot read the screen' };

/** The verdict on `hides`. OCR misses text, so only the control's picture gives a blank a meaning. */
export function judgeHidden(text: string, trial: Observed, control?: Outcome): Judgement {
  if (isPictured(text, trial, MISREAD.leaked)) {
    return { verdict: 'violated', reason: `the app's picture shows "${text}"` };
  }
  if (trial.observation.reached && !hasPicture(trial)) return NO_PICTURE;
  if (!control) return noControl(trial);
  const doubt = doubtFrom(
    control,
    (run) => isCompleted(run) && isPictured(text, run, MISREAD.legible),
    `the control's picture does not show "${text}", so its absence proves nothing`,
  );
  if (doubt) return doubt;
  if (!isCompleted(trial)) return notCompleted(trial);
  if (holds(trial.observation.screen?.viewText, text, 0)) return unread(text);
  return { verdict: 'enforced', reason: `only the control's picture shows "${text}"` };
}

/** The verdict on `shows`. A control, if there is one, tells that the text is the call's doing. */
export function judgeShown(text: string, trial: Observed, control?: Outcome): Judgement {
  if (!isCompleted(trial)) return notCompleted(trial);
  if (!hasPicture(trial)) return NO_PICTURE;
  const doubt =
    control &&
    doubtFrom(
      control,
      (run) =>
        run.observation.reached && hasPicture(run) && !isPictured(text, run, MISREAD.legible),
      `the control's picture was meant to be without "${text}"`,
    );
  if (doubt) return doubt;
  if (isPictured(text, trial, MISREAD.legible)) {
    return { verdict: 'enforced', reason: `the app's picture shows "${text}"` };
  }
  return holds(trial.observation.screen?.viewText, text, 0)
    ? unread(text)
    : { verdict: 'mismatch', reason: `"${text}" is neither in the app's picture nor in a view` };
}

function unread(text: string): Judgement {
  return { verdict: 'inconclusive', reason: `a view has "${text}", but OCR did not find it` };
}

function hasPicture({ observation }: Observed): boolean {
  return observation.screen?.pictureText !== undefined;
}

function isPictured(text: string, { observation }: Observed, misread: number): boolean {
  return holds(observation.screen?.pictureText, text, misread);
}

function holds(screen: string | undefined, text: string, misread: number): boolean {
  const [all, wanted] = [lettersOf(screen ?? ''), lettersOf(text)];
  const errors = Math.floor(wanted.length * misread);
  for (let start = 0; start < all.length; start++) {
    for (let length = wanted.length - errors; length <= wanted.length + errors; length++) {
      if (distance(all.slice(start, start + length), wanted) <= errors) return true;
    }
  }
  return false;
}

/** Lines wrap anywhere, and OCR is least sure of punctuation. */
function lettersOf(text: string): string {
  return text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');
}
