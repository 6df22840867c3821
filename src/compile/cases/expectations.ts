import type { Expectation, Refusal } from '../../model/expect/expectation.js';
import { simpleName } from '../../model/names/type-names.js';
import type { Validation } from '../../model/spec/ontology.js';
import type { Sdk } from '../../sdk/api.js';
import { PLACEHOLDER } from '../language/claims.js';

const REFUSING = /(^|_)(UNKNOWN|INVALID|UNAVAILABLE|DENIED|ERROR|FAILED|FAILURE)(_|$)/;

/** The form of refusal that a relationship documents. */
export function expectationOf({ throws, returns = [] }: Validation): Expectation {
  if (throws) return { throws: simpleName(throws) };
  // The page does not say what the placeholder is, so all that can be expected is no real data.
  if (returns.length === 0 || returns.includes(PLACEHOLDER)) return { withheld: true };
  const forms = returns.map((value): Refusal => ({ returns: literalOf(value) }));
  return forms.length > 1 ? { anyOf: forms } : { ...forms[0] };
}

/** The rule with values for the constants that it names, if each one's name says that it is a refusal. */
export function resolveConstants(validation: Validation, sdk: Sdk): Validation | undefined {
  const returns = validation.returns?.map((value) => {
    const [className = '', name] = value.split('#');
    if (name === undefined) return value;
    const constant = REFUSING.test(name) ? sdk.findField(className, name)?.value : undefined;
    return constant === undefined ? undefined : JSON.stringify(constant);
  });
  if (!returns) return validation;
  return returns.every((value) => value !== undefined) ? { ...validation, returns } : undefined;
}

/** As it reads in a case's name. */
export function describe({ throws, returns, anyOf, withheld, allowed }: Expectation): string {
  if (anyOf) return anyOf.map(describe).join(' or ');
  if (allowed) return 'is allowed';
  if (withheld) return 'is withheld';
  return throws ? `throws ${throws}` : `returns ${returns}`;
}

export function literalOf(text: string): Refusal['returns'] {
  if (/^-?\d+$/.test(text)) return Number(text);
  if (text === 'null') return null;
  if (/\bempty\b/.test(text)) return 'empty';
  return text === 'true' || text === 'false' ? text === 'true' : text.replace(/^"|"$/g, '');
}
