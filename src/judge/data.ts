import type { Observation, Value } from '../model/observation.js';
import { isPlaceholder } from '../model/placeholder.js';

const PLACEHOLDER_MAC_BYTES = '[2,0,0,0,0,0]';
const FAILURE_CALLBACK =
  /fail|error|denied|reject|unavailable|unsupported|cancel|timeout|abort|terminated|disabled|disconnect/i;

/** Whether a value tells an app anything: it is not null, false, empty or a placeholder. */
export function isData(value: Value): boolean {
  if (typeof value === 'string' || typeof value === 'number') return !isPlaceholder(value);
  if (!Array.isArray(value)) return Boolean(value);
  return value.some(isData) && JSON.stringify(value) !== PLACEHOLDER_MAC_BYTES;
}

/** `onSuccess()` and `onStateChanged(0)` are answers; `onFailure(2)` and `onPeers([])` are not. */
export function isDataCallback({ name, args }: Observation['callbacks'][number]): boolean {
  if (FAILURE_CALLBACK.test(name)) return false;
  return args.length === 0 || args.some((arg) => typeof arg === 'number' || isData(arg));
}
