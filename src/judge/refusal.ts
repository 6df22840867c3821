import type { Expectation, Refusal } from '../model/expectation.js';
import type { Observation } from '../model/observation.js';

/** Whether a run in which nothing leaked ended in the form that the spec gives. */
export function isRefusedAsDocumented(expectation: Expectation, observation: Observation): boolean {
  if (expectation.withheld) return true;
  return (expectation.anyOf ?? [expectation]).some((form) => hasForm(observation, form));
}

function hasForm({ thrown, returned }: Observation, { throws, returns }: Refusal): boolean {
  if (throws) return thrown?.types.some((type) => isNamed(type, throws)) ?? false;
  if (thrown) return false;
  if (returns === 'empty') return returned === '' || (Array.isArray(returned) && !returned.length);
  return returned === returns;
}

/** A name may leave out the package, and may join a nested class with `.` or `$`. */
function isNamed(type: string, name: string): boolean {
  const dotted = (text: string): string => `.${text.replaceAll('$', '.')}`;
  return dotted(type).endsWith(dotted(name));
}
