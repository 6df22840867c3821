import { basename, join } from 'node:path';
import { DpcError } from '../../common/errors.js';
import { cacheKey } from '../../toolchain/cache.js';
import { cachedWhileUsed } from './eviction.js';
import { describeCode, hasEntry, readInputs } from './host-build.js';
import type { HostOptions } from './host-build.js';
import { buildFlags } from './launch.js';
import { buildRuntime, runTool } from './runtime.js';

const JAR = 'own.jar';

/** The user's code on a level, as jars of class files, the first with precedence. */
export async function ownClassJars(options: HostOptions, specLevel: number): Promise<string[]> {
  const inputs = await readInputs(options);
  const { overlays, framework, own } = inputs;
  const behind = framework ? [framework.path] : [];
  const paths = overlays.map(({ path }) => path);
  if (!own && !(await hasEntry(overlays, ['classes.dex']))) return [...paths, ...behind];
  const [host, runtime] = [
    await describeCode(inputs.apiLevel ?? specLevel, inputs),
    await buildRuntime(),
  ];
  const key = cacheKey(basename(runtime.classes), host.key);
  const folder = await cachedWhileUsed('undexed', key, async (draft) => {
    const args = [join(draft, JAR), host.jar.path, ...paths];
    const complaints = await runTool(runtime, 'dpc.host.bytecode.Undexer', args, buildFlags(host));
    if (complaints !== undefined) {
      throw new DpcError(
        'OVERLAY_INVALID',
        `The dexed jars under test cannot be read: ${complaints}`,
      );
    }
  });
  return [join(folder, JAR), ...behind];
}
