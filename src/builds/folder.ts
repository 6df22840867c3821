import { readdir, readlink, realpath, stat } from 'node:fs/promises';
import { isAbsolute, join, relative, sep } from 'node:path';
import {
  expand,
  HOMES,
  IN_OPEN_APEXES,
  IN_PARTITION,
  inside,
  isApp,
  PACKED_APEXES,
  PARTITIONS,
  type Partition,
} from './layout.js';
import { leavesBuild } from './refusal.js';

/** Such a link means a place on the device, whose files are read where they are. */
const ON_DEVICE = new RegExp(`^/(apex|${PARTITIONS.join('|')})(/|$)`);

/** A folder with a build's files. Messages call it by its name, since it may be a temporary one. */
export interface Tree {
  path: string;
  name: string;
}

/** By a file's path within a partition or an APEX, its path on this machine. */
export type Files = Map<string, string>;

/** The partitions that the folder has as files. */
export async function findPartitions(tree: Tree): Promise<Map<Partition, Files>> {
  const partitions = new Map<Partition, Files>();
  for (const partition of PARTITIONS) {
    for (const home of HOMES[partition]) {
      const files = await findFiles(tree, home, IN_PARTITION);
      if (files.size === 0) continue;
      const apexes = await findFiles(tree, home, [...IN_OPEN_APEXES, ...PACKED_APEXES]);
      partitions.set(partition, new Map([...files, ...apexes]));
      break;
    }
  }
  return partitions;
}

/** The files that fit the patterns in a folder of the tree. */
export async function findFiles(tree: Tree, home: string, patterns: string[]): Promise<Files> {
  const root = await realpath(tree.path);
  const resolve = async (path: string): Promise<string | undefined> => {
    const link = await readlink(join(root, path)).catch(() => undefined);
    if (link === undefined) return join(root, path);
    if (ON_DEVICE.test(link)) return undefined;
    const target = await realpath(join(root, path)).catch(() => undefined);
    const fromRoot = target === undefined ? '..' : relative(root, target);
    if (fromRoot.split(sep)[0] !== '..' && !isAbsolute(fromRoot)) return target;
    throw leavesBuild(tree.name, `${path} -> ${link}`);
  };
  const found = await expand(
    patterns.map((pattern) => inside(home, pattern)),
    async (path) => {
      const folder = await resolve(path);
      return folder && (await stat(folder)).isDirectory() ? readdir(folder) : [];
    },
  );
  const files: Files = new Map();
  for (const path of found) {
    const file = await resolve(path);
    const name = path.slice(inside(home, '').length);
    if (file && (await stat(file)).isFile()) files.set(name, file);
    // Any other file that a link leads to is read where it is, but an app's place decides its rights.
    if (!file && isApp(path)) files.set(name, join(root, path));
  }
  return files;
}
