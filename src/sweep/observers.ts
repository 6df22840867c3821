import { fullPermissionName, shortPermissionName } from '../model/names/permission.js';
import type { App } from '../model/spec/app.js';

export const OWN_PACKAGE = 'dpc.subject';
/** The last level before Android 10's limits on identifiers, and Android 11's on packages. */
const OLD_TARGET = 28;
/** The lowest that every release installs. */
const OLDEST_TARGET = 24;

/** An app that looks on. */
export interface Observer extends Pick<App, 'targetSdk' | 'granted'> {
  state: Exclude<App['state'], 'stopped'>;
  name: string;
  package: string;
  /** Among `granted`, the one that it has only because the code under test names it. */
  permission?: string;
  /** Set where its target is lower than its name says, to try the build's own code. */
  isOldest?: true;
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

/** The observer with an old target, with the oldest that it could have. Undefined for any other. */
export function oldestOf(observer: Observer): Observer | undefined {
  if (observer.targetSdk !== OLD_TARGET) return undefined;
  return { ...observer, targetSdk: OLDEST_TARGET, isOldest: true };
}
