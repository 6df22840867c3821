import { isPlaceholder } from '../model/experiment/placeholder.js';
import type { Callback, ObjectValue, Thrown, Value } from '../model/result/observation.js';

const PLACEHOLDER_MAC_BYTES = '[2,0,0,0,0,0]';
const SIZE_FIELD = /(size|count|length)$/i;
const FAILURE_CALLBACK =
  /fail|error|denied|reject|unavailable|unsupported|cancel|timeout|abort|terminated|disabled|disconnect/i;
/** An exception, or the object that the callback is about, such as an open camera. */
const NO_PARTICULAR = /(Exception|Error|Throwable|Impl|Session|Manager)$/;
/** An address, a long number or an account, as opposed to a message. */
const IDENTIFIER = /([\da-f]{2}:){5}[\da-f]{2}|\d{10}|\w@\w+\.\w/i;
const INTERRUPTION = /\b(\w*Timeout|Interrupted|DeadObject|DeadSystem\w*)Exception\b/;
/** Signal strengths, which are data, lie below it. */
const LOWEST_ERROR_CODE = -31;

/** Whether a value tells an app anything: it is not null, false, empty or a placeholder. */
export function isData(value: Value): boolean {
  if (typeof value === 'string' || typeof value === 'number') return !isPlaceholder(value);
  if (value === null || typeof value === 'boolean') return value === true;
  if (!Array.isArray(value)) return !isEmptyContainer(value);
  return value.some(isData) && JSON.stringify(value) !== PLACEHOLDER_MAC_BYTES;
}

/** How many items of data a list holds, or the lists of a wrapper. Undefined for any other value. */
export function itemsIn(value: Value): number | undefined {
  if (Array.isArray(value)) return value.filter(isData).length;
  if (value === null || typeof value !== 'object') return undefined;
  const { list, size, count, eventCount } = value.fields;
  if (Array.isArray(list)) return itemsIn(list);
  return [size, count, eventCount].find((one) => typeof one === 'number');
}

export function isErrorCode(value: Value, named: number[] = []): boolean {
  if (typeof value !== 'number' || !Number.isInteger(value)) return false;
  return named.includes(value) || (value < 0 && value >= LOWEST_ERROR_CODE);
}

/** Whether the call was cut off, here or in a cause, which says nothing of what Android decided. */
export function isInterruption({ types, stack }: Thrown): boolean {
  const causes = stack.match(/^Caused by: [\w.$]+/gm) ?? [];
  return [...types, ...causes].some((type) => INTERRUPTION.test(type));
}

/**
 * What a callback tells.
 * - `data`: `onSuccess()`, `onStateChanged(0)`.
 * - `aside`: a failure that names something all the same, as `onDisconnected(device)` does.
 * - `refusal`: `onFailure(2)`, `onPeers([])`.
 * - `time-out` and `error code`: `onTimeout()`, `onResult(-1)`.
 */
export function meaningOf(
  { name, args }: Callback,
  errorCodes?: number[],
): 'data' | 'aside' | 'refusal' | 'time-out' | 'error code' {
  if (FAILURE_CALLBACK.test(name)) {
    if (args.some(isParticular)) return 'aside';
    return /timeout/i.test(name) ? 'time-out' : 'refusal';
  }
  if (args.some((arg) => typeof arg !== 'number' && isData(arg))) return 'data';
  if (args.some((arg) => isErrorCode(arg, errorCodes))) return 'error code';
  return args.length === 0 || args.some((arg) => typeof arg === 'number') ? 'data' : 'refusal';
}

/** It says that it holds nothing, and has only its settings, which are booleans, to show. */
function isEmptyContainer({ fields }: ObjectValue): boolean {
  const entries = Object.entries(fields);
  const saysEmpty = entries.some(
    ([name, field]) =>
      (field === 0 && SIZE_FIELD.test(name)) ||
      (field === true && name === 'empty') ||
      (Array.isArray(field) && field.length === 0),
  );
  return saysEmpty && entries.every(([, field]) => typeof field === 'boolean' || !isData(field));
}

function isParticular(value: Value): boolean {
  if (!isData(value)) return false;
  if (typeof value === 'string') return IDENTIFIER.test(value);
  if (Array.isArray(value)) return value.some(isParticular);
  if (value === null || typeof value !== 'object' || NO_PARTICULAR.test(value.type)) return false;
  return value.text !== undefined || Object.values(value.fields).some(isData);
}
