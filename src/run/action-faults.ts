import { didYouMean } from '../common/suggest.js';
import type { Fault } from '../files/schema-issues.js';
import { shortPermissionName } from '../model/names/permission.js';
import { ADDED_USERS, type Action } from '../model/spec/action.js';
import { APP, PERMISSION_LISTS, type App, type AppSpec } from '../model/spec/app.js';
import type { Operands } from '../model/spec/call.js';
import { castOf } from '../model/spec/cast.js';
import { secondAppOf, type Case } from '../model/spec/spec.js';
import type { Sdk } from '../sdk/api.js';
import { resolveApp } from './resolve-app.js';

/** What a case's apps know of, as its actions are gone through in their order. */
interface Known {
  /** What each app asks for. */
  asked: Map<string, string[]>;
  /** The apps, users and saved results that a call can take. */
  names: Set<string>;
}

/** The actions and the `takes` that name what their trial does not have at that point. */
export function actionFaults(sdk: Sdk, written: Case): Fault[] {
  const own = faultsOf(resolveApp(sdk, written));
  const { keys: second, place } = secondAppOf(written);
  if (own.length > 0 || !second) return own;
  return faultsOf(resolveApp(sdk, written, second)).map(({ keys, message }) => ({
    keys: [...place, ...(isReplaced(second, keys) ? keys.slice(keys[0] === APP ? 1 : 0) : [])],
    message: `With the keys of the second app: ${message}`,
  }));
}

function isReplaced(second: AppSpec, [first, name, key]: PropertyKey[]): boolean {
  return first === APP ? name! in second : key! in (second.others?.[String(name)] ?? {});
}

function faultsOf(app: App): Fault[] {
  const cast = castOf(app);
  const known: Known = {
    asked: new Map(cast.map(([name, one]) => [name, PERMISSION_LISTS.flatMap((key) => one[key])])),
    names: new Set(
      cast.flatMap(([name, { user = 'owner' }]) => (user === 'owner' ? name : [name, user])),
    ),
  };
  const during = (when: 'before' | 'after', apps: typeof cast): Fault[] =>
    apps.flatMap(([name, one]) =>
      (one[when] ?? []).flatMap((action, index) => {
        const message = faultIn(action, name, known);
        return message ? [{ keys: [...placeOf(name), when, index], message }] : [];
      }),
    );
  const before = during('before', cast);
  const message = unknownName(app, known);
  return [
    ...namesakes(cast),
    ...offScreen(cast),
    ...before,
    ...(message ? [{ keys: [APP, 'takes'], message }] : []),
    ...during('after', cast.toReversed()),
  ];
}

/** It also notes what the action adds. */
function faultIn(action: Action, owner: string, known: Known): string | undefined {
  const { by = owner, grant, revoke, update, save, addUser } = action;
  const asked = known.asked.get(by);
  if (!asked)
    return `There is no app "${by}" under others.${didYouMean(by, [...known.asked.keys()])}`;
  asked.push(...(update?.declared ?? []));
  const stray = (grant ?? revoke)?.find((name) => !asked.includes(name));
  if (stray) {
    const who = by === APP ? 'The app' : `The app "${by}"`;
    return `${who} does not ask for ${shortPermissionName(stray)}, which an action names. List it under granted or requested.`;
  }
  const unknown = unknownName(action, known);
  if (addUser && known.names.has(addUser)) return `The user "${addUser}" is there already.`;
  if (save && (known.names.has(save) || ADDED_USERS.some((user) => user === save))) {
    return `"${save}" is the name of an app, a user or an earlier result. Choose another.`;
  }
  for (const name of [save, addUser]) if (name) known.names.add(name);
  return unknown;
}

function unknownName({ takes = {} }: Operands, { names }: Known): string | undefined {
  const unknown = Object.values(takes).find((name) => !names.has(name));
  const fix = `At this point a call can take: ${[...names].join(', ')}.`;
  return unknown && `No earlier action saves "${unknown}", and it is no app or user. ${fix}`;
}

function namesakes(cast: [string, App][]): Fault[] {
  return cast.flatMap(([name, app], index) => {
    const isTaken =
      app.package && cast.slice(0, index).some(([, one]) => one.package === app.package);
    const message = `Another app of the case is named ${app.package}. Give each its own package.`;
    return isTaken ? [{ keys: [...placeOf(name), 'package'], message }] : [];
  });
}

function offScreen(cast: [string, App][]): Fault[] {
  const message = 'A second user runs behind the owner, so give its app "state: background".';
  return cast
    .filter(([, { user, state }]) => user === 'second' && state === 'foreground')
    .map(([name]) => ({ keys: [...placeOf(name), 'user'], message }));
}

function placeOf(name: string): string[] {
  return name === APP ? [APP] : ['others', name];
}
