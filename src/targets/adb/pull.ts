import { mkdir, mkdtemp, readdir, rename, rm, writeFile } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import {
  IN_OPEN_APEXES,
  IN_PARTITION,
  isUnusedApex,
  matcherOf,
  PARTITIONS,
  SERVICES_JAR,
} from '../../builds/layout.js';
import { DpcError } from '../../common/errors.js';
import { showProgress } from '../../toolchain/progress.js';
import type { Device } from './device.js';
import { discover, type Lab } from './discover.js';
import { Mask } from './mask.js';

const PATTERNS = [
  ...PARTITIONS.flatMap((partition) => IN_PARTITION.map((pattern) => `${partition}/${pattern}`)),
  ...IN_OPEN_APEXES,
];
const BUILD_PROP = 'system/build.prop';
/** What describes the build. Other properties may identify the device. */
const OF_THE_BUILD = /^\[(ro\.(?:\w+\.)?(?:build|product)\.[\w.]+)\]: \[(.*)\]$/gm;

export interface Pulled {
  folder: string;
  fingerprint: string;
  /** From the folder, as the device has them. */
  files: string[];
  /** The files that the device lists, and does not let adb read. */
  unreadable: string[];
}

/** Copies from a device what `DPC_BUILD` takes from an output. The folder appears whole or not at all. */
export async function pullBuild(lab: Lab, given: string): Promise<Pulled> {
  const folder = resolve(given);
  const present = await readdir(folder).catch((error: NodeJS.ErrnoException) =>
    error.code === 'ENOENT' ? [] : [folder],
  );
  if (present.length > 0) {
    throw new DpcError(
      'PULL_FOLDER',
      `${folder} is in use, and two builds must not mix. Name a new or empty folder.`,
    );
  }
  const groups = await discover(lab, await Mask.load());
  const [
    {
      build,
      devices: [device],
    },
  ] = groups as [(typeof groups)[number]];
  if (groups.length > 1) {
    const targets = groups.map((group) => group.build.target).join(' or ');
    throw new DpcError(
      'PULL_DEVICES',
      `The devices run ${groups.length} builds. Set DPC_TARGET to ${targets}.`,
    );
  }
  await mkdir(dirname(folder), { recursive: true });
  const draft = await mkdtemp(`${folder}.draft-`);
  try {
    const copied = await copyFiles(device!, draft);
    await rename(draft, folder);
    return { folder, fingerprint: build.fingerprint, ...copied };
  } finally {
    await rm(draft, { recursive: true, force: true });
  }
}

async function copyFiles(
  device: Device,
  folder: string,
): Promise<Pick<Pulled, 'files' | 'unreadable'>> {
  const paths = await listFiles(device);
  showProgress(`copying ${paths.length} files from ${device.name}`);
  const unreadable: string[] = [];
  for (const path of paths) {
    await mkdir(dirname(join(folder, path)), { recursive: true });
    if (!(await device.pull(`/${path}`, join(folder, path)))) unreadable.push(path);
  }
  const files = paths.filter((path) => !unreadable.includes(path));
  if (!files.includes(SERVICES_JAR))
    throw device.error('PULL_FAILED', `adb cannot read /${SERVICES_JAR}.`);
  // A user build lets only root read the file.
  if (!files.includes(BUILD_PROP)) {
    const properties = [...(await device.run(['getprop'])).matchAll(OF_THE_BUILD)];
    await writeFile(
      join(folder, BUILD_PROP),
      properties.map(([, name, value]) => `${name}=${value}\n`).join(''),
    );
  }
  return { files, unreadable };
}

/** A link leads to a file that is listed anyway, unless it is an app's. */
async function listFiles(device: Device): Promise<string[]> {
  const globs = PATTERNS.map((pattern) => `/${pattern}`).join(' ');
  const listed = await device.script(
    `for f in ${globs}; do if [ -f "$f" ] && { [ ! -L "$f" ] || [ -z "\${f##*.apk}" ]; }; then echo "$f"; fi; done`,
  );
  const fits = matcherOf(PATTERNS);
  return listed
    .split('\n')
    .map((path) => path.slice(1))
    .filter((path) => fits.test(path) && !/\.\.|\\/.test(path) && !isUnusedApex(path))
    .sort();
}
