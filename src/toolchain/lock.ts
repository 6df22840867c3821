import { mkdir } from 'node:fs/promises';
import { dirname } from 'node:path';
import { lock } from 'proper-lockfile';

const WAIT_UP_TO_AN_HOUR = { retries: 36_000, minTimeout: 100, maxTimeout: 100, factor: 1 };
/** How long the lock of a killed process lasts. A busy machine may be slow to renew a live one. */
const STALE_MS = 30_000;

/**
 * Works while no other process holds the lock beside this path, which need not exist. Unless the
 * lock only saves work, losing it on the way is an error.
 */
export async function withLock<T>(
  path: string,
  work: () => Promise<T>,
  { onlySavesWork = false } = {},
): Promise<T> {
  await mkdir(dirname(path), { recursive: true });
  const unlock = await lock(path, {
    realpath: false,
    retries: WAIT_UP_TO_AN_HOUR,
    stale: STALE_MS,
    // The default is an uncaught exception. A lost lock rejects when it is released instead.
    onCompromised: () => {},
  });
  try {
    return await work();
  } finally {
    await (onlySavesWork ? unlock().catch(() => {}) : unlock());
  }
}
