import type { ApiMethod, Sdk } from './api.js';

const CALLBACK_NAME = /(Callbacks?|Listener|Receiver|Observer|Consumer)\d?$|\$On[A-Z]\w+$/;
/** These take a callback in order to forget it. */
const REMOVAL = /^(unregister|remove|stop|cancel|clear|abandon)/;

/** Whether the method's data or answer comes through a callback that is passed to it. */
export function takesCallback(sdk: Sdk, method: ApiMethod): boolean {
  return !REMOVAL.test(method.name) && method.parameters.some(({ type }) => isCallback(sdk, type));
}

/** Whether an app implements or extends this type in order to be called. */
export function isCallback(sdk: Sdk, className: string): boolean {
  const [type, ...ancestors] = sdk.ancestry(className);
  if (!type || type.isFinal) return false;
  const named = type.kind === 'interface' ? [type, ...ancestors] : [type];
  return named.some(({ name }) => CALLBACK_NAME.test(name));
}
