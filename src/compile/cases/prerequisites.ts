import { fullPermissionName, shortPermissionName } from '../../model/names/permission.js';
import type { ApiMethod, Sdk } from '../../sdk/api.js';
import { knownApis } from '../../sdk/known-apis.js';
import { callOf } from '../../sdk/resolve-call.js';
import { methodOf } from '../faults.js';
import type { Platform } from '../platform.js';

/** What a call needs that its page does not mention. */
export interface Prerequisites {
  /** One permission of each list is needed. */
  choices: string[][];
  /** The permissions without which, by `@RequiresPermission`, the call gives nothing at all. */
  essential: string[];
  /** Whether anything but the page tells what the call needs. */
  isKnown: boolean;
}

/** A radio's install-time permissions are named after it. */
const RADIO_PERMISSION = /^(?:(?:ACCESS|CHANGE)_)?([A-Z]+)(?:_STATE|_ADMIN)?$/;

export function findPrerequisites(method: ApiMethod, { sdk, annotated }: Platform): Prerequisites {
  const annotationOf = (one: ApiMethod): ApiMethod['requires'] =>
    one.requires ?? methodOf(annotated, callOf(one))?.requires;
  const defined = (names: string[] = []): string[] =>
    names.filter((name) => sdk.permissions.has(name)).map(shortPermissionName);
  const choicesOf = (requires: ApiMethod['requires']): string[][] =>
    [...defined(requires?.allOf).map((name) => [name]), defined(requires?.anyOf)].filter(
      (names) => names.length > 0,
    );
  const own = annotationOf(method);
  const radio = radioOf(method)?.radio;
  const supplied =
    own || radio ? undefined : findSuppliers(method, sdk).map(annotationOf).find(Boolean);
  const radioChoices = radio ? radioPermissions(radio, sdk).map((name) => [name]) : [];
  const choices = [...radioChoices, ...choicesOf(own ?? supplied)];
  return {
    choices,
    essential: own?.conditional ? [] : choicesOf(own).flat(),
    isKnown: choices.length > 0,
  };
}

/** The radio that a call uses, such as `wifi`, and its part of it, such as `wifi.aware`. */
export function radioOf({ className }: ApiMethod): { area: string; radio: string } | undefined {
  const [, area, radio] = knownApis().radios.exec(className) ?? [];
  return area && radio ? { area, radio } : undefined;
}

/** The privileged permission that goes with an ordinary one. */
export function findPrivilegedTwin(permission: string, sdk: Sdk): string | undefined {
  const twin = knownApis().permissions.stronger[permission];
  return twin && sdk.permissions.has(fullPermissionName(twin)) ? twin : undefined;
}

/** The ordinary permissions that used to do what these do. */
export function findOrdinaryTwins(permissions: string[]): string[] {
  const { stronger } = knownApis().permissions;
  return Object.keys(stronger).filter((name) => permissions.includes(stronger[name]!));
}

/** With those that Android grants only together with them. */
export function withCompanions(permissions: string[]): string[] {
  const { comesWith } = knownApis().permissions;
  return [...new Set(permissions.flatMap((name) => [comesWith[name] ?? name, name]))];
}

/** The methods of system services from which an app gets the object on which it makes the call. */
function findSuppliers({ className, isStatic }: ApiMethod, sdk: Sdk): ApiMethod[] {
  if (isStatic || sdk.systemServices.has(className)) return [];
  return sdk
    .findSuppliers(className)
    .filter(({ name }) => sdk.systemServices.has(name))
    .flatMap(({ methods }) => methods)
    .filter(({ returnType, hidden }) => returnType === className && !hidden);
}

function radioPermissions(radio: string, sdk: Sdk): string[] {
  return [...sdk.permissions.values()]
    .filter(({ protection }) => protection[0] === 'normal')
    .map(({ name }) => shortPermissionName(name))
    .filter((name) => RADIO_PERMISSION.exec(name)?.[1] === radio.toUpperCase())
    .sort();
}
