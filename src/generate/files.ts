import { existsSync } from 'node:fs';
import { mkdir } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { DpcError, messageOf } from '../common/errors.js';
import { readTextFile } from '../files/text-file.js';
import { cacheKey, cacheRoot } from '../toolchain/cache.js';
import { withLock } from '../toolchain/lock.js';
import { parseProbeFile, type ProbeFile } from './probe-file.js';

const LIMIT_BYTES = 2 ** 20;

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
export function withFileLock<T>(path: string, work: () => Promise<T>): Promise<T> {
  return withLock(join(cacheRoot(), 'locks', cacheKey(path)), work, { onlySavesWork: true });
}
