import {
  EFFECTS,
  SEED,
  type Effect,
  type Seed,
  type Seeds,
} from '../../model/experiment/catalogue.js';
import { fixAway, OTHER_FIX, USUAL_FIX, type Fix } from '../../model/experiment/fix.js';
import type { Planting } from '../../model/experiment/trial.js';
import { HOST_ABILITIES } from './abilities.js';

/** The first line that a JVM reads: the catalogue, with the values that it is to plant. */
export interface Sowing {
  seeds: Seeds;
  fix: Fix;
  effects: Effect[];
  /** System properties to set before the boot. */
  properties?: Record<string, string>;
}

export function sowingOf(others: readonly Seed[] = []): Sowing {
  const seeds = HOST_ABILITIES.seeds.map(
    (seed) => [seed, SEED[seed].values![others.includes(seed) ? 1 : 0]] as const,
  );
  const fix = others.includes('location') ? OTHER_FIX : USUAL_FIX;
  return { seeds: Object.fromEntries(seeds), fix, effects: EFFECTS };
}

/** Whether all differ but perhaps the location, which alone can be moved without a boot. */
export function isAllOther({ others = [] }: Planting): boolean {
  return HOST_ABILITIES.seeds.every((seed) => seed === 'location' || others.includes(seed));
}

/** Where a trial's location is to be moved, if that is not where its JVM has it. */
export function moveOf({ others, metresAway }: Planting, booted: Fix): Fix | undefined {
  if (metresAway !== undefined) return fixAway(metresAway);
  const { fix } = sowingOf(others);
  return fix === booted ? undefined : fix;
}
