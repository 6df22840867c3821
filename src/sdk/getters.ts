import type { ApiMethod, Sdk } from './api.js';

export const GETTER = /^(get|query|find|is|has)/;

/**
 * Whether the method tells nothing of the system unless the system made its receiver: a getter of
 * an object that only carries data, or any method of an activity or a service.
 */
export function needsLiveReceiver(sdk: Sdk, className: string, method: ApiMethod): boolean {
  const isParcelable = sdk.ancestry(className).some(({ name }) => name === 'android.os.Parcelable');
  const carriesData = GETTER.test(method.name) && (isParcelable || method.readsField === true);
  return carriesData || isComponent(sdk, className);
}

export function isComponent(sdk: Sdk, className: string): boolean {
  return sdk
    .ancestry(className)
    .some(({ name }) => /^android\.app\.(Activity|Service)$/.test(name));
}
