import { setTimeout as sleep } from 'node:timers/promises';
import { complaintOf, type Device } from './device.js';

const LOCK_FILE = '/data/local/tmp/dpc.lock';
/** The shell holds the lock until its input ends. Android's flock takes a descriptor, not a path. */
const HOLD = `{ if flock -n 0 <&9; then echo held; cat; else echo refused; fi; } 9>${LOCK_FILE}`;
/** The shell of a run that has just ended takes a moment to go. */
const RETRY_DELAYS_MS = [200, 800, 2000];

export interface DeviceLock {
  /** Aborts when the lock is gone, which is at once if the device is lost. */
  signal: AbortSignal;
  release(): Promise<void>;
}

/**
 * Keeps other runs off the device, also those on other computers. The lock is on the device and
 * lasts as long as one adb connection, so a run that is killed leaves none behind.
 */
export async function lockDevice(device: Device): Promise<DeviceLock> {
  let lock = await tryLock(device);
  for (const delay of RETRY_DELAYS_MS) lock ??= await sleep(delay).then(() => tryLock(device));
  if (lock) return lock;
  throw device.error('DEVICE_BUSY', 'another run is using it. Wait for that one, or stop it.');
}

async function tryLock(device: Device): Promise<DeviceLock | undefined> {
  const stop = new AbortController();
  const gone = new AbortController();
  const timer = setTimeout(() => stop.abort(), device.patienceMs);
  let output = '';
  let confirm = (): void => {};
  const held = new Promise<void>((resolve) => (confirm = resolve));
  const onOutput = (bytes: Uint8Array): void => {
    output += Buffer.from(bytes).toString();
    if (output.includes('held')) confirm();
  };
  const ended = device
    .shell(HOLD, { holdsInput: true, timeoutMs: 0, signal: stop.signal, onOutput })
    .finally(() => gone.abort());
  const failure = await Promise.race([held, ended]).finally(() => clearTimeout(timer));
  if (failure?.stdout.includes('refused') && !failure.stderr.trim()) return undefined;
  if (failure) {
    const cause = complaintOf({ ...failure, timedOut: stop.signal.aborted });
    throw device.error('DEVICE_FAILED', `cannot lock ${LOCK_FILE}: ${cause}.`);
  }
  return {
    signal: gone.signal,
    async release() {
      stop.abort();
      await ended;
    },
  };
}
