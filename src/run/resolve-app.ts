import type { Action } from '../model/action.js';
import { PERMISSION_LISTS, type App, type AppSpec, type Literal } from '../model/app.js';
import { fullPermissionName } from '../model/permission.js';
import type { Sdk } from '../sdk/api.js';

const CONSTANT = /^([a-z]\w*(?:\.[\w$]+)+)#(\w+)$/;

/** The app of a case or, given the control's keys, the app of its control. */
export function resolveApp(sdk: Sdk, app: AppSpec = {}, control: AppSpec = {}): App {
  const { targetSdk, state, args = {}, manifest = {}, ...others } = { ...app, ...control };
  const replaced = new Set(PERMISSION_LISTS.flatMap((list) => fullNames(control[list])));
  // A control that grants what the app only requests need not empty `requested` as well.
  const permissions = (list: (typeof PERMISSION_LISTS)[number]): string[] =>
    control[list]
      ? fullNames(control[list])
      : fullNames(app[list]).filter((name) => !replaced.has(name));
  const attributes = Object.entries(manifest.permissions ?? {}).map(
    ([name, value]) => [fullPermissionName(name), value] as const,
  );
  const { updatedFrom, before, after } = others;
  return {
    ...others,
    ...(updatedFrom && {
      updatedFrom: { ...updatedFrom, granted: fullNames(updatedFrom.granted) },
    }),
    ...(before && { before: before.map(withFullNames) }),
    ...(after && { after: after.map(withFullNames) }),
    targetSdk: targetSdk ?? sdk.release.apiLevel,
    granted: permissions('granted'),
    requested: permissions('requested'),
    declared: permissions('declared'),
    state: state ?? 'foreground',
    args: Object.fromEntries(
      Object.entries(args).map(([name, value]) => [name, resolveArgument(sdk, value) ?? value]),
    ),
    manifest: attributes.length
      ? { ...manifest, permissions: Object.fromEntries(attributes) }
      : manifest,
  };
}

/** A literal, or the value of `pkg.Class#CONSTANT`. Undefined if there is no such constant. */
export function resolveArgument(sdk: Sdk, written: Literal): Literal | undefined {
  const [, className, field] = CONSTANT.exec(String(written)) ?? [];
  return className && field ? sdk.findField(className, field)?.value : written;
}

function withFullNames(action: Action): Action {
  if (action.grant) return { grant: fullNames(action.grant) };
  return action.revoke ? { revoke: fullNames(action.revoke) } : action;
}

function fullNames(names: string[] = []): string[] {
  return [...new Set(names.map(fullPermissionName))];
}
