import type { RefusalValue } from '../model/expect/kind.js';
import type { Seed } from '../model/experiment/catalogue.js';
import type { Observed } from '../model/result/outcome.js';
import { isData } from './data.js';
import { leavesOf, TEXT } from './leaves.js';
import { holdsSeed } from './seeds.js';

/**
 * Whether the app has something, where the control has the seed, that may be the seed in disguise.
 * It is not if it stays the same when another seed is planted. Nor is it if the control has it there
 * too, as it has the other items of a list.
 */
export function mayBearSeed(
  seed: Seed,
  app: Observed,
  control: Observed,
  refusals: RefusalValue[],
): boolean {
  const controls = leavesOf(control.observation);
  const holders = controls.filter((leaf) => holdsSeed(leaf, control.seeds[seed]));
  // An object's text repeats its fields, and is never empty.
  const inFields = holders.filter(({ place }) => !place.endsWith(`${TEXT}.`));
  const places = new Set((inFields.length > 0 ? inFields : holders).map(({ place }) => place));
  return leavesOf(app.observation).some(
    ({ place, value }) =>
      places.has(place) &&
      isData(value) &&
      !refusals.includes(value) &&
      (app.replanted?.unsteady.includes(place) ?? true) &&
      !controls.some((leaf) => leaf.place === place && leaf.value === value),
  );
}
