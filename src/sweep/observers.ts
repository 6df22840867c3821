import type { App } from '../model/app.js';
import { fullPermissionName, shortPermissionName } from '../model/permission.js';

export const OWN_PACKAGE = 'dpc.subject';
/** The last level before Android 10's limits on identifiers, and Android 11's on packages. */
const OLD_TARGET = 28;

/** An app that looks on. */
export interface Observer extends Pick<App, 'targetSdk' | 'granted'> {
  state: Exclude<App['state'], 'stopped'>;
  name: string;
  package: string;
  /** Among `granted`, the one that it has only because the code under test names it. */
  permission?: string;
}

/** The usual four or, given permissions, one app in front that holds just those. */
export function observersOf(apiLevel: number, granted?: string[]): Observer[] {
  const plain: Omit<Observer, 'name'> = {
    package: OWN_PACKAGE,
    targetSdk: apiLevel,
    granted: [],
    state: 'foreground',
  };
  const holding = (permissions: string[]): Observer => {
    const all = [...new Set(permissions.map(fullPermissionName))].sort();
    return { ...plain, name: `with ${all.map(shortPermissionName).join(' and ')}`, granted: all };
  };
  if (granted) return [holding(granted)];
  return [
    { ...plain, name: 'in front' },
    { ...plain, name: 'behind', state: 'background' },
    { ...plain, name: `targeting ${OLD_TARGET}`, targetSdk: OLD_TARGET },
    holding(['READ_PHONE_STATE', 'ACCESS_COARSE_LOCATION']),
  ];
}
