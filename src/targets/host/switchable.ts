import { DpcError } from '../../common/errors.js';
import type { Build } from '../../model/result/build.js';
import { describeBuild } from './describe-build.js';
import { readInputs } from './host-build.js';
import type { HostOptions } from './host-build.js';
import { neverLoaded } from './host-target.js';
import type { HostLease } from './lane.js';
import { Machine } from './machine.js';

/** Lends a JVM of its own in which Android's branches can be forced, and then stops it. */
export async function withSwitchableHost<T>(
  options: HostOptions & { apiLevel: number },
  use: (lease: HostLease, build: Build) => Promise<T>,
): Promise<T> {
  const host = await describeBuild(options.apiLevel, await readInputs(options));
  const machine = new Machine({ ...host, isSwitchable: true }, () => Promise.resolve());
  try {
    const result = await use(await machine.lease(), host.build);
    const unused = host.build.overlays?.find((_, index) => !machine.loadedOverlays.has(index));
    if (unused) throw new DpcError('OVERLAY_UNUSED', neverLoaded(unused.path, options.apiLevel));
    return result;
  } finally {
    await machine.close();
  }
}
