import type { ApiClass, ApiMethod } from '../api.js';
import { callOf } from '../resolve-call.js';

/** The jar's packages that the SDK has too. The rest is the server's, or repackaged libraries. */
const SDK_PACKAGES =
  /^(android|dalvik\.(system|annotation|bytecode)|javax\.microedition\.khronos|org\.(json|xmlpull\.v1|apache\.http\.(conn|params)))\./;
const INTERNAL_PACKAGES = /\.(internal|impl|V\d+_\d+)\./;

/** Whether a class of the jar belongs in the index. */
export function isAppFacing(className: string): boolean {
  return SDK_PACKAGES.test(className) && !INTERNAL_PACKAGES.test(className);
}

/**
 * Hides what the SDK of this API level does not list: `@hide` leaves no trace in a jar. What an
 * annotation has hidden stays so, since the list still has the APIs that were removed.
 */
export function markHidden(
  classes: Map<string, ApiClass>,
  levels: Map<string, number>,
  apiLevel: number,
): void {
  if (!new Set(levels.values()).has(apiLevel)) {
    throw new Error(`The pinned D8 lists no API of API level ${apiLevel}. Pin a newer one.`);
  }
  const hiddenBecause = (name: string): string | undefined => {
    const level = levels.get(name);
    if (level === undefined) return 'no SDK lists it';
    return level > apiLevel ? `the SDK lists it only from API level ${level}` : undefined;
  };
  const types = [...classes.values()].filter(({ name }) => isAppFacing(name));
  for (const type of types) type.hidden = hiddenBecause(type.name);
  for (const type of types.filter(({ hidden }) => !hidden)) {
    const own = new Set(type.methods.map(callOf));
    const adopted = fromHiddenParents(type, classes)
      .map((method) => ({ ...method, className: type.name }))
      .filter((method) => !own.has(callOf(method)) && !hiddenBecause(callOf(method)));
    type.methods.push(...adopted);
  }
  for (const { name, hidden, methods, fields } of types) {
    const inherited = hidden && `its class is hidden: ${hidden}`;
    for (const method of methods) method.hidden ??= inherited ?? hiddenBecause(callOf(method));
    for (const field of fields)
      field.hidden ??= inherited ?? hiddenBecause(`${name}#${field.name}`);
  }
}

/** The SDK shows the methods of a hidden class as those of its public subclasses. */
function fromHiddenParents(type: ApiClass, classes: Map<string, ApiClass>): ApiMethod[] {
  const parent = classes.get(type.superclass ?? '');
  if (!parent?.hidden) return [];
  const methods = parent.methods.filter(({ name }) => name !== '<init>');
  return [...methods, ...fromHiddenParents(parent, classes)];
}
