import { setTimeout } from 'node:timers/promises';
import { STATES, type State } from '../harness/needs.js';
import type { Device } from './device.js';

const UNLOCK_POLLS = 10;
const POLL_MS = 300;
const KEYGUARD = ['dumpsys', 'window', 'policy'];
/** The monitor's is live. The delegate's `showing` is only the last answer that it gave. */
const LOCKED = /\bmIsShowing=true/;
const NO_LOCK = 'Set the screen lock to None in Settings';

/** Each prints one line. */
const QUESTIONS = {
  verifies: ['settings', 'get', 'global', 'verifier_verify_adb_installs'],
  staysOn: ['settings', 'get', 'global', 'stay_on_while_plugged_in'],
  wifi: ['settings', 'get', 'global', 'wifi_on'],
  bluetooth: ['settings', 'get', 'global', 'bluetooth_on'],
  location: ['settings', 'get', 'secure', 'location_mode'],
  sim: ['getprop', 'gsm.sim.state'],
  locale: ['getprop', 'persist.sys.locale'],
  productLocale: ['getprop', 'ro.product.locale'],
};
type Answers = Record<keyof typeof QUESTIONS | 'dumps', string>;

/** How each state is read and reached, and the hardware without which it is not worth a word. */
const READINGS: Record<State, { holds(answers: Answers): boolean; fix: string; feature?: string }> =
  {
    // 2 is on in airplane mode.
    'wifi-on': {
      holds: ({ wifi }) => /^[12]$/.test(wifi),
      fix: 'Run "adb shell svc wifi enable".',
      feature: 'android.hardware.wifi',
    },
    // Here 2 is off until airplane mode ends.
    'bluetooth-on': {
      holds: ({ bluetooth }) => bluetooth === '1',
      fix: 'Run "adb shell svc bluetooth enable".',
      feature: 'android.hardware.bluetooth',
    },
    'sim-card': {
      holds: ({ sim }) => /\b(READY|LOADED)\b/.test(sim),
      fix: 'Insert one that has no PIN.',
      feature: 'android.hardware.telephony',
    },
    english: {
      holds: ({ locale, productLocale }) => /^en\b/.test(locale || productLocale || 'en'),
      fix: 'Choose English in Settings.',
    },
  };

export interface Readiness {
  /** What would spoil every case, each with its remedy. */
  faults: string[];
  /** What makes some cases skip, each with its remedy. */
  gaps: string[];
  states: State[];
}

export interface Surroundings {
  features?: ReadonlySet<string>;
  /** The driver may then turn the location on. */
  disposable?: boolean;
}

/** All that keeps a device from running cases. It changes nothing, but wakes a locked screen. */
export async function readinessOf(
  device: Device,
  { features, disposable }: Surroundings = {},
): Promise<Readiness> {
  const answers = await ask(device);
  const all = Object.keys(READINGS) as State[];
  const states = all.filter((state) => READINGS[state].holds(answers));
  const lacks = all
    .filter((state) => !states.includes(state))
    .map((state) => ({ lack: STATES[state], ...READINGS[state] }))
    .filter(({ feature }) => !feature || features?.has(feature));
  const location = { lack: 'the location is off', fix: 'Turn it on in Settings.' };
  const gaps = [...lacks, ...(answers.location === '3' || disposable ? [] : [location])].map(
    ({ lack, fix }) => `${lack}, so some cases skip. ${fix}`,
  );
  const faults = [await lockFault(device, answers), verifierFault(answers)];
  return { faults: faults.filter((fault) => fault !== undefined), gaps, states };
}

/** Rejects with all that is wrong, if any of it would spoil every case. */
export async function requireReady(
  device: Device,
  surroundings?: Surroundings,
): Promise<Readiness> {
  const readiness = await readinessOf(device, surroundings);
  const { faults, gaps } = readiness;
  if (faults.length === 0) return readiness;
  const list = [...faults, ...gaps].map((one) => `\n- ${one}`).join('');
  throw device.error('DEVICE_UNPREPARED', `it is not prepared for tests:${list}`);
}

async function ask(device: Device): Promise<Answers> {
  const verifiers = ['dumpsys', 'package', 'verifiers'];
  const lines = (await device.run(...Object.values(QUESTIONS), verifiers, KEYGUARD)).split('\n');
  const answers = Object.keys(QUESTIONS).map((name) => [name, lines.shift()?.trim() ?? '']);
  return { ...Object.fromEntries(answers), dumps: lines.join('\n') } as Answers;
}

/** `locksettings` could tell of a PIN, but only by a try that counts as a failed unlock. */
async function lockFault(device: Device, { dumps, staysOn }: Answers): Promise<string | undefined> {
  if (LOCKED.test(dumps) && !(await unlock(device))) return `the screen is locked. ${NO_LOCK}.`;
  if (!/\bsecure=true/.test(dumps) || Number(staysOn) > 0) return undefined;
  return `the screen will lock when it goes off. ${NO_LOCK}, or run "adb shell svc power stayon true".`;
}

async function unlock(device: Device): Promise<boolean> {
  await device.run(['input', 'keyevent', 'KEYCODE_WAKEUP'], ['wm', 'dismiss-keyguard']);
  for (let poll = 0; poll < UNLOCK_POLLS; poll++) {
    if (!LOCKED.test(await device.run(KEYGUARD))) return true;
    await setTimeout(POLL_MS);
  }
  return false;
}

/** It is on unless it is set to 0, and means nothing on an image that has no verifier. */
function verifierFault({ dumps, verifies }: Answers): string | undefined {
  if (verifies === '0' || !/^ *Required: (?!null\b)\S/m.test(dumps)) return undefined;
  return (
    'a verifier such as Play Protect checks each install, and may refuse it or wait for an answer. ' +
    'Run "adb shell settings put global verifier_verify_adb_installs 0".'
  );
}
