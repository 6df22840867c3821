import { usualSeedOf, type Seed } from '../../model/experiment/catalogue.js';
import type { Case } from '../../model/spec/spec.js';

/** The needs that a device tells by itself, each with what to say of one that does not meet it. */
export const STATES = {
  'wifi-on': 'Wi-Fi is off',
  'bluetooth-on': 'Bluetooth is off',
  'sim-card': 'the device has no SIM that is ready',
  english: "the device's language is not English",
};
export type State = keyof typeof STATES;

/** A case with this need reads a location that it does not protect. Both targets plant one. */
export const LOCATION_FIX = 'location-fix';

const SIM_SEEDS: (Seed | undefined)[] = ['iccid', 'imsi', 'phone-number'];
/** The host has a SIM and a modem of its own, so a case that it runs does not name them. */
const BY_CALL: [call: RegExp, need: string][] = [
  [/^android\.telephony\./, 'android.hardware.telephony'],
  [/^android\.telephony\.SubscriptionInfo#/, 'sim-card'],
  [/^android\.net\.wifi\./, 'android.hardware.wifi'],
  [/^android\.bluetooth\./, 'android.hardware.bluetooth'],
];
const BY_NEED: [need: RegExp, state: State][] = [
  [/^android\.hardware\.wifi/, 'wifi-on'],
  [/^android\.hardware\.bluetooth/, 'bluetooth-on'],
  [/^sim$/, 'sim-card'],
];

export function isState(need: string): need is State {
  return Object.hasOwn(STATES, need);
}

/** What a case needs of a device: what it names, and what follows from that and from its call. */
export function deviceNeedsOf({ needs = [], call, seed, expect }: Case): string[] {
  const own = [
    ...needs.filter((need) => need !== LOCATION_FIX),
    ...BY_CALL.filter(([pattern]) => pattern.test(call)).map(([, need]) => need),
    ...(SIM_SEEDS.includes(seed ?? usualSeedOf(call)) ? ['sim-card'] : []),
    // Many modems with the feature have none, and a silent denial needs a control that gets one.
    ...(call.includes('#getMeid(') && expect.withheld ? ['meid'] : []),
  ];
  const states = BY_NEED.filter(([pattern]) => own.some((need) => pattern.test(need)));
  return [...new Set([...own, ...states.map(([, state]) => state)])];
}
