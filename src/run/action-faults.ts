import { PERMISSION_LISTS, type AppSpec } from '../model/app.js';
import { shortPermissionName } from '../model/permission.js';
import type { Fault } from '../model/schema-issues.js';
import { secondAppOf, type Case } from '../model/spec.js';
import type { Sdk } from '../sdk/api.js';
import { resolveApp } from './resolve-app.js';

/** The actions that name a permission which their app does not ask for. */
export function actionFaults(sdk: Sdk, written: Case): Fault[] {
  const { keys: second, place } = secondAppOf(written);
  const own = faultsOf(sdk, written, ['app']);
  return own.length > 0 || !second ? own : faultsOf(sdk, written, place, second);
}

function faultsOf(sdk: Sdk, written: Case, place: string[], second?: AppSpec): Fault[] {
  const app = resolveApp(sdk, written.app, second);
  const asked = PERMISSION_LISTS.flatMap((list) => app[list]);
  return (['before', 'after'] as const).flatMap((when) =>
    (app[when] ?? []).flatMap(({ grant, revoke }, index) => {
      const stray = (grant ?? revoke)?.find((name) => !asked.includes(name));
      if (!stray) return [];
      const fault = `The ${second ? 'second ' : ''}app does not ask for ${shortPermissionName(stray)}`;
      const message = `${fault}, which "${when}" names. List it under granted or requested.`;
      return [{ keys: second && !second[when] ? place : [...place, when, index], message }];
    }),
  );
}
