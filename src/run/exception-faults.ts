import { distance } from 'fastest-levenshtein';
import type { Fault } from '../files/schema-issues.js';
import type { Case } from '../model/spec/spec.js';
import type { Sdk } from '../sdk/api.js';

/** A name that is further from every real one may be a page's own invention, which is a finding. */
const MOST_EDITS = 2;

/** The exceptions that a case expects whose names are misspelt. */
export function exceptionFaults(sdk: Sdk, { expect }: Case): Fault[] {
  const places = [
    { keys: ['expect', 'throws'], name: expect.throws },
    ...(expect.anyOf ?? []).map(({ throws }, index) => ({
      keys: ['expect', 'anyOf', index, 'throws'],
      name: throws,
    })),
  ];
  return places.flatMap(({ keys, name }) => {
    const meant = name && misspelling(sdk, name.replaceAll('$', '.'));
    if (!meant) return [];
    const fault = `Android ${sdk.release.version} has no exception ${name}.`;
    return [{ keys, message: `${fault} Did you mean ${meant}?` }];
  });
}

/** Each real name is written with as much of its package as this one is. */
function misspelling(sdk: Sdk, name: string): string | undefined {
  const ending = `.${name}`;
  // Measuring every class's distance is slow, and most names are right.
  if (sdk.classNames().some((type) => type.endsWith(ending) && isThrowable(sdk, type)))
    return undefined;
  const parts = name.split('.').length;
  const near = sdk
    .classNames()
    .map((type) => ({ type, written: type.split(/[.$]/).slice(-parts).join('.') }))
    .map((one) => ({ ...one, edits: distance(name, one.written) }))
    .filter(({ type, edits }) => edits <= MOST_EDITS && isThrowable(sdk, type))
    .sort((a, b) => a.edits - b.edits);
  return near[0]?.edits ? near[0].written : undefined;
}

function isThrowable(sdk: Sdk, type: string): boolean {
  return sdk.ancestry(type).some(({ name }) => name === 'java.lang.Throwable');
}
