import { appendFile, cp, mkdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { SERVICES_JAR } from '../../src/builds/layout.js';
import { D8 } from '../../src/sdk/index/api-levels.js';
import { fetchFramework } from '../../src/sdk/releases.js';
import { hostRelease } from '../../src/targets/host/host-build.js';
import { KEEP_RULES } from '../../src/targets/host/keep-rules.js';
import { cached, cacheKey } from '../../src/toolchain/cache.js';
import { DEX_TOOLS, dex, runDexTool } from './dex.js';

/** What a device's build.prop has besides, and the host has to bear. */
const PROPERTIES =
  '\nro.product.name=\nro.product.product.name=assembled\nro.apex.updatable=true\n';

/** A whole jar takes long enough for the optimising compiler to pay for itself. */
const LONG_RUN = ['-XX:TieredStopAtLevel=4', '-Xms2g'];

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
      await dex(join(parts, jar), join(framework, jar), flags, 'D8', LONG_RUN);
    }
    await rename(join(parts, 'framework-res.apk'), join(framework, 'framework-res.apk'));
    await rename(join(parts, 'compatconfig'), join(folder, 'system/etc/compatconfig'));
    await rename(join(parts, 'build.prop'), join(folder, 'system/build.prop'));
    await appendFile(join(folder, 'system/build.prop'), PROPERTIES);
    await rm(parts, { recursive: true });
  });
}

/** As `assembleBuild`, with a services.jar from R8. One that is `kept` is optimised with the host's rules. */
export async function assembleWithR8(apiLevel: number, mode: 'shrunk' | 'optimised' | 'kept') {
  const dexed = await assembleBuild(apiLevel);
  const more = { shrunk: '-dontoptimize', optimised: '', kept: await readFile(KEEP_RULES, 'utf8') };
  const rules = (await readFile(join(DEX_TOOLS, 'services.pro'), 'utf8')) + more[mode];
  return cached(`test/${mode}-${apiLevel}-${cacheKey(basename(dexed), rules)}`, async (folder) => {
    const parts = join(folder, 'parts');
    await cp(dexed, folder, { recursive: true });
    await mkdir(parts);
    await runDexTool('Split', [await fetchFramework(hostRelease(apiLevel)), parts]);
    await writeFile(join(parts, 'rules.pro'), rules);
    const flags = [
      ...['--release', '--min-api', `${apiLevel}`, '--lib', join(parts, 'framework.jar')],
      ...['--pg-conf', join(parts, 'rules.pro')],
    ];
    await dex(join(parts, 'services.jar'), join(folder, SERVICES_JAR), flags, 'R8', LONG_RUN);
    await rm(parts, { recursive: true });
  });
}
