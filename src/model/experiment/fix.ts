export interface Fix {
  latitude: number;
  longitude: number;
}

/** Where the location is planted, and where the host plants it to see whether an answer follows. */
export const USUAL_FIX: Fix = { latitude: 48.858371, longitude: 2.294481 };
export const OTHER_FIX: Fix = { latitude: -33.426784, longitude: 151.317297 };

/** Near the usual fix. */
const METRES_PER_DEGREE: Fix = { latitude: 111_200, longitude: 73_200 };

/** A coordinate that either of them lacks counts as equal. */
export function metresBetween(one: Partial<Fix>, other: Partial<Fix>): number {
  const along = (axis: keyof Fix): number =>
    ((one[axis] ?? NaN) - (other[axis] ?? NaN)) * METRES_PER_DEGREE[axis] || 0;
  return Math.hypot(along('latitude'), along('longitude'));
}

/** The point so many metres to the north-east of the usual fix. */
export function fixAway(metres: number): Fix {
  const along = (axis: keyof Fix): number =>
    Number((USUAL_FIX[axis] + metres / Math.SQRT2 / METRES_PER_DEGREE[axis]).toFixed(6));
  return { latitude: along('latitude'), longitude: along('longitude') };
}

/** The location's seed is its latitude, with the six decimals that `Location#toString` prints. */
export function seedOf({ latitude }: Fix): string {
  return latitude.toFixed(6);
}
