import { DpcError } from '../../common/errors.js';
import { sourceName } from '../../model/names/type-names.js';
import { RECEIVER } from '../../model/spec/call.js';
import { isAidl } from '../../sdk/callbacks.js';
import { GETTER, needsLiveReceiver } from '../../sdk/getters.js';
import { variableName, type ProbeCode } from '../java/probe-code.js';
import { suppliedArgument } from '../supplied-argument.js';
import { COST } from './costs.js';
import { knownValue, lentObject } from './known-values.js';
import { expression, type Recipe } from './recipe.js';
import type { Search } from './search.js';

/** Declares the object on which the call is made, and gives its name. */
export function writeReceiver(narrow: Search, wide: Search, code: ProbeCode): string {
  const { request } = narrow;
  const { sdk, signature, method, uses } = request;
  const type = signature.className;
  const variable = { name: variableName(type), type };
  const write = (recipe: Recipe): string => code.declare(variable, recipe.write(code));
  const taken = suppliedArgument(request, { name: RECEIVER, type });
  if (taken) return write(expression(taken));
  if (isAidl(sdk, type)) {
    return write(
      expression(`${sourceName(type)}.Stub.asInterface(session.binder("${sourceName(type)}"))`),
    );
  }
  const known = knownValue({ ...variable, sdk, method }, request);
  const mustBeLive = needsLiveReceiver(sdk, type, method);

  // A getter on an object of our own making would only give back what we put in.
  const live = GETTER.test(method.name) ? narrow.object(type, 'live') : lentObject(request, type);
  if (live && live.cost <= (known ? COST.directGetter : COST.detour)) return write(live);
  if (mustBeLive && !uses.includes('own-receiver')) {
    const farther = live ?? wide.object(type, 'live');
    if (farther) return write(farther);
    throw new DpcError(
      'NO_RECEIVER',
      `The API index shows no way to a ${type} that the system gives, and one of the probe's own ` +
        'making would prove nothing. If the rule is about such an object, add "uses: [own-receiver]".',
    );
  }
  const made = known ?? narrow.object(type, 'made') ?? live ?? wide.object(type, 'made');
  if (!made) {
    const reason = method.isAbstract
      ? `Apps implement ${request.call}, and the API index shows no implementation of Android's.`
      : `The API index shows no way from a Context to an instance of ${type}.`;
    throw new DpcError('NO_RECEIVER', reason);
  }
  if (mustBeLive)
    code.add("// This object may be the probe's own, with none of the system's data.");
  return write(made);
}
