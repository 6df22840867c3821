import { sourceName } from '../../model/names/type-names.js';
import type { ApiClass, ApiMethod, ApiParameter } from '../../sdk/api.js';
import { isCallback, takesCallback } from '../../sdk/callbacks.js';
import { variableName } from '../java/probe-code.js';
import { firstElementOf } from './collections.js';
import { COST, isCallable, riskOf } from './costs.js';
import type { Finder, Wanted } from './finder.js';
import { expression, type Need, type Recipe } from './recipe.js';
import { callbackMethods, type Reaction } from './subclass.js';

const FUTURE = 'java.util.concurrent.CompletableFuture';
const WAIT = '5, java.util.concurrent.TimeUnit.SECONDS';
const THREAD_TYPES = /^(android\.os\.(Handler|Looper)|java\.util\.concurrent\.Executor)$/;
/** Callbacks that tell of an object's end, or of a failure to get it. */
const FAREWELL = /Fail|Error|Lost|Clos|Disconnect|Remov|Destroy|Terminat|Stop|Cancel|Finish/;

/** The ways to an object that Android hands to a callback, as it does a `WifiAwareSession`. */
export function waysToAwait(search: Finder, wanted: Wanted): (Recipe | undefined)[] {
  const { sdk } = search;
  const { type } = wanted;
  const callbacks = sdk.findTakers(type.name).filter(({ name }) => isCallback(sdk, name));
  // A generic callback, such as `Consumer<Location>`, names the type in the method that takes it.
  const owners = [type, ...callbacks].flatMap(({ name }) => sdk.findTakers(name));
  return [...new Set(owners)].flatMap((owner) =>
    owner.methods
      .filter((method) => isCallable(method) && method.name !== '<init>')
      .filter((method) => takesCallback(sdk, method))
      .flatMap((method) =>
        method.parameters.map((parameter) => {
          const need = { ...parameter, sdk, method };
          return isCallback(sdk, need.type) ? awaited(search, wanted, need) : undefined;
        }),
      ),
  );
}

function awaited(search: Finder, wanted: Wanted, need: Need): Recipe | undefined {
  const { type, depth } = wanted;
  const { sdk, method } = need;
  const delivery = findDelivery(need, type);
  if (!delivery || delivery.name === search.request.method.name) return undefined;
  let future = '';
  const complete: Reaction = (callback, parameters) =>
    callback.name === delivery.name && parameters.length === delivery.arity
      ? valueIn(parameters, type.name)?.replace(/.+/, (value) => `${future}.complete(${value});`)
      : undefined;
  const callback = search.subclass(need, depth, complete);
  const owner = sdk.findClass(method.className)!;
  if (!callback) return undefined;
  const callee = search.callee(owner, method, 'live', depth);
  const given = { ...selectorFor(method, wanted), [need.name]: callback };
  const call = callee && search.call(callee, method, depth, given);
  return (
    call && {
      cost: call.cost + COST.arrival + riskOf(sdk, owner, type) + threadCost(method),
      write(code) {
        const genericType = { name: FUTURE, arguments: [{ name: type.name }] };
        const variable = { name: `${variableName(type.name)}Arrival`, type: FUTURE, genericType };
        future = code.declare(variable, `new ${sourceName(FUTURE)}<>()`);
        code.add(`${call.write(code)};`);
        return `${future}.get(${WAIT})`;
      },
    }
  );
}

/** The constant that asks for one subtype, as `BluetoothProfile.A2DP` does for `BluetoothA2dp`. */
function selectorFor(method: ApiMethod, { type, subtype }: Wanted): Record<string, Recipe> {
  const parameter = method.parameters.find(({ type }) => type === 'int');
  const constant = type.fields.find(({ name }) =>
    subtype?.name.toUpperCase().endsWith(name.replaceAll('_', '')),
  );
  if (!parameter || !constant) return {};
  return { [parameter.name]: expression(`${sourceName(type.name)}.${constant.name}`) };
}

function findDelivery(need: Need, type: ApiClass): { name: string; arity: number } | undefined {
  const found = callbackMethods(need).find(
    ({ name, parameters }) => !FAREWELL.test(name) && valueIn(parameters, type.name),
  );
  return found && { name: found.name, arity: found.parameters.length };
}

/** The expression that gives the wanted object among a callback's parameters. */
function valueIn(parameters: ApiParameter[], wanted: string): string | undefined {
  for (const { name, type, genericType = { name: type } } of parameters) {
    const selector = genericType.name === wanted ? '' : firstElementOf(genericType, wanted);
    if (selector !== undefined) return name + selector;
  }
  return undefined;
}

/** Given no thread, Android may call back on the caller's, which is then waiting. */
function threadCost({ parameters }: ApiMethod): number {
  return parameters.some(({ type }) => THREAD_TYPES.test(type)) ? 0 : COST.callersThread;
}
