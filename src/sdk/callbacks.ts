import type { ApiMethod, Sdk } from './api.js';

const CALLBACK_NAME = /(Callbacks?|Listener|Receiver|Observer|Consumer)\d?$|\$On[A-Z]\w+$/;
/** These take a callback in order to forget it. */
const REMOVAL = /^(unregister|remove|stop|cancel|clear|abandon)/;

/** Whether the method's data or answer comes through a callback that is passed to it. */
export function takesCallback(sdk: Sdk, method: ApiMethod): boolean {
  return !REMOVAL.test(method.name) && method.parameters.some(({ type }) => isCallback(sdk, type));
}

/** Whether it is an interface that AIDL generated. */
export function isAidl(sdk: Sdk, className: string): boolean {
  const isInterface = sdk.findClass(className)?.interfaces.includes('android.os.IInterface');
  return isInterface === true && sdk.findClass(`${className}$Stub`) !== undefined;
}

/** The interfaces inside a callback that has no method of its own, as `TelephonyCallback` has none. */
export function listenersIn(sdk: Sdk, className: string): string[] {
  const type = sdk.findClass(className);
  if (type?.kind !== 'class' || !isCallback(sdk, className)) return [];
  if (type.methods.some(({ name, hidden }) => /^on[A-Z]/.test(name) && !hidden)) return [];
  return sdk.classNames().filter((name) => {
    const nested = name.startsWith(`${className}$`) ? sdk.findClass(name) : undefined;
    return nested?.kind === 'interface' && !nested.hidden;
  });
}

/** Whether an app implements or extends this type in order to be called. */
export function isCallback(sdk: Sdk, className: string): boolean {
  const [type, ...ancestors] = sdk.ancestry(className);
  if (!type || type.isFinal) return false;
  const named = type.kind === 'interface' ? [type, ...ancestors] : [type];
  return named.some(({ name }) => CALLBACK_NAME.test(name));
}
