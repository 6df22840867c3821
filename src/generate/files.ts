import { existsSync } from 'node:fs';
import { mkdir } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { lock } from 'proper-lockfile';
import writeFileAtomic from 'write-file-atomic';
import { DpcError, messageOf } from '../model/errors.js';
import { readTextFile } from '../model/text-file.js';
import { cacheKey, cacheRoot } from '../toolchain/cache.js';
import { parseProbeFile } from './probe-file.js';
import type { ProbeFile } from './probe-file.js';

const LIMIT_BYTES = 2 ** 20;
const WAIT_UP_TO_AN_HOUR = { retries: 36_000, minTimeout: 100, maxTimeout: 100, factor: 1 };

/** A probe or a case's steps, if the file is there. `inputs` are what it should be made from. */
export async function readGeneratedFile(
  path: string,
  inputs: unknown[],
): Promise<ProbeFile | undefined> {
  if (!existsSync(path)) return undefined;
  return parseProbeFile(path, await readTextFile(path, LIMIT_BYTES), inputs);
}

export async function writeGeneratedFile(path: string, source: string): Promise<void> {
  try {
    await mkdir(dirname(path), { recursive: true });
    await writeFileAtomic(path, source);
  } catch (error) {
    throw new DpcError(
      'PROBE_NOT_SAVED',
      `Could not save ${path}: ${messageOf(error)}. Probes are kept beside their spec, so its ` +
        'folder must be writable.',
    );
  }
}

/** The lock is in the cache, so that an interrupted run leaves nothing among the user's files. */
export async function withLock<T>(path: string, work: () => Promise<T>): Promise<T> {
  const folder = join(cacheRoot(), 'locks');
  await mkdir(folder, { recursive: true });
  const unlock = await lock(join(folder, cacheKey(path)), {
    realpath: false,
    retries: WAIT_UP_TO_AN_HOUR,
    onCompromised: () => {},
  });
  try {
    return await work();
  } finally {
    await unlock().catch(() => {});
  }
}
