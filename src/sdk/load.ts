import { cached, cacheKey } from '../toolchain/cache.js';
import { showProgress } from '../toolchain/progress.js';
import type { Sdk } from './api.js';
import { D8 } from './index/api-levels.js';
import { INDEX_FORMAT } from './index/format.js';
import { IndexedSdk } from './index/indexed-sdk.js';
import { fetchFramework, type Release } from './releases.js';

const loaded = new Map<string, Promise<Sdk>>();

/** The release's API index. The first use on a machine fetches the jar and builds it. */
export function loadSdk(release: Release): Promise<Sdk> {
  const key = cacheKey(release.jar.sha256, D8.sha256, INDEX_FORMAT);
  let sdk = loaded.get(key);
  if (!sdk) {
    sdk = openIndex(release, key);
    loaded.set(key, sdk);
    // In watch mode, the next run must try a failed download again.
    sdk.catch(() => loaded.delete(key));
  }
  return sdk;
}

async function openIndex(release: Release, key: string): Promise<Sdk> {
  const folder = await cached(`api-index/${release.apiLevel}-${key}`, async (draft) => {
    const jar = await fetchFramework(release);
    showProgress(`indexing the API of Android ${release.version}`);
    const { buildIndex } = await import('./index/build-index.js');
    await buildIndex(jar, draft, release.apiLevel);
  });
  return new IndexedSdk(release, folder);
}
