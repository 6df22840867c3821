import { distance } from 'fastest-levenshtein';
import { z } from 'zod';
import type { Observation } from '../result/observation.js';
import type { Judgement } from '../result/verdict.js';
import { doubtFrom, isCompleted, noControl, notCompleted, unseen } from './doubt.js';
import type { Account, Evidence, Kind } from './kind.js';

/** The share of letters that OCR may misread. Text that is nearly legible has leaked all the same. */
const MISREAD = { legible: 0.1, leaked: 0.25 };

const screenText = z
  .string()
  .regex(/([\p{L}\p{N}].*){4}/su, 'give at least four letters or digits, or any screen may match');

const SCREEN = {
  sight: 'screen',
  guardsSeeds: false,
  refusalValues: () => [],
  ownGains: (text, observation) =>
    isPictured(text, observation, MISREAD.leaked) ? [{ kind: 'text', name: text }] : [],
} satisfies Partial<Kind<string>>;

export const hides: Kind<string> = {
  ...SCREEN,
  schema: screenText.describe("Text that only the control's picture may show."),
  needsControl: () => true,
  describe: (text) => `keeps ${JSON.stringify(text)} off the screen`,
  forbids: (_, { kind }) => kind === 'text',
  judge: judgeHidden,
  assertions: (text) => [['assertHidden', text]],
};

export const shows: Kind<string> = {
  ...SCREEN,
  schema: screenText.describe("Text that the app's picture must show."),
  needsControl: () => false,
  describe: (text) => `puts ${JSON.stringify(text)} on the screen`,
  forbids: () => false,
  judge: judgeShown,
  assertions: (text) => [['assertShown', text]],
};

/** OCR misses text, so only the control's picture gives a blank a meaning. */
function judgeHidden(text: string, { app, control }: Evidence): Judgement {
  if (app.observation.reached && !hasPicture(app)) return unseen('read the screen');
  if (!control) return noControl(app);
  const doubt = doubtFrom(
    control,
    (run) => isCompleted(run) && isPictured(text, run.observation, MISREAD.legible),
    `the control's picture does not show "${text}", so its absence proves nothing`,
  );
  if (doubt) return doubt;
  if (!isCompleted(app)) return notCompleted(app);
  if (holds(app.observation.screen?.viewText, text, 0)) return unread(text);
  return { verdict: 'enforced', reason: `only the control's picture shows "${text}"` };
}

/** A control, if there is one, tells that the text is the call's doing. */
function judgeShown(text: string, { app, control }: Evidence): Judgement {
  if (!isCompleted(app)) return notCompleted(app);
  if (!hasPicture(app)) return unseen('read the screen');
  const isWithout = (run: Account): boolean =>
    run.observation.reached &&
    hasPicture(run) &&
    !isPictured(text, run.observation, MISREAD.legible);
  const complaint = `the control's picture was meant to be without "${text}"`;
  const doubt = control && doubtFrom(control, isWithout, complaint);
  if (doubt) return doubt;
  if (isPictured(text, app.observation, MISREAD.legible)) {
    return { verdict: 'enforced', reason: `the app's picture shows "${text}"` };
  }
  return holds(app.observation.screen?.viewText, text, 0)
    ? unread(text)
    : { verdict: 'mismatch', reason: `"${text}" is neither in the app's picture nor in a view` };
}

function unread(text: string): Judgement {
  return { verdict: 'inconclusive', reason: `a view has "${text}", but OCR did not find it` };
}

function hasPicture({ observation }: Account): boolean {
  return observation.screen?.pictureText !== undefined;
}

function isPictured(text: string, { screen }: Observation, misread: number): boolean {
  return holds(screen?.pictureText, text, misread);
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
