import type { Literal } from '../../model/app.js';
import { OTHER_PACKAGE } from '../../model/other-package.js';
import type { Case } from '../../model/spec.js';
import { usualSeedOf } from '../../model/usual-seed.js';
import type { ApiMethod, GenericType, Sdk } from '../../sdk/api.js';
import { isCallback } from '../../sdk/callbacks.js';
import { callOf } from '../../sdk/resolve-call.js';
import { radioOf } from './prerequisites.js';

/** What a call needs around it, so that its control can succeed and the device comes to no harm. */
export interface Staging {
  /** System features, then the lab's fixtures. */
  needs: string[];
  args?: Record<string, Literal>;
  effect?: Case['effect'];
}

const PACKAGE_MANAGER = 'android.content.pm.PackageManager';
/** What the other app has, by the name of the parameter that asks for it. */
const OF_OTHER_APP: [RegExp, string][] = [
  [/^packageName$/, OTHER_PACKAGE],
  [/^perm(ission)?Name$/, `${OTHER_PACKAGE}.PERMISSION`],
  [/^(permission)?group(Name)?$/i, `${OTHER_PACKAGE}.GROUP`],
];

/** The effects that a target can see, as a class's or a method's name gives them away. */
const EFFECTS: [RegExp, Case['effect']][] = [
  [/Alarm\w*#set(?!Time)/, 'alarm'],
  [/Notification\w*#notify/, 'notification'],
  [/#send\w*Broadcast/, 'broadcast'],
  [/#startActivit/, 'activity'],
  [/#startForeground/, 'foreground-service'],
  [/#set\w*Clip$/, 'clipboard'],
];

/** What must be near the device before a call can deliver a type, by how it is delivered. */
const SOURCES: [RegExp, string][] = [
  [/ android\.net\.wifi\.(ScanResult|WifiConfiguration|WifiInfo)$/, 'wifi-network'],
  [/ android\.net\.wifi\.p2p\.WifiP2pGroup$/, 'wifi-direct-group'],
  [/ android\.net\.wifi\.p2p\.WifiP2pDeviceList$/, 'wifi-direct-peer'],
  [/^scanned android\.bluetooth\.(le\.ScanResult|BluetoothDevice)$/, 'ble-beacon'],
  [/^listed android\.bluetooth\.BluetoothDevice$/, 'paired-device'],
];
/** Identifiers that only one kind of modem has. */
const MODEMS: [RegExp, string][] = [
  [/Imei|Gsm/, 'android.hardware.telephony.gsm'],
  [/Meid|Cdma/, 'android.hardware.telephony.cdma'],
];
/** A control makes these calls in earnest, and may take the device off its network. */
const ALTERS_WIFI =
  /^android\.net\.wifi\.[A-Z]\w*#(add|update|remove|enable|disable|set|(re|dis)?(connect|associate))/;

/** `permissions` are all that the page demands for the call. */
export function stage(method: ApiMethod, permissions: string[], sdk: Sdk): Staging {
  const { className, name, parameters, returnType } = method;
  const member = `${className}#${name}`;
  const { area, radio } = radioOf(method) ?? {};
  const needs = area && radio ? featureOf(area, radio, sdk) : [];
  const args: Record<string, Literal> = {};

  const isTelephony = className.startsWith('android.telephony.');
  if (isTelephony) needs.push(...matches(MODEMS, name));
  // The host has a SIM's records, but no cell and no phone account.
  const readsCells = isTelephony && permissions.some((one) => one.endsWith('_LOCATION'));
  const takesAccount = parameters.some(({ type }) => type.endsWith('.PhoneAccountHandle'));
  if (readsCells || takesAccount) needs.push('android.hardware.telephony', 'sim');
  needs.push(...deliveriesOf(method, sdk).flatMap((one) => matches(SOURCES, one)));

  const [first] = parameters;
  if (radio && /^set\w*Enabled$/.test(name) && first?.type === 'boolean') {
    args[first.name] = true;
  } else if (ALTERS_WIFI.test(member)) {
    needs.push('spare-wifi');
  }
  // A profile with no connection gives 0, which tells a control nothing.
  if (radio === 'bluetooth' && parameters.some((one) => one.name === 'profile')) {
    args.profile = 'android.bluetooth.BluetoothProfile#HEADSET';
    needs.push('bluetooth-headset');
  }
  const [effect] = returnType === 'void' ? matches(EFFECTS, member) : [];
  return {
    needs: [...new Set(needs)],
    ...(Object.keys(args).length > 0 && { args }),
    ...(effect && { effect }),
  };
}

/** The argument that makes one of the package manager's look-ups ask about the other app. */
export function aimAtOtherApp({ className, parameters }: ApiMethod): Staging['args'] {
  const [first] = parameters;
  if (className !== PACKAGE_MANAGER || first?.type !== 'java.lang.String') return undefined;
  const [value] = matches(OF_OTHER_APP, first.name);
  return value ? { [first.name]: value } : undefined;
}

/** Whether the data that the rig plants for this call is the other app's. */
export function isOfOtherApp(method: ApiMethod): boolean {
  return usualSeedOf(callOf(method)) === 'clipboard';
}

function matches<T>(table: [RegExp, T][], text: string): T[] {
  return table.filter(([pattern]) => pattern.test(text)).map(([, value]) => value);
}

/** Each type that the call gives the app, after a word for how it comes. */
function deliveriesOf(method: ApiMethod, sdk: Sdk): string[] {
  const elementsOf = (type?: GenericType): string[] =>
    type?.arguments?.map((one) => one.name) ?? [];
  const calledBack = method.parameters
    .filter(({ type }) => isCallback(sdk, type))
    .flatMap(({ type }) => sdk.findClass(type)?.methods ?? [])
    .flatMap(({ parameters }) => parameters.map(({ type }) => type));
  const how = /Scan/.test(method.name) ? 'scanned' : 'reported';
  return [
    `returned ${method.returnType}`,
    ...elementsOf(method.genericReturnType).map((type) => `listed ${type}`),
    ...calledBack.map((type) => `${how} ${type}`),
  ];
}

function featureOf(area: string, radio: string, sdk: Sdk): string[] {
  const features = sdk.findClass(PACKAGE_MANAGER)?.fields ?? [];
  // Wi-Fi Direct's package has the standard's other name.
  return [area.replace('p2p', 'direct'), area.replace('.', '_'), radio]
    .map((name) => `android.hardware.${name}`)
    .filter((name) => features.some(({ value }) => value === name))
    .slice(0, 1);
}
