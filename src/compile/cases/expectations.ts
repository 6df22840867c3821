import type { Expectation, Refusal } from '../../model/expectation.js';
import type { Validation } from '../../model/ontology.js';
import { simpleName } from '../../model/type-names.js';
import { PLACEHOLDER } from '../language/claims.js';

/** The form of refusal that a relationship documents. */
export function expectationOf({ throws, returns = [] }: Validation): Expectation {
  if (throws) return { throws: simpleName(throws) };
  // The page does not say what the placeholder is, so all that can be expected is no real data.
  if (returns.includes(PLACEHOLDER)) return { withheld: true };
  const forms = returns.map((value): Refusal => ({ returns: literalOf(value) }));
  return forms.length > 1 ? { anyOf: forms } : { ...forms[0] };
}

/** As it reads in a case's name. */
export function describe({ throws, returns, anyOf, withheld, allowed }: Expectation): string {
  if (anyOf) return anyOf.map(describe).join(' or ');
  if (allowed) return 'is allowed';
  if (withheld) return 'is withheld';
  return throws ? `throws ${throws}` : `returns ${returns}`;
}

function literalOf(text: string): Refusal['returns'] {
  if (/^-?\d+$/.test(text)) return Number(text);
  if (text === 'null') return null;
  if (/\bempty\b/.test(text)) return 'empty';
  return text === 'true' || text === 'false' ? text === 'true' : text.replace(/^"|"$/g, '');
}
