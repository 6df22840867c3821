import { createHash } from 'node:crypto';
import { createReadStream, existsSync } from 'node:fs';
import { mkdir, mkdtemp, rename, rm } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import { pipeline } from 'node:stream/promises';
import envPaths from 'env-paths';
import { lock } from 'proper-lockfile';

const WAIT_UP_TO_AN_HOUR = { retries: 14_400, minTimeout: 250, maxTimeout: 250, factor: 1 };

/** `DPC_CACHE`, or the user's cache folder. */
export function cacheRoot(): string {
  return resolve(process.env.DPC_CACHE || envPaths('vitest-dpc', { suffix: '' }).cache);
}

/**
 * The cache's folder of this name, which `fill` makes if it is missing. The name must change with
 * whatever the content depends on. A folder appears whole or not at all, and processes that want
 * the same one wait for the first.
 */
export async function cached(
  name: string,
  fill: (folder: string) => Promise<void>,
): Promise<string> {
  const folder = join(cacheRoot(), name);
  if (existsSync(folder)) return folder;
  await mkdir(dirname(folder), { recursive: true });
  // The lock only saves work, so losing it does no harm: the rename keeps the folder whole.
  const unlock = await lock(folder, {
    realpath: false,
    retries: WAIT_UP_TO_AN_HOUR,
    onCompromised: () => {},
  });
  const draft = await mkdtemp(`${folder}.draft-`);
  try {
    if (!existsSync(folder)) {
      await fill(draft);
      if (!existsSync(folder)) await rename(draft, folder);
    }
    return folder;
  } finally {
    await rm(draft, { recursive: true, force: true });
    await unlock().catch(() => {});
  }
}

/** A short name for whatever is made from these inputs. */
export function cacheKey(...inputs: (string | number)[]): string {
  return createHash('sha256').update(JSON.stringify(inputs)).digest('hex').slice(0, 20);
}

export async function sha256OfFile(path: string): Promise<string> {
  const hash = createHash('sha256');
  await pipeline(createReadStream(path), hash);
  return hash.digest('hex');
}
