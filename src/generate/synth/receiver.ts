import { DpcError } from '../../model/errors.js';
import { variableName } from '../java/probe-code.js';
import type { ProbeCode } from '../java/probe-code.js';
import type { ProbeRequest } from '../request.js';
import { COST } from './costs.js';
import { knownValue } from './known-values.js';
import { GETTER } from './search.js';
import type { Search } from './search.js';

/** Declares the object on which the call is made, and gives its name. */
export function writeReceiver(request: ProbeRequest, search: Search, code: ProbeCode): string {
  const { sdk, signature, method } = request;
  const type = signature.className;
  const variable = { name: variableName(type), type };
  const known = knownValue({ ...variable, sdk, method });
  // A getter on an object of our own making would only give back what we put in.
  const isGetter = GETTER.test(method.name);
  const live = isGetter ? search.object(type, 'live') : undefined;
  if (live && (!known || live.cost <= COST.directGetter)) {
    return code.declare(variable, live.write(code));
  }
  const made = known ?? search.object(type, 'made');
  if (!made) {
    throw new DpcError(
      'NO_RECEIVER',
      `The API index shows no way from a Context to an instance of ${type}.`,
    );
  }
  if (isGetter && sdk.ancestry(type).some(({ name }) => name === 'android.os.Parcelable')) {
    code.add("// This object is the probe's own, so it may hold none of the system's data.");
  }
  return code.declare(variable, made.write(code));
}
