import { sourceName } from '../../model/names/type-names.js';
import type { ApiClass, ApiField, ApiMethod, GenericType } from '../../sdk/api.js';
import { GETTER } from '../../sdk/getters.js';
import { variableName } from '../java/probe-code.js';
import { waysToAwait } from './arrival.js';
import { firstElementOf } from './collections.js';
import { COST, isCallable, nameCost, riskOf } from './costs.js';
import type { Finder, Wanted } from './finder.js';
import { cheapest, surcharged, type Recipe } from './recipe.js';

const FACTORY = /^(get|query|find|create|new|open|obtain|acquire|init|build|edit|to[A-Z])/;

/** The ways to an object that another gives: as a result, in a field, or by being one. */
export function waysToGet(search: Finder, wanted: Wanted): (Recipe | undefined)[] {
  const { type, kind, depth, subtype } = wanted;
  return search.sdk.findSuppliers(type.name).map((supplier) => {
    const isSubtype = !subtype && [supplier.superclass, ...supplier.interfaces].includes(type.name);
    const ways = [
      ...supplier.methods
        .filter((method) => isCallable(method) && method.name !== '<init>')
        .map((method) => result(search, wanted, supplier, method)),
      ...supplier.fields
        .filter((field) => isCallable(field) && !field.isStatic && supplier !== type)
        .map((field) => fieldValue(search, wanted, field)),
      isSubtype ? surcharged(search.object(supplier.name, kind, depth), COST.subtype) : undefined,
    ];
    const best = cheapest(ways);
    return best && surcharged(best, riskOf(search.sdk, supplier, type));
  });
}

/** As a `CellInfoGsm` comes from a list of `CellInfo`. */
export function downcast(search: Finder, { type, kind, depth }: Wanted): Recipe | undefined {
  const parents = search.sdk.ancestry(type.name).filter((parent) => {
    if (parent === type || parent.kind === 'class') return false;
    const isFamily = parent.name === type.superclass && type.name.startsWith(parent.name);
    const isNear =
      (search.isWide || parent.kind === 'interface') && packageOf(parent) === packageOf(type);
    return isFamily || isNear;
  });
  const source = cheapest(
    parents.flatMap((parent) => {
      const wanted: Wanted = { type: parent, kind: 'live', depth: depth - 1, subtype: type };
      return [...waysToGet(search, wanted), ...waysToAwait(search, wanted)];
    }),
  );
  return (
    source && {
      cost: source.cost + COST.downcast + (kind === 'made' ? COST.borrowed : 0),
      write: (code) => `(${sourceName(type.name)}) ${source.write(code)}`,
    }
  );
}

function packageOf({ name }: ApiClass): string {
  return name.slice(0, name.lastIndexOf('.'));
}

/** The value as a method's result, or as the first element of that. */
function result(
  search: Finder,
  { type, kind, depth }: Wanted,
  supplier: ApiClass,
  method: ApiMethod,
): Recipe | undefined {
  const selector = selectorOf(method.genericReturnType ?? { name: method.returnType }, type);
  if (selector === undefined || (supplier === type && !method.isStatic)) return undefined;
  const isOwnFactory = method.isStatic && supplier === type;
  const isUsual =
    kind === 'live' ? GETTER.test(method.name) : isOwnFactory || FACTORY.test(method.name);
  // A static method that is no getter makes its result of what the probe passes.
  if (!isUsual && (!search.isWide || (kind === 'live' && method.isStatic))) return undefined;
  const callee = search.callee(supplier, method, kind, depth);
  const call = callee && search.call(callee, method, depth);
  if (!call) return undefined;
  const detour = kind === 'made' && !isOwnFactory ? COST.borrowed : 0;
  const foreign = method.isStatic && !isOwnFactory ? COST.foreignStatic : 0;
  return {
    cost: call.cost + nameCost(method, type) + detour + foreign + (selector ? COST.element : 0),
    write: (code) => call.write(code) + selector,
  };
}

function fieldValue(search: Finder, wanted: Wanted, field: ApiField): Recipe | undefined {
  const { className, name } = field;
  const selector = selectorOf({ name: field.type }, wanted.type);
  // The fields of an object that the probe made are mostly null.
  const owner = selector === undefined ? undefined : search.object(className, 'live', wanted.depth);
  const variable = { name: variableName(className), type: className };
  return (
    owner && {
      cost: owner.cost + COST.field,
      write: (code) => `${code.declare(variable, owner.write(code))}.${name}${selector}`,
    }
  );
}

function selectorOf(given: GenericType, { name }: ApiClass): string | undefined {
  return given.name === name ? '' : firstElementOf(given, name);
}
