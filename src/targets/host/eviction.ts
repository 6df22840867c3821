import { randomUUID } from 'node:crypto';
import { readdir, rename, rm, stat, utimes } from 'node:fs/promises';
import { join } from 'node:path';
import { cacheRoot, cached } from '../../toolchain/cache.js';

/** Two projects with different versions, or a stock jar and a user's, do not evict each other. */
const KEPT_OF_EACH_KIND = 2;
const UNUSED_AFTER_MS = 60 * 60_000;
const MARK_EVERY_MS = 5 * 60_000;

/**
 * As `cached`, for the host's large folders. A folder's time says when a process last used it, and
 * making a new one removes the superseded ones of its kind.
 */
export async function cachedWhileUsed(
  kind: string,
  key: string,
  fill: (folder: string) => Promise<void>,
): Promise<string> {
  const name = `host/${kind}-${key}`;
  await markUsed(join(cacheRoot(), name));
  let isNew = false;
  const folder = await cached(name, (draft) => {
    isNew = true;
    return fill(draft);
  });
  if (isNew) await evictSuperseded(kind);
  return folder;
}

/** Keeps other processes from evicting the folders, until the function that it gives is called. */
export function keepInUse(folders: string[]): () => void {
  const timer = setInterval(() => void Promise.all(folders.map(markUsed)), MARK_EVERY_MS).unref();
  return () => clearInterval(timer);
}

async function evictSuperseded(kind: string): Promise<void> {
  const root = join(cacheRoot(), 'host');
  const names = (await readdir(root)).filter((name) => new RegExp(`^${kind}-\\w+$`).test(name));
  const folders = await Promise.all(
    names.map(async (name) => ({
      path: join(root, name),
      usedAt: await lastUse(join(root, name)),
    })),
  );
  for (const { path } of folders.sort((a, b) => b.usedAt - a.usedAt).slice(KEPT_OF_EACH_KIND)) {
    if (Date.now() - (await lastUse(path)) < UNUSED_AFTER_MS) continue;
    // It must vanish whole, as it appeared. Another process may have been quicker.
    const aside = `${path}.evicted-${randomUUID()}`;
    await rename(path, aside)
      .then(() => rm(aside, { recursive: true }))
      .catch(() => {});
  }
}

async function lastUse(folder: string): Promise<number> {
  return (await stat(folder).catch(() => undefined))?.mtimeMs ?? 0;
}

/** The folder may not be there yet, and the cache may be read-only. */
function markUsed(folder: string): Promise<void> {
  return utimes(folder, new Date(), new Date()).catch(() => {});
}
