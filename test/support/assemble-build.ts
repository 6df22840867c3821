import { appendFile, mkdir, readFile, rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { D8 } from '../../src/sdk/index/api-levels.js';
import { fetchFramework } from '../../src/sdk/releases.js';
import { hostRelease } from '../../src/targets/host/host-build.js';
import { cached, cacheKey } from '../../src/toolchain/cache.js';
import { DEX_TOOLS, dex, runDexTool } from './dex.js';

/** What a device's build.prop has besides, and the host has to bear. */
const PROPERTIES =
  '\nro.product.name=\nro.product.product.name=assembled\nro.apex.updatable=true\n';

/**
 * A folder like $ANDROID_PRODUCT_OUT, made from a level's stock jar. Dexing takes minutes, so it is
 * cached, and must not be changed.
 */
export async function assembleBuild(apiLevel: number) {
  const release = hostRelease(apiLevel);
  const key = cacheKey(
    release.jar.sha256,
    D8.sha256,
    PROPERTIES,
    await readFile(join(DEX_TOOLS, 'Split.java'), 'utf8'),
  );
  return cached(`test/build-${apiLevel}-${key}`, async (folder) => {
    const parts = join(folder, 'parts');
    const framework = join(folder, 'system/framework');
    for (const path of [parts, framework, join(folder, 'system/etc')])
      await mkdir(path, { recursive: true });
    await runDexTool('Split', [await fetchFramework(release), parts]);
    for (const [jar, other] of [
      ['services.jar', 'framework.jar'],
      ['framework.jar', 'services.jar'],
    ] as const) {
      const flags = ['--release', '--min-api', `${apiLevel}`, '--classpath', join(parts, other)];
      await dex(join(parts, jar), join(framework, jar), flags);
    }
    await rename(join(parts, 'framework-res.apk'), join(framework, 'framework-res.apk'));
    await rename(join(parts, 'compatconfig'), join(folder, 'system/etc/compatconfig'));
    await rename(join(parts, 'build.prop'), join(folder, 'system/build.prop'));
    await appendFile(join(folder, 'system/build.prop'), PROPERTIES);
    await rm(parts, { recursive: true });
  });
}
