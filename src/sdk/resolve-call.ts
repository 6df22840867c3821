import { didYouMean } from '../common/suggest.js';
import { formatSignature, type Signature } from '../model/names/signature.js';
import { simpleName, sourceName } from '../model/names/type-names.js';
import type { ApiMethod, Sdk } from './api.js';

export { takesCallback } from './callbacks.js';

const TO_CALL_HIDDEN = 'To call what is hidden, add "uses: [hidden-api]" to the case.';

/** The overload that a class declares or inherits. A hidden one is found too: see its `hidden`. */
export function findOverload(sdk: Sdk, signature: Signature): ApiMethod | undefined {
  const wanted = signature.parameterTypes.join();
  return sdk
    .findMethods(signature.className, signature.method)
    .find((method) => parameterTypesOf(method).join() === wanted);
}

/** The public method that a call means, if it only joins nested classes with dots or shortens types. */
export function findRespelt(
  sdk: Sdk,
  { className, method, parameterTypes }: Signature,
): string | undefined {
  const isMeant = (real: string, written: string): boolean =>
    `.${sourceName(real)}`.endsWith(`.${sourceName(written)}`);
  const [found] = sdk
    .classNames()
    .filter((name) => isMeant(name, className))
    .flatMap((name) => sdk.findMethods(name, method))
    .filter((one) => !one.hidden && one.parameters.length === parameterTypes.length)
    .filter((one) => parameterTypesOf(one).every((type, at) => isMeant(type, parameterTypes[at]!)));
  return found && callOf(found);
}

/** Why a call is not in the release's public SDK, and what to write instead. Whole sentences. */
export function explainUnknownCall(sdk: Sdk, signature: Signature): string {
  const { className, method } = signature;
  const android = `Android ${sdk.release.version}`;
  if (!sdk.findClass(className)) {
    const isInternal = className.startsWith('com.android.') && !sdk.ownJars;
    const fix = isInternal ? ` ${TO_CALL_HIDDEN}` : suggestClass(sdk, className);
    return `${android} has no class ${className}.${fix}`;
  }
  const overloads = sdk.findMethods(className, method);
  if (overloads.length === 0) {
    const what = method === '<init>' ? 'public constructor' : `method ${method}`;
    return `${className} has no ${what} in ${android}.${suggestMethod(sdk, signature)}`;
  }
  const written = (overload: ApiMethod): string =>
    formatSignature({ className, method, parameterTypes: parameterTypesOf(overload) });
  const visible = overloads.filter(({ hidden }) => !hidden);
  const choices = visible.length > 0 ? ` Use one of: ${visible.map(written).join(', ')}.` : '';
  const call = formatSignature(signature);
  const hidden = (findOverload(sdk, signature) ?? (choices ? undefined : overloads[0]))?.hidden;
  if (hidden)
    return `${call} is not in the public SDK of ${android}: ${hidden}.${choices} ${TO_CALL_HIDDEN}`;

  const shortened = signature.parameterTypes.map(simpleName).join();
  const meant = visible.filter((one) => parameterTypesOf(one).map(simpleName).join() === shortened);
  const fix =
    meant.length === 1
      ? ` Write each type in full, with $ before a nested class: ${written(meant[0]!)}.`
      : choices;
  return `${android} has no overload ${call}.${fix}`;
}

/** The method as a case's `call` names it. */
export function callOf(method: ApiMethod): string {
  const { className, name } = method;
  return formatSignature({ className, method: name, parameterTypes: parameterTypesOf(method) });
}

export function parameterTypesOf(method: ApiMethod): string[] {
  return method.parameters.map(({ type }) => type);
}

function suggestClass(sdk: Sdk, className: string): string {
  const names = sdk.classNames();
  const nested = names.find((name) => sourceName(name) === className);
  if (nested) return ` Write $ before a nested class: ${nested}.`;
  const isPublic = (name: string): boolean => !sdk.findClass(name)?.hidden;
  const namesakes = names
    .filter((name) => simpleName(name) === simpleName(className))
    .filter(isPublic);
  const qualified = namesakes.filter((name) =>
    sourceName(name).endsWith(`.${sourceName(className)}`),
  );
  const meant = qualified.length > 0 ? qualified : namesakes;
  if (meant.length > 0 && meant.length <= 3) return ` Did you mean ${meant.join(' or ')}?`;
  return didYouMean(className, names);
}

function suggestMethod(sdk: Sdk, { className, method }: Signature): string {
  if (method === simpleName(className)) return ' A constructor is written <init>.';
  if (sdk.findField(className, method)) return ' That is a field, and a case calls a method.';
  const methods = sdk.ancestry(className).flatMap((type) => type.methods);
  const names = methods
    .filter((one) => !one.hidden && one.name !== '<init>')
    .map((one) => one.name);
  return didYouMean(method, names);
}
