import { readFile, stat, writeFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { text } from 'node:stream/consumers';
import yauzl from 'yauzl';
import { parseProperties } from '../../builds/properties.js';
import { DpcError, messageOf } from '../../common/errors.js';
import type { Build, DigestedFile } from '../../model/result/build.js';
import { RELEASES, type Release, fetchFramework } from '../../sdk/releases.js';
import { cacheKey, cached, sha256OfFile } from '../../toolchain/cache.js';
import { type OwnBuild, readOwnBuild } from './own-build.js';
import { type OwnReviews, readOwnReviews } from './reviewed.js';

const OLDEST_LEVEL = 29;
const BUILD_PROP = 'build.prop';

export interface HostOptions {
  /** For a first look: no case runs again, with other seeds or on a new boot. */
  isQuick?: boolean;
  /** How many cases a build runs at once. By default, as many as the cores and the memory allow. */
  lanes?: number;
  /** Runs every spec on this API level, and not on its own. */
  apiLevel?: number;
  /** The path of an android-all jar to use in place of the stock one. */
  framework?: string;
  /** The path of a build's output: a folder, a zip or an image. */
  build?: string;
  /** The paths of jars whose classes go in front of the framework's. The first has precedence. */
  overlays?: string[];
  /** Services to start besides those that are found, as `CLASS` or `NAME=CLASS`; `-CLASS` leaves one out. */
  services?: string[];
  /** The path of the project's own reviews of defaults. */
  reviewed?: string;
}

/** The user's options, with their files checked and digested. */
export interface HostInputs {
  apiLevel: number | undefined;
  framework: DigestedFile | undefined;
  overlays: DigestedFile[];
  own?: OwnBuild;
  /** As `DPC_SERVICES` has them. */
  services?: string[];
  reviews?: OwnReviews;
}

/** All that decides what a JVM runs. */
export interface HostBuild {
  build: Build;
  jar: DigestedFile;
  /** The user's build, whose classes and files go in front of the jar's. */
  own?: OwnBuild;
  reviews?: OwnReviews;
  /** Equal for builds of equal content. */
  key: string;
  /** Whether Android's branches are recorded, and can be forced. */
  isSwitchable?: boolean;
}

export async function readInputs(options: HostOptions): Promise<HostInputs> {
  const reviews = options.reviewed ? await readOwnReviews(options.reviewed) : undefined;
  return { ...(await readCode(options)), services: options.services, reviews };
}

async function readCode(options: HostOptions): Promise<HostInputs> {
  const overlays = await Promise.all((options.overlays ?? []).map(readOverlay));
  if (options.build !== undefined) {
    const own = await readOwnBuild(options.build, hostReleases());
    requireLevel(own.output.path, own.apiLevel, options, 'BUILD_LEVEL');
    return { apiLevel: own.apiLevel, framework: undefined, overlays, own };
  }
  if (options.framework === undefined) {
    return { apiLevel: options.apiLevel, framework: undefined, overlays };
  }
  const framework = await digestFile(options.framework, 'FRAMEWORK_INVALID', 'framework jar');
  const apiLevel = Number((await readBuildProperties(framework)).get('ro.build.version.sdk'));
  if (!Number.isInteger(apiLevel)) {
    throw new DpcError(
      'FRAMEWORK_INVALID',
      `${framework.path} has no ${BUILD_PROP} with ro.build.version.sdk. Use an android-all jar; ` +
        'a jar with a part of the framework belongs in DPC_OVERLAY.',
    );
  }
  requireLevel(framework.path, apiLevel, options, 'FRAMEWORK_LEVEL');
  return { apiLevel, framework, overlays };
}

function requireLevel(path: string, apiLevel: number, options: HostOptions, code: string): void {
  if (options.apiLevel === undefined || options.apiLevel === apiLevel) return;
  throw new DpcError(
    code,
    `${path} is API ${apiLevel}, and the target is host:${options.apiLevel}. ` +
      `Set DPC_TARGET=host:${apiLevel}, or use another build.`,
  );
}

/** A build without the services that its code adds, which take a boot to settle. */
export async function describeCode(apiLevel: number, inputs: HostInputs): Promise<HostBuild> {
  const { framework, overlays, own, reviews } = inputs;
  const release = hostRelease(apiLevel);
  const jar = framework ?? {
    path: await fetchFramework(release),
    digest: `sha256:${release.jar.sha256}`,
  };
  const build: Build = {
    target: `host:${apiLevel}`,
    kind: 'host',
    apiLevel,
    ...(await identify(jar, release, inputs)),
    ...(framework && { framework }),
    ...(own && { output: own.output }),
    ...(overlays.length > 0 && { overlays }),
    ...(reviews && { reviewed: reviews.file }),
  };
  const files = [jar, ...(own ? [own.output] : []), ...overlays];
  return { build, jar, own, reviews, key: cacheKey(...files.map(({ digest }) => digest)) };
}

/** Most overlays have a few classes, and need no JVM to tell what is not among them. */
export async function hasEntry(overlays: DigestedFile[], names: string[]): Promise<boolean> {
  for (const { path } of overlays) {
    for await (const { fileName } of (await openZip(path, 'OVERLAY_INVALID')).eachEntry()) {
      if (names.includes(fileName)) return true;
    }
  }
  return false;
}

/**
 * From API 30, the build.prop of every android-all jar calls its product and its fingerprint
 * "robolectric". So the product says whose code runs, and the fingerprint says which.
 */
async function identify(
  jar: DigestedFile,
  release: Release,
  { overlays, own }: HostInputs,
): Promise<Pick<Build, 'product' | 'fingerprint'>> {
  const isStock = !own && jar.digest === `sha256:${release.jar.sha256}`;
  const properties = isStock || own ? undefined : await readBuildProperties(jar);
  const named =
    own?.product ?? properties?.get('ro.product.name') ?? properties?.get('ro.product.system.name');
  const custom = named && named !== 'robolectric' ? `custom-${named}` : 'custom';
  const product = isStock ? 'aosp' : custom;
  const digests = overlays.map(({ digest }) => shortDigest(digest));
  const version = isStock ? release.jar.version : shortDigest((own?.output ?? jar).digest);
  return { product, fingerprint: `${product}/${[version, ...digests].join('+')}` };
}

function shortDigest(digest: string): string {
  return digest.replace('sha256:', '').slice(0, 12);
}

/** The oldest first. */
export function hostReleases(): Release[] {
  return RELEASES.filter((release) => release.apiLevel >= OLDEST_LEVEL);
}

export function hostRelease(apiLevel: number): Release {
  const supported = hostReleases();
  const release = supported.find((known) => known.apiLevel === apiLevel);
  if (release) return release;
  throw new DpcError(
    'HOST_LEVEL_UNKNOWN',
    `The host cannot run API level ${apiLevel}. ` +
      `Use one of ${supported.map((known) => `host:${known.apiLevel}`).join(', ')}.`,
  );
}

async function readOverlay(path: string): Promise<DigestedFile> {
  const overlay = await digestFile(path, 'OVERLAY_INVALID', 'overlay');
  (await openZip(overlay.path, 'OVERLAY_INVALID')).close();
  return overlay;
}

async function digestFile(given: string, code: string, role: string): Promise<DigestedFile> {
  const path = resolve(given);
  if (!(await stat(path).catch(() => undefined))?.isFile()) {
    throw new DpcError(code, `There is no file ${path}. Give the path of the ${role}.`);
  }
  return { path, digest: `sha256:${await sha256OfFile(path)}` };
}

/** Finding one entry among a framework's 60,000 takes a second, so the file is cached. */
async function readBuildProperties(jar: DigestedFile): Promise<Map<string, string>> {
  const folder = await cached(`host/properties-${cacheKey(jar.digest)}`, async (draft) => {
    const zip = await openZip(jar.path, 'FRAMEWORK_INVALID');
    let content = '';
    for await (const entry of zip.eachEntry()) {
      if (entry.fileName !== BUILD_PROP) continue;
      content = await text(await zip.openReadStreamPromise(entry));
      break;
    }
    await writeFile(join(draft, BUILD_PROP), content);
  });
  return parseProperties(await readFile(join(folder, BUILD_PROP), 'utf8'));
}

async function openZip(path: string, code: string): Promise<yauzl.ZipFile> {
  try {
    return await yauzl.openPromise(path);
  } catch (error) {
    throw new DpcError(code, `${path} is not a jar: ${messageOf(error)}`);
  }
}
