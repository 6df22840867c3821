import { fullPermissionName } from '../model/names/permission.js';
import type { Action } from '../model/spec/action.js';
import { PERMISSION_LISTS, type App, type AppSpec, type OtherSpec } from '../model/spec/app.js';
import type { Literal } from '../model/spec/literal.js';
import type { Manifest } from '../model/spec/manifest.js';
import type { Case } from '../model/spec/spec.js';
import type { Sdk } from '../sdk/api.js';

const CONSTANT = /^([a-z]\w*(?:\.[\w$]+)+)#(\w+)$/;

type Keys = Omit<AppSpec, 'state' | 'others'> & Pick<OtherSpec, 'state'>;

/**
 * The app of a case or, given the control's keys, the app of its control, with its others.
 * The target that is given beside the case is the default of them all.
 */
export function resolveApp(
  sdk: Sdk,
  { app, others: own = {}, targetSdk }: Pick<Case, 'app' | 'others'> & Pick<Keys, 'targetSdk'>,
  { others: replaced = {}, ...control }: AppSpec = {},
): App {
  const others = Object.keys({ ...own, ...replaced })
    .filter((name) => replaced[name] !== null)
    .map((name): [string, App] => [
      name,
      resolveOne(
        sdk,
        { targetSdk, state: 'background', signer: 'other', ...own[name] },
        replaced[name] ?? {},
      ),
    ]);
  return {
    ...resolveOne(sdk, { targetSdk, ...app }, control),
    ...(others.length > 0 && { others: Object.fromEntries(others) }),
  };
}

/** A literal, or the value of `pkg.Class#CONSTANT`. Undefined if there is no such constant. */
export function resolveArgument(sdk: Sdk, written: Literal): Literal | undefined {
  const [, className, field] = CONSTANT.exec(String(written)) ?? [];
  return className && field ? sdk.findField(className, field)?.value : written;
}

function resolveOne(sdk: Sdk, app: Keys, control: Keys): App {
  const { targetSdk, state, args, manifest = {}, ...rest } = { ...app, ...control };
  const replaced = new Set(PERMISSION_LISTS.flatMap((list) => fullNames(control[list])));
  // A control that grants what the app only requests need not empty `requested` as well.
  const permissions = (list: (typeof PERMISSION_LISTS)[number]): string[] =>
    control[list]
      ? fullNames(control[list])
      : fullNames(app[list]).filter((name) => !replaced.has(name));
  const { updatedFrom, before, after } = rest;
  return {
    ...rest,
    ...(updatedFrom && {
      updatedFrom: { ...updatedFrom, granted: fullNames(updatedFrom.granted) },
    }),
    ...(before && { before: before.map((action) => resolveAction(sdk, action)) }),
    ...(after && { after: after.map((action) => resolveAction(sdk, action)) }),
    targetSdk: targetSdk ?? sdk.release.apiLevel,
    granted: permissions('granted'),
    requested: permissions('requested'),
    declared: permissions('declared'),
    state: state ?? 'foreground',
    args: resolveArguments(sdk, args),
    manifest: resolveManifest(manifest),
  };
}

function resolveAction(sdk: Sdk, action: Action): Action {
  const { grant, revoke, args, update } = action;
  return {
    ...action,
    ...(grant && { grant: fullNames(grant) }),
    ...(revoke && { revoke: fullNames(revoke) }),
    ...(args && { args: resolveArguments(sdk, args) }),
    ...(update?.declared && { update: { ...update, declared: fullNames(update.declared) } }),
  };
}

function resolveArguments(sdk: Sdk, args: App['args'] = {}): App['args'] {
  return Object.fromEntries(
    Object.entries(args).map(([name, value]) => [name, resolveArgument(sdk, value) ?? value]),
  );
}

function resolveManifest(manifest: Manifest): Manifest {
  const attributes = Object.entries(manifest.permissions ?? {}).map(
    ([name, value]) => [fullPermissionName(name), value] as const,
  );
  return attributes.length
    ? { ...manifest, permissions: Object.fromEntries(attributes) }
    : manifest;
}

function fullNames(names: string[] = []): string[] {
  return [...new Set(names.map(fullPermissionName))];
}
