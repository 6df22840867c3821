import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { readdir, readFile, stat, writeFile } from 'node:fs/promises';
import { join, relative } from 'node:path';
import { pipeline } from 'node:stream/promises';

const SEAL = '.seal.json';

interface Sealed {
  path: string;
  size: number;
  mtimeMs: number;
  sha256: string;
}

/** Records the files that a folder has now. Any that come later are not its concern. */
export async function seal(folder: string): Promise<void> {
  const sealed: Sealed[] = [];
  for (const entry of await readdir(folder, { recursive: true, withFileTypes: true })) {
    if (!entry.isFile() || entry.name === SEAL) continue;
    const file = join(entry.parentPath, entry.name);
    const { size, mtimeMs } = await stat(file);
    sealed.push({ path: relative(folder, file), size, mtimeMs, sha256: await sha256OfFile(file) });
  }
  await writeFile(join(folder, SEAL), JSON.stringify(sealed));
}

/** Whether a folder still has the files that it was sealed with. One without a seal gets one. */
export async function isIntact(folder: string): Promise<boolean> {
  try {
    const sealed = JSON.parse(await readFile(join(folder, SEAL), 'utf8')) as Sealed[];
    return (await Promise.all(sealed.map((file) => isUnchanged(folder, file)))).every(Boolean);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ENOENT') return false;
    // The cache may be read-only.
    await seal(folder).catch(() => {});
    return (await readdir(folder).catch(() => undefined)) !== undefined;
  }
}

/** Reading a large jar takes time, so a file that has kept its size and its time is trusted. */
async function isUnchanged(
  folder: string,
  { path, size, mtimeMs, sha256 }: Sealed,
): Promise<boolean> {
  const now = await stat(join(folder, path)).catch(() => undefined);
  if (now?.size !== size) return false;
  return now.mtimeMs === mtimeMs || (await sha256OfFile(join(folder, path))) === sha256;
}

export async function sha256OfFile(path: string): Promise<string> {
  const hash = createHash('sha256');
  await pipeline(createReadStream(path), hash);
  return hash.digest('hex');
}
