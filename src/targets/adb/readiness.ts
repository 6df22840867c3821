import { setTimeout } from 'node:timers/promises';
import { messageOf } from '../../common/errors.js';
import { STATES, type State } from '../harness/needs.js';
import type { Device } from './device.js';

const UNLOCK_POLLS = 10;
const POLL_MS = 300;
const KEYGUARD = ['dumpsys', 'window', 'policy'];
/** The monitor's is live. The delegate's `showing` is only the last answer that it gave. */
const LOCKED = /\bmIsShowing=true/;
const NO_LOCK = 'Set the screen lock to None in Settings';
const ALLOW_SHELL =
  'Allow that in the developer options, where some vendors have "USB debugging (Security settings)" or "Disable permission monitoring".';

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
const DUMPS = [['dumpsys', 'package', 'verifiers'], KEYGUARD];
/** A question that failed has no answer. */
type Answers = Partial<Record<keyof typeof QUESTIONS, string>> & { dumps: string };

interface Reading {
  /** Undefined where the device did not say. */
  holds(answers: Answers): boolean | undefined;
  fix(device: Device): string;
  feature?: string;
}

/** How each state is read and reached, and the hardware without which it is not worth a word. */
const READINGS: Record<State, Reading> = {
  // 2 is on in airplane mode.
  'wifi-on': {
    holds: ({ wifi }) => matches(wifi, /^[12]$/),
    fix: (device) => `Run ${device.typed('svc wifi enable')}.`,
    feature: 'android.hardware.wifi',
  },
  // Here 2 is off until airplane mode ends.
  'bluetooth-on': {
    holds: ({ bluetooth }) => matches(bluetooth, /^1$/),
    fix: (device) => `Run ${device.typed('svc bluetooth enable')}.`,
    feature: 'android.hardware.bluetooth',
  },
  'sim-card': {
    holds: ({ sim }) => matches(sim, /\b(READY|LOADED)\b/),
    fix: () => 'Insert one that has no PIN.',
    feature: 'android.hardware.telephony',
  },
  english: {
    holds: ({ locale, productLocale }) => /^en\b/.test(locale || productLocale || 'en'),
    fix: () => 'Choose English in Settings.',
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
  const shell = new PatientShell(device);
  const answers = await ask(shell);
  const all = Object.keys(READINGS) as State[];
  const states = all.filter((state) => READINGS[state].holds(answers));
  const lacks = all
    .filter((state) => READINGS[state].holds(answers) === false)
    .map((state) => ({ ...READINGS[state], lack: STATES[state], fix: READINGS[state].fix(device) }))
    .filter(({ feature }) => !feature || features?.has(feature));
  const location = { lack: 'the location is off', fix: 'Turn it on in Settings.' };
  const isOff = matches(answers.location, /^3$/) === false && !disposable;
  const gaps = [...lacks, ...(isOff ? [location] : [])].map(
    ({ lack, fix }) => `${lack}, so some cases skip. ${fix}`,
  );
  const faults = [
    ...(await lockFaults(device, answers)),
    verifierFault(device, answers),
    ...shell.failures,
  ];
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

/** Keeps each failure for later, with its remedy, so that one command hides nothing else. */
class PatientShell {
  readonly failures = new Set<string>();

  constructor(readonly device: Device) {}

  async run(command: string[]): Promise<string | undefined> {
    try {
      return await this.device.run(command);
    } catch (error) {
      const fault = messageOf(error).replace(`${this.device.name}: `, '');
      const isDenied = /SecurityException|Permission denial/i.test(fault);
      this.failures.add(`${fault} ${isDenied ? ALLOW_SHELL : 'Check the device, or restart it.'}`);
      return undefined;
    }
  }
}

/** All in one call. Only if that fails is each asked alone, to learn which it was. */
async function ask(shell: PatientShell): Promise<Answers> {
  const commands = [...Object.values(QUESTIONS), ...DUMPS];
  const parts = await shell.device.run(...commands).then(
    (output): (string | undefined)[] => output.split('\n'),
    async (error: unknown) => {
      const each = await Promise.all(commands.map((command) => shell.run(command)));
      // A device that is gone has one fault.
      if (each.every((output) => output === undefined)) throw error;
      return each;
    },
  );
  const answers = Object.keys(QUESTIONS).map((name) => [name, parts.shift()?.trim()]);
  return { ...Object.fromEntries(answers), dumps: parts.join('\n') } as Answers;
}

function matches(answer: string | undefined, pattern: RegExp): boolean | undefined {
  return answer === undefined ? undefined : pattern.test(answer);
}

/** `locksettings` could tell of a PIN, but only by a try that counts as a failed unlock. */
async function lockFaults(device: Device, { dumps, staysOn }: Answers): Promise<string[]> {
  // What fails on the way matters only if the screen stays locked.
  const shell = new PatientShell(device);
  if (LOCKED.test(dumps) && !(await unlock(shell)))
    return [`the screen is locked. ${NO_LOCK}.`, ...shell.failures];
  if (!/\bsecure=true/.test(dumps) || staysOn === undefined || Number(staysOn) > 0) return [];
  return [
    `the screen will lock when it goes off. ${NO_LOCK}, or run ${device.typed('svc power stayon true')}.`,
  ];
}

async function unlock(shell: PatientShell): Promise<boolean> {
  await shell.run(['input', 'keyevent', 'KEYCODE_WAKEUP']);
  await shell.run(['wm', 'dismiss-keyguard']);
  for (let poll = 0; poll < UNLOCK_POLLS; poll++) {
    const isLocked = matches(await shell.run(KEYGUARD), LOCKED);
    if (!isLocked) return isLocked === false;
    await setTimeout(POLL_MS);
  }
  return false;
}

/** It is on unless it is set to 0, and means nothing on an image that has no verifier. */
function verifierFault(device: Device, { dumps, verifies }: Answers): string | undefined {
  if (matches(verifies, /^0$/) !== false || !/^ *Required: (?!null\b)\S/m.test(dumps))
    return undefined;
  return (
    'a verifier such as Play Protect checks each install, and may refuse it or wait for an answer. ' +
    `Run ${device.typed('settings put global verifier_verify_adb_installs 0')}.`
  );
}
