import type { ApiClass } from '../api.js';

/** The jar's packages that the SDK has too. The rest is the server's, or repackaged libraries. */
const SDK_PACKAGES =
  /^(android|dalvik\.(system|annotation|bytecode)|javax\.microedition\.khronos|org\.(json|xmlpull\.v1|apache\.http\.(conn|params)))\./;
const INTERNAL_PACKAGES = /\.(internal|impl|V\d+_\d+)\./;
const JAVA_PACKAGES = /^(javax?|org\.(w3c|xml))\./;

/** Whether a class of the jar belongs in the index. */
export function isAppFacing(className: string): boolean {
  return SDK_PACKAGES.test(className) && !INTERNAL_PACKAGES.test(className);
}

/**
 * Spreads `hidden` by two rules of the SDK's build: what a hidden class contains is hidden, and a
 * public member never names a hidden type.
 */
export function guessHidden(classes: Map<string, ApiClass>): void {
  const hiddenBecause = (name: string): string | undefined => {
    const type = classes.get(name);
    if (!type) return 'it is internal';
    if (type.hidden) return type.hidden;
    if (type.interfaces.includes('android.os.IInterface')) return 'it is a Binder interface';
    return name.includes('$') ? hiddenBecause(name.slice(0, name.lastIndexOf('$'))) : undefined;
  };
  const exposure = (types: string[]): string | undefined => {
    const internal = types
      .map((type) => type.replaceAll('[]', ''))
      .find((type) => type.includes('.') && !JAVA_PACKAGES.test(type) && hiddenBecause(type));
    return internal && `its signature has the internal type ${internal}`;
  };
  for (const type of classes.values()) {
    type.hidden = hiddenBecause(type.name);
    const inherited = type.hidden && `its class is hidden: ${type.hidden}`;
    for (const field of type.fields) field.hidden ??= inherited ?? exposure([field.type]);
    for (const method of type.methods) {
      const types = [method.returnType, ...method.parameters.map((parameter) => parameter.type)];
      method.hidden ??= inherited ?? exposure(types);
    }
  }
}
