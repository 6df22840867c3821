import { DpcError, messageOf } from '../common/errors.js';
import { parseSignature } from '../model/names/signature.js';
import type { ProbeUse } from '../model/spec/probe-uses.js';
import { cached, cacheKey } from '../toolchain/cache.js';
import { showProgress } from '../toolchain/progress.js';
import type { Sdk } from './api.js';
import { D8 } from './index/api-levels.js';
import { INDEX_FORMAT } from './index/format.js';
import { IndexedSdk } from './index/indexed-sdk.js';
import { JarSdk } from './index/jar-sdk.js';
import { openJar, type OpenJar } from './index/read-zip.js';
import { fetchFramework, type Release } from './releases.js';
import { findOverload } from './resolve-call.js';

/** Gives the user's code as jars of class files, the first with precedence. That may take a while. */
export type OwnJars = (apiLevel: number) => Promise<string[]>;

const loaded = new Map<string, Promise<Sdk>>();
const wholeSdks = new Map<string, Promise<JarSdk>>();

/** The release's API index. The first use on a machine fetches the jar and builds it. */
export function loadSdk(release: Release): Promise<Sdk> {
  const key = keyOf(release);
  let sdk = loaded.get(key);
  if (!sdk) {
    sdk = indexOf(release).then((folder) => new IndexedSdk(release, folder));
    loaded.set(key, sdk);
    // In watch mode, the next run must try a failed download again.
    sdk.catch(() => loaded.delete(key));
  }
  return sdk;
}

/**
 * The index in which a case's call is looked up. One with `hidden-api` may name any method of the
 * release's jar or, where that lacks it, of the user's jars.
 */
export async function sdkForCall(
  sdk: Sdk,
  { call, uses }: { call: string; uses?: readonly ProbeUse[] },
  ownJars?: OwnJars,
): Promise<Sdk> {
  const signature = parseSignature(call);
  if (!signature || !uses?.includes('hidden-api')) return sdk;
  const indexed = findOverload(sdk, signature);
  if (indexed && !indexed.hidden) return sdk;
  const { release } = sdk;
  const whole = await loadWholeSdk(release);
  if (findOverload(whole, signature)) return whole;
  const paths = (await ownJars?.(release.apiLevel)) ?? [];
  const jars = await Promise.all(paths.map(openOwnJar));
  return new JarSdk(release, await indexOf(release), whole.stock, jars);
}

/** The index with every class of the release's jar, hidden or not. */
export async function loadWholeSdk(release: Release): Promise<JarSdk> {
  const [folder, path] = [await indexOf(release), await fetchFramework(release)];
  if (!wholeSdks.has(folder)) {
    const whole = openJar(path).then((stock) => new JarSdk(release, folder, stock, []));
    wholeSdks.set(folder, whole);
  }
  return wholeSdks.get(folder)!;
}

function openOwnJar(path: string): Promise<OpenJar> {
  return openJar(path).catch((error: unknown) => {
    throw new DpcError('OVERLAY_INVALID', `${path} cannot be read as a jar: ${messageOf(error)}`);
  });
}

function keyOf(release: Release): string {
  return cacheKey(release.jar.sha256, D8.sha256, INDEX_FORMAT);
}

function indexOf(release: Release): Promise<string> {
  return cached(`api-index/${release.apiLevel}-${keyOf(release)}`, async (draft) => {
    const jar = await fetchFramework(release);
    showProgress(`indexing the API of Android ${release.version}`);
    const { buildIndex } = await import('./index/build-index.js');
    await buildIndex(jar, draft, release.apiLevel);
  });
}
