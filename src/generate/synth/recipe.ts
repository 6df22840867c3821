import type { ApiMethod, ApiParameter, Sdk } from '../../sdk/api.js';
import type { ProbeCode } from '../java/probe-code.js';

/** A way to get a value. */
export interface Recipe {
  /** Grows with its length, and with the risk that it gives something useless. */
  cost: number;
  /** Adds the statements that it needs, and gives the expression. */
  write(code: ProbeCode): string;
}

/** A value that a method needs. Its name and the method's say what would be valid. */
export interface Need extends ApiParameter {
  sdk: Sdk;
  method: ApiMethod;
}

export function expression(text: string, cost = 0): Recipe {
  return { cost, write: () => text };
}

/** Of equals, the first. */
export function cheapest(recipes: (Recipe | undefined)[]): Recipe | undefined {
  return recipes.reduce(
    (best, recipe) => (recipe && (!best || recipe.cost < best.cost) ? recipe : best),
    undefined,
  );
}

export function surcharged(recipe: Recipe | undefined, extra: number): Recipe | undefined {
  return recipe && { ...recipe, cost: recipe.cost + extra };
}
