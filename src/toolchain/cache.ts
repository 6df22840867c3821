import { createHash } from 'node:crypto';
import { existsSync, statSync } from 'node:fs';
import { mkdtemp, readdir, rename, rm } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import envPaths from 'env-paths';
import { DpcError, messageOf } from '../common/errors.js';
import { withLock } from './lock.js';
import { showProgress } from './progress.js';
import { isIntact, seal } from './seal.js';

const DRAFT = '.draft-';
const A_DAY_MS = 24 * 60 * 60_000;

/** `DPC_CACHE`, or the user's cache folder. */
export function cacheRoot(): string {
  return resolve(process.env.DPC_CACHE || envPaths('vitest-dpc', { suffix: '' }).cache);
}

/**
 * The cache's folder of this name, which `fill` makes if it is missing or damaged. The name must change with
 * whatever the content depends on. A folder appears whole or not at all, and processes that want
 * the same one wait for the first.
 */
export async function cached(
  name: string,
  fill: (folder: string) => Promise<void>,
): Promise<string> {
  const folder = join(cacheRoot(), name);
  if (await isIntact(folder)) return folder;
  const make = async (): Promise<void> => {
    if (await isIntact(folder)) return;
    if (existsSync(folder)) await discard(folder);
    await removeAbandonedDrafts(dirname(folder));
    const draft = await mkdtemp(folder + DRAFT);
    try {
      await fill(draft);
      await seal(draft);
      if (!existsSync(folder)) await rename(draft, folder);
    } finally {
      await rm(draft, { recursive: true, force: true });
    }
  };
  // The rename keeps the folder whole, whoever holds the lock.
  await withLock(folder, make, { onlySavesWork: true });
  return folder;
}

async function discard(folder: string): Promise<void> {
  showProgress(`${folder} is damaged; making it again`);
  try {
    await rm(folder, { recursive: true, force: true });
  } catch (error) {
    const fix = 'Delete it, or set DPC_CACHE to another folder.';
    throw new DpcError(
      'CACHE_DAMAGED',
      `${folder} in the cache is damaged: ${messageOf(error)}. ${fix}`,
    );
  }
}

/** A process that is killed leaves its draft, which may be most of a large download. */
async function removeAbandonedDrafts(parent: string): Promise<void> {
  for (const name of (await readdir(parent)).filter((one) => one.includes(DRAFT))) {
    const draft = join(parent, name);
    const changedAt = statSync(draft, { throwIfNoEntry: false })?.mtimeMs ?? 0;
    if (Date.now() - changedAt > A_DAY_MS) await rm(draft, { recursive: true, force: true });
  }
}

/** A short name for whatever is made from these inputs. */
export function cacheKey(...inputs: (string | number)[]): string {
  return createHash('sha256').update(JSON.stringify(inputs)).digest('hex').slice(0, 20);
}

export { sha256OfFile } from './seal.js';
