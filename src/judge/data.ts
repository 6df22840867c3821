import type { Observation, Value } from '../model/observation.js';

/** What Android hands out in place of an identifier. */
const PLACEHOLDER = /^(unknown|<unknown ssid>|0x|02(:00){5}|[\s0:-]*)$/i;
const PLACEHOLDER_MAC_BYTES = '[2,0,0,0,0,0]';
/** None, invalid, and telephony's UNAVAILABLE as an int and as a long. */
const PLACEHOLDER_NUMBERS = [0, -1, 2 ** 31 - 1, 2 ** 63];
const FAILURE_CALLBACK =
  /fail|error|denied|reject|unavailable|unsupported|cancel|timeout|abort|terminated|disabled|disconnect/i;

/** Whether a value tells an app anything: it is not null, false, empty or a placeholder. */
export function isData(value: Value): boolean {
  if (typeof value === 'string') return !PLACEHOLDER.test(value);
  if (typeof value === 'number') return !PLACEHOLDER_NUMBERS.includes(value);
  if (!Array.isArray(value)) return Boolean(value);
  return value.some(isData) && JSON.stringify(value) !== PLACEHOLDER_MAC_BYTES;
}

/** `onSuccess()` and `onStateChanged(0)` are answers; `onFailure(2)` and `onPeers([])` are not. */
export function isDataCallback({ name, args }: Observation['callbacks'][number]): boolean {
  if (FAILURE_CALLBACK.test(name)) return false;
  return args.length === 0 || args.some((arg) => typeof arg === 'number' || isData(arg));
}
