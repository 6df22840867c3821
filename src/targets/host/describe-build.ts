import { cacheKey } from '../../toolchain/cache.js';
import { type HostBuild, type HostInputs, describeCode, hasEntry } from './host-build.js';
import { settleServices } from './own-services.js';

const MAY_START_SERVICES = ['classes.dex', 'com/android/server/SystemServer.class'];

/** A build with the services of its own that start. */
export async function describeBuild(apiLevel: number, inputs: HostInputs): Promise<HostBuild> {
  const { overlays, own, reviews, services: named = [] } = inputs;
  const host = await describeCode(apiLevel, inputs);
  const mayAdd = own || named.length > 0 || (await hasEntry(overlays, MAY_START_SERVICES));
  const services = mayAdd ? await settleServices(host, named) : [];
  if (services.length === 0 && !reviews) return host;
  const build = { ...host.build, ...(services.length > 0 && { services }) };
  return {
    ...host,
    build,
    key: cacheKey(host.key, JSON.stringify([services, reviews?.file.digest])),
  };
}
