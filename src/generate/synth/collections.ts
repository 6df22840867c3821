import { sourceName } from '../../model/names/type-names.js';
import type { GenericType } from '../../sdk/api.js';
import { isConcrete, variableName } from '../java/probe-code.js';
import { COST } from './costs.js';
import { expression, type Need, type Recipe } from './recipe.js';

const ARRAY_LIST = 'java.util.ArrayList';
const HASH_SET = 'java.util.HashSet';
const FIRST_VALUE = '.values().iterator().next()';

/** For each type of collection, the class that makes one and the way to its first element. */
const COLLECTIONS: Record<string, { madeBy?: string; first: string }> = {
  'java.util.List': { madeBy: ARRAY_LIST, first: '.get(0)' },
  [ARRAY_LIST]: { madeBy: ARRAY_LIST, first: '.get(0)' },
  'java.util.Collection': { madeBy: ARRAY_LIST, first: '.iterator().next()' },
  'java.lang.Iterable': { madeBy: ARRAY_LIST, first: '.iterator().next()' },
  'java.util.Set': { madeBy: HASH_SET, first: '.iterator().next()' },
  'java.util.Map': { first: FIRST_VALUE },
  'java.util.HashMap': { first: FIRST_VALUE },
  'java.util.Enumeration': { first: '.nextElement()' },
};

/** What to write after a collection or an array of the wanted type to get one of them. */
export function firstElementOf(container: GenericType, wanted: string): string | undefined {
  if (container.name === `${wanted}[]`) return '[0]';
  return container.arguments?.at(-1)?.name === wanted
    ? COLLECTIONS[container.name]?.first
    : undefined;
}

/** What an array or a collection needs as an element; undefined for any other type. */
export function elementOf(need: Need): Need | undefined {
  const name = need.name.replace(/(s|List)$/, '');
  if (need.type.endsWith('[]')) {
    return { ...need, name, type: need.type.slice(0, -2), genericType: undefined };
  }
  if (!COLLECTIONS[need.type]?.madeBy) return undefined;
  const given = need.genericType?.arguments?.[0];
  const genericType = given && isConcrete(given) ? given : { name: 'java.lang.Object' };
  return { ...need, name, type: genericType.name, genericType };
}

/** With one element if there is a way to one, since many APIs refuse an empty list. */
export function collectionOf(need: Need, element: Need, value: Recipe | undefined): Recipe {
  // For a query, null asks for every column and binds no arguments.
  if (/^(projection|selectionArgs|whereArgs)$/.test(need.name)) {
    return expression(`(${sourceName(need.type)}) null`);
  }
  const madeBy = COLLECTIONS[need.type]?.madeBy;
  const wrap = (item: string): string =>
    madeBy
      ? `new ${madeBy}<>(${item && `java.util.Collections.singleton(${item})`})`
      : `new ${sourceName(need.type)} {${item && ` ${item} `}}`;
  if (!value) return expression(wrap(''), COST.imitation);
  const variable = { ...element, name: variableName(element.type) };
  const isObject = element.type.startsWith('android.');
  return {
    cost: value.cost + COST.element,
    write: (code) => wrap(isObject ? code.declare(variable, value.write(code)) : value.write(code)),
  };
}
