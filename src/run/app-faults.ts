import { distance } from 'fastest-levenshtein';
import { madeFromText, USER } from '../generate/supplied-argument.js';
import { PERMISSION_LISTS, type AppSpec, type Literal } from '../model/app.js';
import { EFFECT } from '../model/catalogue.js';
import { fullPermissionName, shortPermissionName } from '../model/permission.js';
import type { Fault } from '../model/schema-issues.js';
import { secondAppOf, type Case } from '../model/spec.js';
import { didYouMean } from '../model/suggest.js';
import type { ApiMethod, Sdk } from '../sdk/api.js';
import { listenersIn, takesCallback } from '../sdk/callbacks.js';
import { manifestFaults } from './manifest-faults.js';
import { resolveArgument } from './resolve-app.js';

/** What a spec can pass for a parameter of each type. */
const ARGUMENT_KINDS: Record<string, string> = {
  ...Object.fromEntries(
    ['byte', 'short', 'int', 'long', 'float', 'double'].map((type) => [type, 'number']),
  ),
  [USER]: 'number',
  boolean: 'boolean',
  'java.lang.String': 'string',
  'java.lang.CharSequence': 'string',
};

/** The permissions and arguments in a case's app and control that its release cannot take. */
export function appFaults(sdk: Sdk, written: Case, method?: ApiMethod): Fault[] {
  const second = secondAppOf(written);
  const faults = [{ keys: written.app, place: ['app'] }, second].flatMap(
    ({ keys: app = {}, place }) => {
      const found = [
        ...permissionFaults(sdk, app, written),
        ...manifestFaults(app.manifest ?? {}, written),
        ...(method ? argumentFaults(sdk, app, method, written.probe !== undefined) : []),
      ];
      return found.map(({ keys, message }) => ({ keys: [...place, ...keys], message }));
    },
  );
  for (const { name, type } of written.probe ? [] : (method?.parameters ?? [])) {
    const listeners = takesCallback(sdk, method!) ? listenersIn(sdk, type) : [];
    if (listeners.length === 0 || written.app?.args?.[name] !== undefined) continue;
    faults.push({ keys: ['call'], message: chooseListener(name, listeners) });
  }
  if (second.keys?.args && argumentNames(second.keys) !== argumentNames(written.app)) {
    const message = 'The app and the control run one probe, so give both the same names in args.';
    faults.push({ keys: [...second.place, 'args'], message });
  }
  return faults;
}

function chooseListener(name: string, listeners: string[]): string {
  const fix = `Give "${name}" under args, as one of: ${listeners.join(', ')}.`;
  return `${name} hears only of the nested interface that it implements. ${fix}`;
}

function argumentNames(app?: AppSpec): string {
  return String(Object.keys(app?.args ?? {}).sort());
}

function permissionFaults(sdk: Sdk, app: AppSpec, { effect }: Case): Fault[] {
  const later = effect && EFFECT[effect].laterPermission;
  const faults: Fault[] = [];
  const lists = new Map<string, string>();
  for (const list of PERMISSION_LISTS) {
    app[list]?.forEach((name, index) => {
      const other = lists.get(fullPermissionName(name)) ?? list;
      lists.set(fullPermissionName(name), list);
      if (other === list && shortPermissionName(name) === later) return;
      const message =
        other === list ? unknownPermission(sdk, name) : `${name} is in ${other} too. Keep one.`;
      if (message) faults.push({ keys: [list, index], message });
    });
  }
  for (const name of Object.keys(app.manifest?.permissions ?? {})) {
    const message = unknownPermission(sdk, name);
    if (message) faults.push({ keys: ['manifest', 'permissions', name], message });
  }
  return faults;
}

/** Apps and mainline modules define permissions too, so a foreign name passes unless it is a typo. */
function unknownPermission(sdk: Sdk, name: string): string | undefined {
  const full = fullPermissionName(name);
  if (sdk.permissions.has(full)) return undefined;
  const known = [...sdk.permissions.keys()];
  const fault = `Android ${sdk.release.version} has no permission ${name}.`;
  const short = shortPermissionName(full);
  if (short !== full) return fault + didYouMean(short, known.map(shortPermissionName));
  const near = known.filter((other) => distance(other, full) <= 3);
  return near.length > 0 ? fault + didYouMean(full, near) : undefined;
}

function argumentFaults(sdk: Sdk, app: AppSpec, method: ApiMethod, isAuthored: boolean): Fault[] {
  return Object.entries(app.args ?? {}).flatMap(([name, value]) => {
    const message = badArgument(sdk, method, name, value, isAuthored);
    return message ? [{ keys: ['args', name], message }] : [];
  });
}

function badArgument(
  sdk: Sdk,
  { name: method, parameters }: ApiMethod,
  name: string,
  written: Literal,
  isAuthored: boolean,
): string | undefined {
  const parameter = parameters.find((candidate) => candidate.name === name);
  const value = resolveArgument(sdk, written);
  const noConstant = `Android ${sdk.release.version} has no constant ${written}.`;
  // A probe that a person wrote may read arguments under names of its own.
  if (!parameter && isAuthored) return value === undefined ? noConstant : undefined;
  if (!parameter) {
    const names = parameters.map((candidate) => candidate.name).join(', ') || 'none';
    return `${method}() has no parameter "${name}". It has: ${names}.`;
  }
  const listeners = isAuthored ? [] : listenersIn(sdk, parameter.type);
  if (listeners.length > 0) {
    return listeners.includes(String(written)) ? undefined : chooseListener(name, listeners);
  }
  if (isAuthored && parameter.type === USER && value !== undefined) return undefined;
  // A probe that a person wrote can make any object out of a text.
  const takesText = isAuthored || madeFromText(sdk, parameter.type, name);
  const kind = ARGUMENT_KINDS[parameter.type] ?? (takesText && 'string');
  if (!kind) return `${name} is a ${parameter.type}. A spec can give numbers, booleans and text.`;
  if (value === undefined) return noConstant;
  if (typeof value === kind) return undefined;
  return `${name} takes a ${kind} or a constant as pkg.Class#NAME, not ${JSON.stringify(written)}.`;
}
