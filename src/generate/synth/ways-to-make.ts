import { simpleName, sourceName } from '../../model/names/type-names.js';
import type { ApiClass, ApiMethod } from '../../sdk/api.js';
import { isComponent } from '../../sdk/getters.js';
import { COST, isCallable } from './costs.js';
import type { Finder } from './finder.js';
import { cheapest, expression, surcharged, type Recipe } from './recipe.js';

/** The ways to an object of the probe's own: builders, constructors, constants and a subclass. */
export function waysToMake(search: Finder, type: ApiClass, depth: number): (Recipe | undefined)[] {
  const { sdk } = search;
  const need = { name: '', type: type.name, sdk, method: search.request.method };
  if (isComponent(sdk, type.name)) {
    return [surcharged(search.subclass(need, depth + 1), COST.unstarted)];
  }
  const constants = [type, ...(search.isWide ? sdk.findSuppliers(type.name) : [])]
    .flatMap(({ fields }) => fields)
    .filter((field) => field.isStatic && field.type === type.name && isCallable(field));
  const builder = built(search, type, depth);
  const constructors = type.kind === 'class' ? type.methods : [];
  return [
    builder,
    ...constructors
      .filter((method) => method.name === '<init>' && isCallable(method))
      .map((method) => constructed(search, type, method, depth))
      // A class that has a builder seldom has a public constructor, whatever its bytecode says.
      .map((way) => surcharged(way, builder ? COST.plumbing : 0)),
    ...constants.map(({ className, name }) =>
      expression(
        `${sourceName(className)}.${name}`,
        COST.constant + (className === type.name ? 0 : COST.foreignStatic),
      ),
    ),
    type.kind === 'class'
      ? undefined
      : surcharged(search.subclass(need, depth + 1), COST.imitation),
  ];
}

function constructed(
  search: Finder,
  type: ApiClass,
  method: ApiMethod,
  depth: number,
): Recipe | undefined {
  if (!type.isInner) return search.call(expression(`new ${sourceName(type.name)}`), method, depth);
  const [outer, ...parameters] = method.parameters;
  const inner = { ...method, name: `new ${simpleName(type.name)}`, parameters };
  const callee = search.callee(search.sdk.findClass(outer!.type)!, inner, 'made', depth);
  return callee && search.call(callee, inner, depth);
}

function built(search: Finder, type: ApiClass, depth: number): Recipe | undefined {
  const { sdk } = search;
  const name = `${type.name}$Builder`;
  const build = sdk.findMethods(name, 'build').find((method) => method.parameters.length === 0);
  const builder =
    build?.returnType === type.name &&
    isCallable(build) &&
    search.mayCall(build) &&
    search.object(name, 'made', depth + 1);
  if (!builder) return undefined;
  // A request for nothing is invalid, so one thing is added to it.
  const adders = type.name.endsWith('Request') ? sdk.findClass(name)!.methods : [];
  const addition = cheapest(
    adders
      .filter((method) => method.name.startsWith('add') && method.returnType === name)
      .filter((method) => isCallable(method) && method.parameters[0]?.type.startsWith('android.'))
      .map((method) => search.call(expression(`\n  .${method.name}`), method, 0)),
  );
  return {
    cost: builder.cost - COST.call,
    write: (code) =>
      `${builder.write(code)}${addition ? `${addition.write(code)}\n  ` : ''}.build()`,
  };
}
