import { EFFECT, type Effect, type Seed } from '../experiment/catalogue.js';
import { wordsOf, type Gain } from '../result/gain.js';
import type { NotObserved } from '../result/outcome.js';
import type { Judgement } from '../result/verdict.js';
import { doubtFrom, isCompleted } from './doubt.js';
import type { Account, Stakes } from './kind.js';

/** Whether a restricted app must not have this. Whatever makes a control succeed is among it. */
export function isProtected({ kind, name }: Gain, stakes: Stakes): boolean {
  const { seed, effect, usualSeed, tolerated = [], isApproximate } = stakes;
  if (kind === 'seed') return !tolerated.includes(name as Seed);
  if (kind === 'location') return !isApproximate && !tolerated.includes('location');
  if (kind === 'effect') return !seed && isWanted(name as Effect, effect);
  return !(seed ?? effect ?? usualSeed) && ['callback', 'aside', 'result', 'zero'].includes(kind);
}

/** The protected thing, if an app that must succeed got it. */
export function successOf(run: Account, stakes: Stakes): Gain | undefined {
  if (!isCompleted(run)) return undefined;
  const seed = stakes.seed ?? stakes.usualSeed;
  return run.gains.find(({ kind, name }) => {
    if (seed) return kind === 'seed' && name === seed;
    if (kind === 'effect') return isWanted(name as Effect, stakes.effect);
    if (stakes.effect) return false;
    return kind === 'callback' || (!stakes.byCallback && (kind === 'result' || kind === 'zero'));
  });
}

/** The verdict that a control forces by not getting the protected thing. */
export function doubtOfSuccess(
  control: Account | NotObserved,
  stakes: Stakes,
): Judgement | undefined {
  const complaint = 'the control did not succeed, so a refusal proves nothing';
  return doubtFrom(
    control,
    (run) => successOf(run, stakes) !== undefined,
    `${complaint}. It had to get ${awaited(stakes)}`,
  );
}

function awaited({ seed, usualSeed, effect, byCallback, returnsVoid }: Stakes): string {
  if (seed ?? usualSeed) return wordsOf({ kind: 'seed', name: seed ?? usualSeed });
  if (effect) return wordsOf({ kind: 'effect', name: effect });
  if (byCallback || returnsVoid) return 'an effect, or a callback with data';
  return 'a result that is no placeholder or error code';
}

function isWanted(effect: Effect, wanted?: Effect): boolean {
  return wanted ? effect === wanted : !EFFECT[effect].isNotice;
}
