import { shortPermissionName } from '../names/permission.js';
import type { App } from '../spec/app.js';
import { OTHER_FIX, seedOf, USUAL_FIX } from './fix.js';

/** Data that a rule protects, and that a target plants or looks up for probes to find. */
export interface SeedEntry {
  /**
   * What is planted, then what the host plants in its place to see whether an answer follows. They
   * differ in every character that is a secret, and no value is part of another seed's.
   */
  values?: [usual: string, other: string];
  onHost: boolean;
  /** `own`: a device has a real one, which is looked up, and masked in all that is stored. */
  onDevice: 'planted' | 'own' | false;
  /** APIs whose whole purpose is this seed. For these, no other result makes a control succeed. */
  usualFor?: RegExp;
  /** Other calls that can yield it. Planting changes a device, so no other case gets it. */
  plantedFor?: RegExp;
  /** How planting it affects a device's other apps. */
  sideEffect?: string;
  /** The driver reads it with no permission, so its own success shows nothing. */
  isDriversOwn?: true;
  /** Whether some release lets such an app have it. A case that names another seed lets it pass. */
  mayBeHeldBy(app: App): boolean;
}

const ANY_CALL = /^/;
const TELEPHONY = /^android\.telephony\./;
const anyApp = (): boolean => true;
const privileged = holding('READ_PRIVILEGED_PHONE_STATE');

const SEED_ENTRIES = {
  serial: {
    values: ['DPCSERIAL7Q4X2M', 'HWNTUKOBG3Z9J5V'],
    onHost: true,
    onDevice: 'own',
    usualFor: /^android\.os\.Build#getSerial\(/,
    mayBeHeldBy: privileged,
  },
  iccid: {
    // The first seven digits name the issuer.
    values: ['8900101736450928174', '8900101281937465509'],
    onHost: true,
    onDevice: 'own',
    usualFor: /^android\.telephony\.\w+#(getSimSerialNumber|getIccId)\(/,
    plantedFor: TELEPHONY,
    mayBeHeldBy: privileged,
  },
  imsi: {
    // The first five name the network, which any app may know.
    values: ['001015820493716', '001012364718059'],
    onHost: true,
    onDevice: 'own',
    usualFor: /^android\.telephony\.\w+#getSubscriberId\(/,
    plantedFor: TELEPHONY,
    mayBeHeldBy: privileged,
  },
  'phone-number': {
    values: ['5550173926', '2025550148'],
    onHost: true,
    onDevice: 'own',
    usualFor: /^android\.telephony\.\w+#(getLine1Number|getPhoneNumber)\(/,
    plantedFor: TELEPHONY,
    mayBeHeldBy: holding(
      'READ_PHONE_STATE',
      'READ_PHONE_NUMBERS',
      'READ_SMS',
      'READ_PRIVILEGED_PHONE_STATE',
    ),
  },
  clipboard: {
    values: ['dpc-clip-8f3a61c5', 'note.text.20e7b94'],
    onHost: true,
    onDevice: 'planted',
    usualFor: /^android\.(content|text)\.ClipboardManager#(getPrimaryClip|getText)\(/,
    plantedFor: /^android\.\w+\.ClipboardManager#/,
    mayBeHeldBy: (app) =>
      app.state === 'foreground' || holding('READ_CLIPBOARD_IN_BACKGROUND')(app),
  },
  location: {
    values: [seedOf(USUAL_FIX), seedOf(OTHER_FIX)],
    onHost: true,
    onDevice: 'planted',
    usualFor: /^android\.location\.LocationManager#(getLastKnown|getCurrent)Location\(/,
    plantedFor: /^android\.location\.LocationManager#request\w+Updates?\(/,
    sideEffect: 'it gives every app a mock location',
    mayBeHeldBy: holding('ACCESS_FINE_LOCATION'),
  },
  broadcast: {
    values: ['dpc-extra-2d97b04e', 'news.flash.6a1c853'],
    onHost: true,
    onDevice: 'planted',
    usualFor: /^android\.content\.\w+#registerReceiver\(/,
    plantedFor: ANY_CALL,
    mayBeHeldBy: anyApp,
  },
  package: {
    values: ['dpc-version-5c18e7a9', 'app.build.93b0d264f1'],
    onHost: true,
    onDevice: 'planted',
    plantedFor: ANY_CALL,
    isDriversOwn: true,
    mayBeHeldBy: anyApp,
  },
  'other-app': {
    // The version's name of the apps under a case's `others`, which have it only where it is named.
    values: ['dpc-release-a47e0c19', 'our.edition.6d2b85f3'],
    onHost: true,
    onDevice: 'planted',
    isDriversOwn: true,
    mayBeHeldBy: anyApp,
  },
  contact: {
    values: ['dpc-contact-71e4b9d2', 'our.neighbour.038c5a'],
    onHost: false,
    onDevice: 'planted',
    isDriversOwn: true,
    mayBeHeldBy: holding('READ_CONTACTS'),
  },
  media: {
    values: ['dpc-media-c06d35fa', 'our.photo.7b1e9842'],
    onHost: false,
    onDevice: 'planted',
    isDriversOwn: true,
    mayBeHeldBy: holding('READ_MEDIA_IMAGES', 'READ_EXTERNAL_STORAGE', 'MANAGE_EXTERNAL_STORAGE'),
  },
  cell: {
    // An LTE cell's identity. The host derives its other numbers from that.
    values: ['174926381', '238517904'],
    onHost: true,
    onDevice: false,
    mayBeHeldBy: holding('ACCESS_FINE_LOCATION', 'ACCESS_COARSE_LOCATION'),
  },
  'factory-mac': { onHost: false, onDevice: 'own', mayBeHeldBy: holding('LOCAL_MAC_ADDRESS') },
  'usb-serial': {
    values: ['DPCUSB5K8W3ZT6', 'RGEXAL2N4Y7HF9'],
    onHost: true,
    onDevice: false,
    usualFor: /^android\.hardware\.usb\.UsbDevice#getSerialNumber\(/,
    mayBeHeldBy: (app) => app.targetSdk < 29 || holding('MANAGE_USB')(app),
  },
  account: {
    values: ['dpc-account-4b81e6d0', 'our.login.93c27f5a1e'],
    onHost: true,
    onDevice: false,
    usualFor: /^android\.accounts\.AccountManager#getAccounts\(/,
    mayBeHeldBy: (app) =>
      holding('GET_ACCOUNTS_PRIVILEGED')(app) ||
      (app.targetSdk < 26 && holding('GET_ACCOUNTS')(app)),
  },
  keyboard: {
    // The name of a keyboard's settings activity.
    values: ['dpc.keys.K7e20a5c9', 'our_typing_b4d81f36'],
    onHost: true,
    onDevice: false,
    mayBeHeldBy: anyApp,
  },
  track: {
    values: ['dpc-track-e59b3a17', 'our.melody.40c8d26f'],
    onHost: true,
    onDevice: false,
    mayBeHeldBy: holding('MEDIA_CONTENT_CONTROL', 'STATUS_BAR_SERVICE'),
  },
  shortcut: {
    values: ['dpc-shortcut-1f6d94b8', 'our.chat.c72e05a3917d'],
    onHost: true,
    onDevice: false,
    mayBeHeldBy: holding('ACCESS_SHORTCUTS'),
  },
} satisfies Record<string, SeedEntry>;

export type Seed = keyof typeof SEED_ENTRIES;
export const SEED: Record<Seed, SeedEntry> = SEED_ENTRIES;
export const SEEDS = Object.keys(SEED) as Seed[];

/** The value of each seed that was in place, as the text by which it is recognised. */
export type Seeds = Partial<Record<Seed, string>>;

/** What a target can see a call do outside the app. Both targets see each of them. */
export interface EffectEntry {
  /** The system keeps it until something ends it. The others are events. */
  isLasting: boolean;
  /** It may be the system's notice of a refusal, so it counts only where a case names it. */
  isNotice?: true;
  /** What a later release requires for it, and a case of an earlier one may therefore hold. */
  laterPermission?: string;
}

const EFFECT_ENTRIES = {
  notification: { isLasting: true, laterPermission: 'POST_NOTIFICATIONS' },
  alarm: { isLasting: true },
  broadcast: { isLasting: false },
  activity: { isLasting: false },
  'foreground-service': { isLasting: true },
  clipboard: { isLasting: false },
  toast: { isLasting: false, isNotice: true },
  'full-screen-intent': { isLasting: true, laterPermission: 'POST_NOTIFICATIONS' },
  job: { isLasting: true },
  kill: { isLasting: false },
} satisfies Record<string, EffectEntry>;

export type Effect = keyof typeof EFFECT_ENTRIES;
export const EFFECT: Record<Effect, EffectEntry> = EFFECT_ENTRIES;
export const EFFECTS = Object.keys(EFFECT) as Effect[];

export function usualSeedOf(call: string): Seed | undefined {
  return SEEDS.find((seed) => SEED[seed].usualFor?.test(call));
}

function holding(...permissions: string[]): (app: App) => boolean {
  return ({ granted }) => granted.some((name) => permissions.includes(shortPermissionName(name)));
}
