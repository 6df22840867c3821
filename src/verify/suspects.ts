import { groupBy } from '../common/group-by.js';
import type { Turn } from '../targets/host/protocol.js';

/** A branch of Android's, as a person would look it up. */
export interface Check {
  /** `pkg.Class#method`. */
  method: string;
  line: number;
  /** The method or field whose value it tests, where that is on the same line. */
  subject?: string;
}

/** Words with which Android names its decisions. They only set the order in which to try. */
const POLICY =
  /check|enforce|allow|permi|grant|restrict|filter|den[iy]|block|valid|abort|exempt|privileg|access|\bcan[A-Z]|targetSdk|changeEnabled|visible|export|match|note\w*Op/i;

/**
 * A refusal passes through many branches. Mostly the last is the one that acts on it, but where an
 * error is handed up from far below, only the first can prevent it.
 */
export type End = 'first' | 'last';

/**
 * The turns of the control's that the restricted app did not keep to, the likeliest to be the
 * deciding check first. To weaken one is to force it.
 */
export function findSuspects(trial: Turn[], control: Turn[], end: End): Turn[] {
  const ofTrial = groupBy(trial, ({ site }) => site);
  const ofControl = groupBy(control, ({ site }) => site);
  const scored = control.flatMap((turn, index) => {
    const own = ofTrial.get(turn.site) ?? [];
    const departure = own.find(({ way }) => way !== turn.way);
    const isSteady = ofControl.get(turn.site)!.length === 1;
    const isMissed = own.length === 1;
    if (!departure || !(isSteady || isMissed) || wouldUseNull(turn)) return [];
    const position = trial.indexOf(departure);
    const { method, subject = '' } = checkAt(turn);
    const next = control[index + 1];
    const signs =
      end === 'first'
        ? [isSteady]
        : [
            POLICY.test(subject),
            POLICY.test(method.replace(/.*#/, '')),
            isSteady,
            isMissed,
            // The control went on from here to code that the restricted app never reached.
            next && !ofTrial.has(next.site),
          ];
    const nearness = (end === 'first' ? -position : position) / trial.length;
    return [{ turn, score: signs.filter(Boolean).length + nearness }];
  });
  return scored.sort((a, b) => b.score - a.score).map(({ turn }) => turn);
}

/**
 * Where two apps must end alike, neither shows the way to the leak. So each decision that the app
 * met is reversed: first those that the other app never came to, and of those the last.
 */
export function findReversals(trial: Turn[], other: Turn[]): Turn[] {
  const shared = new Set(other.map(({ site }) => site));
  const scored = trial.flatMap((turn, index) => {
    const reversed = { ...turn, way: 1 - turn.way };
    const { method, subject = '' } = checkAt(turn);
    const signs = [POLICY.test(subject), POLICY.test(method.replace(/.*#/, ''))];
    if (!signs.includes(true) || reversed.way < 0 || wouldUseNull(reversed)) return [];
    const score = [...signs, !shared.has(turn.site)].filter(Boolean).length + index / trial.length;
    return [{ reversed, score }];
  });
  return scored.sort((a, b) => b.score - a.score).map(({ reversed }) => reversed);
}

/** How many of the control's branches a run did not reach. */
export function distanceFrom(control: Turn[], run: Turn[]): number {
  const reached = new Set(run.map(({ site }) => site));
  return control.filter(({ site }) => !reached.has(site)).length;
}

export function checkAt({ site }: Turn): Check {
  const [method = '', line, , , subject] = site.split(' ');
  return { method, line: Number(line), ...(subject && { subject }) };
}

/** No branch can make a value that is not there. */
function wouldUseNull({ site, way }: Turn): boolean {
  return site.split(' ')[3] === 'null' && way === 0;
}
