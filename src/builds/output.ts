import { chmod, copyFile, lstat, mkdir, mkdtemp, realpath, rm, stat } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { DpcError } from '../common/errors.js';
import { cacheKey } from '../toolchain/cache.js';
import { unpackApex } from './apex.js';
import { unzip } from './archive.js';
import { type Files, findFiles, findPartitions, type Tree } from './folder.js';
import { formatOf, unpackImage } from './image.js';
import {
  HOMES,
  IN_OPEN_APEXES,
  IN_OUTPUT,
  isApp,
  isUnusedApex,
  matcherOf,
  PACKED_APEXES,
  type Partition,
  PARTITIONS,
  SERVICES_JAR,
} from './layout.js';
import { MOST_BYTES, MOST_IMAGE_BYTES, requireSize } from './refusal.js';

const WHAT_TO_GIVE =
  'Set DPC_BUILD to $ANDROID_PRODUCT_OUT, a target-files zip, system.img or a folder of images. ' +
  'Split a super.img with lpunpack first.';
/** A zip may have the output in a folder. What comes before this is that folder. */
const LANDMARK =
  /^(.*?)\b(((system\/)?system\/|SYSTEM\/)?framework\/services\.jar|(IMAGES\/)?system(_a)?\.img)$/;

/** What an output has of use, before anything is unpacked. */
interface Contents {
  partitions: Map<Partition, Files>;
  /** Of the partitions that are not there as files. */
  images: Map<Partition, Tree>;
  /** The files of APEXes that lie unpacked beside the partitions, as on a device. */
  mounted: Files;
}

/** Changes whenever a file of use in the output does. It reads none of them. */
export async function stampOutput(source: string): Promise<string> {
  const paths = (await isFolder(source))
    ? pathsIn(await listContents({ path: source, name: source }))
    : [source];
  const stamps = paths.map(async (path) => {
    const { size, mtimeMs, ctimeMs, ino } = await lstat(await realpath(path).catch(() => path));
    return String([path, size, mtimeMs, ctimeMs, ino]);
  });
  return cacheKey(...(await Promise.all(stamps)));
}

/**
 * Copies the files that the host uses from a folder, a zip or an image, to where a device has them
 * under the given folder. Gives their paths, sorted. The output is only read. Its apps come to
 * gigabytes, so they are not copied, but lent to `readApps`.
 */
export async function copyOutput(
  source: string,
  folder: string,
  readApps?: (apps: Files, paths: string[]) => Promise<void>,
): Promise<string[]> {
  await mkdir(folder, { recursive: true });
  const scratch = await mkdtemp(`${folder}-unpacked-`);
  try {
    const all = [...(await unpack(await openContents(source, scratch), source, scratch))].sort(
      ([a], [b]) => (a < b ? -1 : 1),
    );
    const files = new Map(all.filter(([path]) => !isApp(path)));
    if (!files.has(SERVICES_JAR)) throw noServices(source, files);
    const sizes = await Promise.all([...files.values()].map((file) => stat(file)));
    requireSize(
      source,
      sizes.reduce((sum, { size }) => sum + size, 0),
      MOST_BYTES,
    );
    for (const [path, file] of files) {
      await mkdir(dirname(join(folder, path)), { recursive: true });
      await copyFile(file, join(folder, path));
      await chmod(join(folder, path), 0o644);
    }
    const paths = [...files.keys()];
    await readApps?.(new Map(all.filter(([path]) => isApp(path))), paths);
    return paths;
  } finally {
    await rm(scratch, { recursive: true, force: true });
  }
}

async function openContents(source: string, scratch: string): Promise<Contents> {
  const whole = { path: source, name: source };
  if (await isFolder(source)) return listContents(whole);
  if ((await formatOf(source)) !== 'zip') {
    return { partitions: new Map(), images: new Map([['system', whole]]), mounted: new Map() };
  }
  const tree = { path: join(scratch, 'zip'), name: source };
  await mkdir(tree.path);
  await unzip(whole, tree.path, MOST_IMAGE_BYTES, chooseFromZip);
  return listContents(tree);
}

function chooseFromZip(names: string[]): Map<string, string> {
  const [prefix = ''] = names
    .flatMap((name) => LANDMARK.exec(name)?.[1] ?? [])
    .filter((folder) => /(^|\/)$/.test(folder))
    .sort((a, b) => a.length - b.length);
  const paths = names
    .filter((name) => name.startsWith(prefix))
    .map((name) => name.slice(prefix.length));
  const isOfUse = matcherOf(IN_OUTPUT);
  const files = paths.filter((path) => isOfUse.test(path));
  // A target-files zip has each partition twice, and its files are quicker to read than its image.
  const images = PARTITIONS.filter(
    (partition) =>
      !files.some((path) => HOMES[partition].some((home) => path.startsWith(`${home}/`))),
  ).flatMap((partition) => paths.filter((path) => imagesOf(partition).includes(path)));
  return new Map([...files, ...images].map((path) => [prefix + path, path]));
}

async function listContents(tree: Tree): Promise<Contents> {
  const partitions = await findPartitions(tree);
  const images = new Map<Partition, Tree>();
  for (const partition of PARTITIONS.filter((one) => !partitions.has(one))) {
    const [image] = await findFiles(tree, '.', imagesOf(partition));
    if (image) images.set(partition, { path: image[1], name: `${image[0]} of ${tree.name}` });
  }
  return { partitions, images, mounted: await findFiles(tree, '.', IN_OPEN_APEXES) };
}

/** By each file's path on a device. */
async function unpack(contents: Contents, source: string, scratch: string): Promise<Files> {
  const unpacked = { path: join(scratch, 'images'), name: source };
  await mkdir(unpacked.path);
  for (const [partition, image] of contents.images) {
    const patterns = IN_OUTPUT.flatMap((pattern) =>
      pattern.startsWith(`${partition}/`) ? pattern.slice(partition.length + 1) : [],
    );
    await unpackImage(image, patterns, join(unpacked.path, partition));
  }
  const files: Files = new Map();
  const isPacked = matcherOf(PACKED_APEXES);
  for (const [partition, inPartition] of new Map([
    ...(await findPartitions(unpacked)),
    ...contents.partitions,
  ])) {
    for (const [path, file] of inPartition) {
      if (isPacked.test(path)) {
        const apex = { path: file, name: `${source}: ${partition}/${path}` };
        for (const entry of await unpackApex(apex, await mkdtemp(join(scratch, 'apex-'))))
          files.set(...entry);
      } else {
        files.set(path.startsWith('apex/') ? path : `${partition}/${path}`, file);
      }
    }
  }
  // Beside partitions that have their own APEXes, these are what earlier builds have left.
  const hasApexes = [...files.keys()].some((path) => path.startsWith('apex/'));
  const all = [...files, ...(hasApexes ? [] : contents.mounted)];
  return new Map(all.filter(([path]) => !isUnusedApex(path)));
}

function imagesOf(partition: Partition): string[] {
  return ['', 'IMAGES/'].flatMap((home) => [
    `${home}${partition}.img`,
    `${home}${partition}_a.img`,
  ]);
}

function pathsIn({ partitions, images, mounted }: Contents): string[] {
  const files = [...partitions.values(), mounted].flatMap((one) => [...one.values()]);
  return [...files, ...[...images.values()].map(({ path }) => path)];
}

async function isFolder(source: string): Promise<boolean> {
  const found = await stat(source).catch(() => undefined);
  if (found?.isDirectory() || found?.isFile()) return found.isDirectory();
  throw new DpcError('BUILD_MISSING', `There is no build at ${source}. ${WHAT_TO_GIVE}`);
}

function noServices(source: string, files: Files): DpcError {
  const jar = source.endsWith('.jar') ? ' A single jar belongs in DPC_OVERLAY.' : '';
  const fault = files.size === 0 ? "none of a build's files" : `no ${SERVICES_JAR}`;
  return new DpcError(
    'BUILD_INCOMPLETE',
    `${source} has ${fault}, so there is nothing to test. ${WHAT_TO_GIVE}${jar}`,
  );
}
