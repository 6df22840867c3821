import type { ApiClass, ApiMethod, ApiParameter } from '../api.js';

/** The jar's packages that the SDK has too. The rest is the server's, or repackaged libraries. */
const SDK_PACKAGES =
  /^(android|dalvik\.(system|annotation|bytecode)|javax\.microedition\.khronos|org\.(json|xmlpull\.v1|apache\.http\.(conn|params)))\./;
const INTERNAL_PACKAGES = /\.(internal|impl|V\d+_\d+)\./;
const JAVA_PACKAGES = /^(javax?|org\.(w3c|xml))\./;

/** Names and packages that no release's SDK has. */
const INTERNAL_CLASS =
  /^android\.([^$]*(Impl|Internal)$|(filterfw|filterpacks|app\.servertransaction|media\.effect\.effects|net\.(lowpan|metrics|netlink|shared|util)|os\.incremental|security\.(keymaster|keystore2|net)|telecom\.Logging|util\.apk)\.)/;

/** The reason for a member that only an installed SDK shows to be hidden. */
export const UNLISTED = "the installed SDK's android.jar does not list it";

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
    if (INTERNAL_CLASS.test(name)) return 'its name is that of an internal class';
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
      method.hidden ??= inherited ?? exposure(types) ?? plumbing(method);
    }
  }
}

/** The SDK names a user by `UserHandle`, and has no method that serves the system's own caches. */
function plumbing({ name, parameters }: ApiMethod): string | undefined {
  const isUser = ({ name, type }: ApiParameter): boolean =>
    type === 'int' && /^user(Id|Handle)$/.test(name);
  if (!name.startsWith('on') && parameters.some(isUser)) {
    return "it takes a user's number";
  }
  const isInternal =
    /[a-z]Internal$|^(invalidate|disable)\w+Caches?$/.test(name) ||
    parameters.some(({ type }) => type === 'android.util.proto.ProtoOutputStream');
  return isInternal ? "it looks like the system's own plumbing" : undefined;
}
