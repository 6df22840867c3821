import { readFile, writeFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { DpcError, messageOf } from '../../common/errors.js';
import type { OwnService } from '../../model/result/build.js';
import { cacheKey } from '../../toolchain/cache.js';
import { showProgress } from '../../toolchain/progress.js';
import { cachedWhileUsed } from './eviction.js';
import type { HostBuild } from './host-build.js';
import { Jvm } from './jvm.js';
import { buildFlags } from './launch.js';
import { buildRuntime, type Runtime, runTool } from './runtime.js';

const FILE = 'services.json';
const NOT_FOUND =
  "SystemServer's code does not name it. If a device starts it, add it to DPC_SERVICES";
const LEFT_OUT = 'DPC_SERVICES leaves it out';
/** As `OwnServices.java` words it. */
const FAILURE = /([^\s;]+) will not start: ([^;\n]*)/g;

/** Why a boot with these services fails. Undefined if it does not. */
export type Boot = (services: OwnService[]) => Promise<Error | undefined>;

/**
 * The services that the user's jars add or the user names, each with why it is untested if it is.
 * Finding that out takes a boot or more, so the answer is cached.
 */
export async function settleServices(host: HostBuild, named: string[]): Promise<OwnService[]> {
  const runtime = await buildRuntime();
  const key = cacheKey(basename(runtime.classes), host.key, ...named);
  const folder = await cachedWhileUsed('services', key, async (draft) => {
    const found = await findServices(host, named, runtime, join(draft, FILE));
    const settled = await leaveOutFailing(found, async (services) => {
      showProgress("trying the build's own services");
      return Jvm.start({ ...host, build: { ...host.build, services } }).then(
        (jvm) => jvm.stop().then(() => undefined),
        (failure: Error) => failure,
      );
    });
    await writeFile(join(draft, FILE), JSON.stringify(settled));
  });
  return JSON.parse(await readFile(join(folder, FILE), 'utf8')) as OwnService[];
}

/** Boots until a boot succeeds, so that nothing of a service that has failed is left in the system. */
export async function leaveOutFailing(found: OwnService[], boot: Boot): Promise<OwnService[]> {
  let services = found;
  for (let hasFailed = false; ; hasFailed = true) {
    const wanted = services.filter(({ untested }) => !untested);
    if (wanted.length === 0 && !hasFailed) return services;
    const failure = await boot(services);
    if (!failure) return services;
    const named = new Map([...failure.message.matchAll(FAILURE)].map(([, one, why]) => [one, why]));
    const causes = wanted.some((service) => named.has(service.class))
      ? named
      : await blameOne(services, failure, boot);
    services = services.map((service) =>
      causes.has(service.class) && !service.untested
        ? { ...service, untested: `it will not start: ${causes.get(service.class)}`, fails: true }
        : service,
    );
  }
}

/** A thread that crashes or hangs names no service. This finds the first that breaks the boot. */
async function blameOne(
  services: OwnService[],
  failure: Error,
  boot: Boot,
): Promise<Map<string, string>> {
  const wanted = services.filter(({ untested }) => !untested);
  const withFirst = (count: number): ReturnType<Boot> =>
    boot(services.filter((service) => wanted.indexOf(service) < count));
  let [sound, broken] = [-1, wanted.length];
  while (broken - sound > 1) {
    const middle = Math.floor((sound + broken) / 2);
    const other = await withFirst(middle);
    if (other) [broken, failure] = [middle, other];
    else sound = middle;
  }
  if (broken === 0) throw failure;
  const cause = messageOf(failure).split('\n')[0]!;
  return new Map([
    [wanted[broken - 1]!.class, cause.replace(/^.*? did not boot on the host: /, '')],
  ]);
}

async function findServices(
  host: HostBuild,
  named: string[],
  runtime: Runtime,
  file: string,
): Promise<OwnService[]> {
  const given = named.map(parseService);
  const overlays = (host.build.overlays ?? []).map(({ path }) => path);
  const args = [file, host.jar.path, given.map((one) => one.class).join(), ...overlays];
  const complaints = await runTool(runtime, 'dpc.host.ServiceSurvey', args, buildFlags(host));
  if (complaints !== undefined) {
    throw new DpcError('HOST_BOOT_FAILED', `The build's services cannot be read: ${complaints}`);
  }
  const services = new Map<string, OwnService>();
  for (const line of (await readFile(file, 'utf8')).match(/.+/g) ?? []) {
    const [kind, type = '', name] = line.split('\t');
    if (kind === 'missing' && type) {
      throw new DpcError(
        'SERVICE_UNKNOWN',
        `DPC_SERVICES names ${type}, and no jar under test has that class. Write a nested one as Outer$Inner.`,
      );
    }
    if (kind === 'started') services.set(type, { class: type, name });
    if (kind === 'other' && !services.has(type))
      services.set(type, { class: type, untested: NOT_FOUND });
  }
  for (const service of given) {
    services.set(service.class, { name: services.get(service.class)?.name, ...service });
  }
  return [...services.values()];
}

/** It is `CLASS`, `NAME=CLASS` or `-CLASS`. */
function parseService(text: string): OwnService {
  if (text.startsWith('-')) return { class: text.slice(1), untested: LEFT_OUT };
  const [type = '', name] = text.split('=').reverse();
  return { class: type, ...(name && { name }) };
}
