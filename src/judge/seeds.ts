import { SEEDS, type Seed } from '../model/observation.js';
import type { Observed } from '../model/trial.js';

/** The seeds that show anywhere in an observation: result, exception, callbacks or effects. */
export function seedsIn({ observation, seeds }: Observed): Seed[] {
  const texts = textsIn(observation).map((text) => text.toLowerCase());
  return SEEDS.filter((name) => {
    const seed = seeds[name]?.toLowerCase();
    return seed && texts.some((text) => text.includes(seed) || isMostOf(text, seed));
  });
}

/** An identifier without its check digit or its prefix has leaked all the same. */
function isMostOf(text: string, seed: string): boolean {
  return text.length >= 0.75 * seed.length && seed.includes(text);
}

function textsIn(value: unknown): string[] {
  if (typeof value === 'string' || typeof value === 'number') return [String(value)];
  if (Array.isArray(value)) return value.flatMap(textsIn);
  return typeof value === 'object' && value !== null ? textsIn(Object.values(value)) : [];
}
