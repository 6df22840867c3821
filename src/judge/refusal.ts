import type { Expectation, Refusal } from '../model/expectation.js';
import type { Observation } from '../model/observation.js';

/** Whether a run got as far as the step at which the spec says that it is refused. */
export function isPutToTest(expectation: Expectation, observation: Observation): boolean {
  if (observation.installFailure !== undefined) return expectation.installFails ?? false;
  return observation.reached || (expectation.beforeCall ?? false);
}

/** Whether a run in which nothing leaked ended in the form that the spec gives. */
export function isRefusedAsDocumented(expectation: Expectation, observation: Observation): boolean {
  if (expectation.installFails) return observation.installFailure !== undefined;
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
