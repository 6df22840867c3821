import { SEEDS, type Seed } from '../model/experiment/catalogue.js';
import type { Observed } from '../model/result/outcome.js';
import { leavesOf, type Leaf } from './leaves.js';

/** The seeds whose text shows anywhere in an observation: result, exception, callbacks or effects. */
export function seedsIn({ observation, seeds }: Observed): Seed[] {
  const leaves = leavesOf(observation);
  return SEEDS.filter((name) => leaves.some((leaf) => holdsSeed(leaf, seeds[name])));
}

/** An identifier without its check digit or its prefix has leaked all the same. */
export function holdsSeed({ value }: Leaf, seed?: string): boolean {
  if (!seed || (typeof value !== 'string' && typeof value !== 'number')) return false;
  const [text, wanted] = [String(value).toLowerCase(), seed.toLowerCase()];
  return text.includes(wanted) || (text.length >= 0.75 * wanted.length && wanted.includes(text));
}

/** Whether the app was told this name. An effect's detail is the rig's wording, and not the app's. */
export function holdsName({ observation }: Observed, name?: string): boolean {
  const leaves = name ? leavesOf({ ...observation, effects: [] }) : [];
  return leaves.some(({ value }) => String(value).includes(name!));
}
