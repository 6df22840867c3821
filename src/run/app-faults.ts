import { distance } from 'fastest-levenshtein';
import { didYouMean } from '../common/suggest.js';
import { under, type Fault } from '../files/schema-issues.js';
import { EFFECT } from '../model/experiment/catalogue.js';
import { fullPermissionName, shortPermissionName } from '../model/names/permission.js';
import { PERMISSION_LISTS, type OtherSpec } from '../model/spec/app.js';
import { argumentNamesOf } from '../model/spec/call.js';
import { actionsOf, partsOf } from '../model/spec/cast.js';
import { secondAppOf, type Case } from '../model/spec/spec.js';
import type { ApiMethod, Sdk } from '../sdk/api.js';
import { operandFaults } from './call-faults.js';
import { manifestFaults } from './manifest-faults.js';

/** The permissions, manifests and arguments of a case's apps that its release cannot take. */
export function appFaults(sdk: Sdk, written: Case, method?: ApiMethod): Fault[] {
  const updates = actionsOf(written).flatMap(({ action: { update }, place }) =>
    update ? [{ keys: update, place: [...place, 'update'] }] : [],
  );
  const faults = [...partsOf(written), ...updates].flatMap(({ keys, place }) =>
    under(place, [
      ...permissionFaults(sdk, keys, written),
      ...manifestFaults(keys.manifest ?? {}, written),
    ]),
  );
  const second = secondAppOf(written);
  for (const { keys, place } of [{ keys: written.app, place: ['app'] }, second]) {
    if (keys && method)
      faults.push(...under(place, operandFaults(sdk, keys, method, !!written.probe)));
  }
  const names = String(argumentNamesOf(written.app));
  if (String(argumentNamesOf({ ...written.app, ...second.keys })) !== names) {
    const key = second.keys?.args ? 'args' : 'takes';
    const message = `The app and the control run one probe, so give both the same names in ${key}.`;
    faults.push({ keys: [...second.place, key], message });
  }
  return [...faults, ...seedFaults(written)];
}

function seedFaults({ seed, others = {} }: Case): Fault[] {
  const apps = Object.values(others);
  if (seed !== 'other-app' || (apps.length > 0 && apps.every((app) => !app.package))) return [];
  const message =
    'The seed is in the apps under "others". Give at least one, and none a "package".';
  return [{ keys: ['seed'], message }];
}

function permissionFaults(sdk: Sdk, app: OtherSpec, { effect }: Case): Fault[] {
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
