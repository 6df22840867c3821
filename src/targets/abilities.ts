import { kindOf } from '../model/expect/expectation.js';
import type { Sight } from '../model/expect/kind.js';
import type { Seed } from '../model/experiment/catalogue.js';
import { skipped, type NotObserved } from '../model/result/outcome.js';
import { verbOf, type Verb } from '../model/spec/action.js';
import type { History } from '../model/spec/app.js';
import { actionsOf, partsOf } from '../model/spec/cast.js';
import type { Case } from '../model/spec/spec.js';

/** What a target declares that it can do. A case that asks for more is skipped. */
export interface Abilities {
  sights: readonly Sight[];
  seeds: readonly Seed[];
  /** A key of this app that it cannot stage, if there is one. */
  lackedKeyOf: (app: History) => keyof History | undefined;
  /** The actions that it cannot stage. */
  lackedVerbs: readonly Verb[];
  /** What a case needs here, if that is not just what it names. */
  needsOf?: (written: Case) => string[];
  /** Why it cannot meet these system features and fixtures, if it cannot. */
  lacks(needs: readonly string[]): NotObserved | undefined;
  /** The skip for a case that asks for something else that it cannot do. */
  cannot(what: string): NotObserved;
}

const TO_SEE: Record<Sight, string> = {
  prompts: 'to see permission prompts',
  screen: 'for its screen',
  rate: 'to measure a rate',
  comparison: 'to run two apps again and again, and compare their answers',
};

/** Why a target cannot run the case, if that follows from its keys. */
export function whyUnable(written: Case, abilities: Abilities): NotObserved | undefined {
  const { expect, steps, seed } = written;
  const needs = needsOn(abilities, written);
  const sights = [kindOf(expect)[0].sight, steps && ('screen' as const)];
  const sight = sights.find((one) => one && !abilities.sights.includes(one));
  const key = partsOf(written)
    .map(({ keys }) => abilities.lackedKeyOf(keys))
    .find(Boolean);
  const verb = actionsOf(written)
    .map(({ action }) => verbOf(action))
    .find((one) => abilities.lackedVerbs.includes(one));
  const [what] = [
    ...(sight ? [TO_SEE[sight]] : []),
    ...(seed && !abilities.seeds.includes(seed) ? [`for the seed "${seed}"`] : []),
    ...(key ? [`for an app with "${key}"`] : []),
    ...(verb ? [`for the action "${verb}"`] : []),
  ];
  return abilities.lacks(needs) ?? (what === undefined ? undefined : abilities.cannot(what));
}

export function needsOn({ needsOf }: Abilities, written: Case): string[] {
  return needsOf?.(written) ?? written.needs ?? [];
}

export function needsDevice(why: string): NotObserved {
  return skipped('needs-device', `needs a device${why}`);
}
