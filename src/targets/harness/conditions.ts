import { SEED, SEEDS, usualSeedOf } from '../../model/experiment/catalogue.js';
import { valuesOf, type Script, type Step } from '../../model/experiment/script.js';
import type { App } from '../../model/spec/app.js';
import type { Case } from '../../model/spec/spec.js';
import { LOCATION_FIX } from './needs.js';
import type { DeviceSetting, PlannedApp, PlannedTest } from './plan.js';

const LOCATION_PERMISSION = /^android\.permission\.ACCESS_(FINE|COARSE)_LOCATION$/;
const LOCATION_ON: DeviceSetting = {
  command: 'settings',
  namespace: 'secure',
  key: 'location_mode',
  value: '3',
};
const UNUSED_AT_ONCE: DeviceSetting[] = [
  {
    command: 'device_config',
    namespace: 'permissions',
    key: 'auto_revoke_unused_threshold_millis2',
    value: '1',
  },
  {
    command: 'device_config',
    namespace: 'app_hibernation',
    key: 'app_hibernation_enabled',
    value: 'true',
  },
];
/** Android 15's. Android 14's is one lower. */
const LOWEST_INSTALLABLE_TARGET = 24;

/** What has to hold on a device while a case runs. */
export function conditionsOf(
  { call, seed, effect, expect, needs = [], disrupts }: Case,
  scripts: Script[],
): Pick<PlannedTest, 'seeds' | 'settings' | 'changes' | 'sideEffect'> {
  const apps = scripts.flatMap(({ versions }) => Object.values(versions).flat());
  const steps = scripts.flatMap((script) => script.steps);
  const changes = settingsChangedBy(steps);
  const addsUser =
    steps.some(({ verb }) => verb === 'user') || valuesOf(steps, 'addUser').length > 0;
  const named = [seed ?? effect ?? usualSeedOf(call), needs.includes(LOCATION_FIX) && 'location'];
  const seeds = SEEDS.filter((one) => SEED[one].onDevice).filter(
    // The clipboard and a broadcast are effects too, which are watched by way of their seeds.
    (one) => named.includes(one) || SEED[one].plantedFor?.test(call),
  );
  // With location off, Wi-Fi, cell and Bluetooth results are empty too, which looks like a refusal.
  const holdsLocation = apps.some(({ granted }) =>
    granted.some((name) => LOCATION_PERMISSION.test(name)),
  );
  const usesLocation =
    seeds.includes('location') || (holdsLocation && expect.prompts === undefined);
  const isLeftUnused = steps.some(({ verb }) => verb === 'idle');
  const sideEffects = [
    ...seeds.flatMap((one) => SEED[one].sideEffect ?? []),
    ...(isLeftUnused ? ['it makes every idle app lose its permissions'] : []),
    ...(changes.length + valuesOf(steps, 'sensors').length > 0
      ? ['it changes a setting for every app']
      : []),
    ...(disrupts ? ['its control may change or wipe the system'] : []),
    ...(addsUser ? ['it adds a user'] : []),
  ];
  return {
    seeds,
    settings: [...(usesLocation ? [LOCATION_ON] : []), ...(isLeftUnused ? UNUSED_AT_ONCE : [])],
    changes,
    sideEffect: sideEffects.join(', and ') || undefined,
  };
}

/** Never `-g` or `-t`. The block on old targets stays in force where a refusal is what is tested. */
export function installFlagsOf({ expect }: Case, versions: App[]): PlannedApp['installFlags'] {
  const target = Math.min(...versions.map(({ targetSdk }) => targetSdk));
  const isBlocked = target < LOWEST_INSTALLABLE_TARGET && !expect.installFails;
  return [
    ...(isBlocked ? [{ flag: '--bypass-low-target-sdk-block', since: 34 }] : []),
    ...(versions[0]!.allowListed === false ? [{ flag: '--restrict-permissions', since: 29 }] : []),
  ];
}

function settingsChangedBy(steps: Step[]): DeviceSetting[] {
  const given = valuesOf(steps, 'setting')
    .flatMap((tables) => Object.entries(tables))
    .flatMap(([namespace, values]) =>
      Object.entries(values).map(([key, value]): DeviceSetting => ({
        command: 'settings',
        namespace,
        key,
        value: String(value),
      })),
    );
  return [...given, ...(valuesOf(steps, 'location').length > 0 ? [LOCATION_ON] : [])];
}
