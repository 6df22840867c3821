import { metresBetween, USUAL_FIX, type Fix } from '../model/experiment/fix.js';
import type { Observation } from '../model/result/observation.js';
import { leavesOf } from './leaves.js';

/** A fix as near as this is the planted one. No corner of Android's own grid is. */
const PRECISE_METRES = 20;
/** How far a number may be from the planted fix, in degrees, and be taken for a coordinate of it. */
const NEARBY: Fix = { latitude: 0.5, longitude: 0.05 };
const AXES = ['latitude', 'longitude'] as const;

export const DECIMAL = /-?\d+\.\d+/g;

/**
 * The fixes that an app got: objects with coordinates. Where the location is what the case is about
 * and there are none, any number that lies near the planted fix is one too.
 */
export function fixesIn(observation: Observation, isProtected: boolean): Partial<Fix>[] {
  const leaves = leavesOf(observation);
  const fixes = new Map<string, Partial<Fix>>();
  for (const { path, value } of leaves) {
    const axis = AXES.find((name) => path.endsWith(`.${name}.`));
    if (!axis || typeof value !== 'number' || Number.isInteger(value)) continue;
    const owner = path.slice(0, -`${axis}.`.length);
    fixes.set(owner, { ...fixes.get(owner), [axis]: value });
  }
  if (fixes.size > 0 || !isProtected) return [...fixes.values()];
  const numbers = leaves.flatMap(({ value }) => String(value).match(DECIMAL) ?? []).map(Number);
  const loose = numbers.flatMap((number) => {
    const axis = axisNear(number);
    return axis ? [[axis, number] as const] : [];
  });
  return loose.length > 0 ? [Object.fromEntries(loose)] : [];
}

/** Which coordinate of the planted fix this may be. */
export function axisNear(number: number): keyof Fix | undefined {
  return AXES.find((axis) => Math.abs(number - USUAL_FIX[axis]) < NEARBY[axis]);
}

export function isPrecise(fix: Partial<Fix>): boolean {
  return metresBetween(fix, USUAL_FIX) <= PRECISE_METRES;
}
