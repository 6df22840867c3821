import { statSync } from 'node:fs';
import { cached, cacheKey } from '../toolchain/cache.js';
import { showProgress } from '../toolchain/progress.js';
import type { Sdk } from './api.js';
import { INDEX_FORMAT } from './index/format.js';
import { IndexedSdk } from './index/indexed-sdk.js';
import { fetchFramework, findSdkJar } from './releases.js';
import type { Release } from './releases.js';

const loaded = new Map<string, Promise<Sdk>>();

/** The release's API index. The first use on a machine fetches the jar and builds it. */
export function loadSdk(release: Release): Promise<Sdk> {
  const sdkJar = findSdkJar(release);
  const { size, mtimeMs } = sdkJar ? statSync(sdkJar) : { size: 0, mtimeMs: 0 };
  const key = cacheKey(release.jar.sha256, INDEX_FORMAT, size, mtimeMs);
  let sdk = loaded.get(key);
  if (!sdk) {
    sdk = openIndex(release, key, sdkJar);
    loaded.set(key, sdk);
    // In watch mode, the next run must try a failed download again.
    sdk.catch(() => loaded.delete(key));
  }
  return sdk;
}

async function openIndex(release: Release, key: string, sdkJar?: string): Promise<Sdk> {
  const folder = await cached(`api-index/${release.apiLevel}-${key}`, async (draft) => {
    const jar = await fetchFramework(release);
    showProgress(`indexing the API of Android ${release.version}`);
    const { buildIndex } = await import('./index/build-index.js');
    await buildIndex(jar, draft, sdkJar);
  });
  return new IndexedSdk(release, folder);
}
