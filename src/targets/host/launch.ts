import { basename, join } from 'node:path';
import { DpcError } from '../../common/errors.js';
import type { Build } from '../../model/result/build.js';
import { findAapt2 } from '../../toolchain/aapt2.js';
import { cacheKey } from '../../toolchain/cache.js';
import { findJdk, JVM_ENV } from '../../toolchain/jdk.js';
import { showProgress } from '../../toolchain/progress.js';
import { cachedWhileUsed } from './eviction.js';
import type { HostBuild } from './host-build.js';
import { BASE_LEVEL, type Runtime, buildRuntime, fetchBaseFramework, runTool } from './runtime.js';

const JVM_FLAGS = [
  // Most of Android's code runs only a few times, so the cheapest compiler and collector win.
  '-XX:TieredStopAtLevel=1',
  '-XX:+UseSerialGC',
  '-Xms128m',
  '-Xmn32m',
  '-Xmx768m',
  // The runtime collects dead processes itself, and soft references would keep them loaded.
  '-XX:MetaspaceSize=400m',
  '-XX:SoftRefLRUPolicyMSPerMB=0',
  '-XX:MinHeapFreeRatio=20',
  '-XX:-UsePerfData',
  // Android has half a million symbols, and looking them up is most of loading a class.
  '-XX:+IgnoreUnrecognizedVMOptions',
  '-XX:+UnlockExperimentalVMOptions',
  '-XX:SymbolTableSize=1048576',
  '-XX:+UseTransparentHugePages',
  // The jars refer to classes that they lack, which the verifier would load.
  '-XX:+UnlockDiagnosticVMOptions',
  '-XX:-BytecodeVerificationRemote',
  // An app's enums are made anew for each process, and java.lang.Class remembers their constants.
  '--add-opens=java.base/java.lang=ALL-UNNAMED',
  // A null receiver is told from the API's own exception by its stack.
  '-XX:-OmitStackTraceInFastThrow',
  // Standard output is the protocol's.
  '-XX:+DisplayVMOutputToStderr',
  '-Xlog:disable',
  '-Dfile.encoding=UTF-8',
  '-Duser.language=en',
  '-Duser.country=US',
  '-Duser.timezone=UTC',
];

const PACK = 'classes.pack';

/** What finds programs. */
const INHERITED_VARIABLES = ['PATH', 'SystemRoot'];

/** How to start a JVM for a build. */
export interface Launch {
  java: string;
  /** A cached folder. Its `root` is the device's file tree, to be copied into the work folder. */
  image: string;
  /** The cached folders that the JVM reads for as long as it runs. */
  folders: string[];
  args(work: string, overlays: string[]): string[];
}

/** Fetches, compiles and builds whatever the cache lacks. */
export async function prepareLaunch(host: HostBuild): Promise<Launch> {
  const [{ java }, runtime, aapt2] = await Promise.all([findJdk(), buildRuntime(), findAapt2()]);
  const image = await buildImage(host, runtime, aapt2);
  const switchable = `-Ddpc.switchable=${host.isSwitchable ?? false}`;
  const packs = await packFolder(host, runtime, host.own ? 'built' : 'classes', baseOf(host));
  const hasOverlays = host.build.overlays !== undefined;
  const overlayPacks = hasOverlays
    ? await packFolder(host, runtime, 'overlays', codeOf(host))
    : packs;
  return {
    java,
    image,
    folders: [runtime.classes, image, packs, overlayPacks, ...(host.own ? [host.own.folder] : [])],
    args: (work, overlays) => [
      ...JVM_FLAGS,
      switchable,
      `-Ddpc.stock=${!hasOverlays && !host.own && !host.build.framework}`,
      ...buildFlags(host),
      ...serviceFlags(host.build),
      `-Djava.io.tmpdir=${join(work, 'root', 'tmp')}`,
      ...['-cp', runtime.classPath, 'dpc.host.Main'],
      ...[work, image, aapt2, runtime.classes, host.jar.path],
      ...[join(packs, PACK), join(overlayPacks, PACK)],
      ...overlays,
    ],
  };
}

/** Probes may be a model's work, so they see none of the user's secrets. */
export function minimalEnvironment(): NodeJS.ProcessEnv {
  const inherited = INHERITED_VARIABLES.map((name) => [name, process.env[name]] as const);
  return {
    ...Object.fromEntries(inherited),
    ...JVM_ENV,
    // glibc otherwise keeps freed memory apart for each of many threads.
    MALLOC_ARENA_MAX: '2',
    // The JVM's symbols are in malloc's memory, and are read all over it.
    GLIBC_TUNABLES: 'glibc.malloc.hugetlb=1',
  };
}

/** Where the JVM keeps the classes that it has translated and rewritten, of jars with this content. */
function packFolder(
  host: HostBuild,
  runtime: Runtime,
  role: string,
  content: string,
): Promise<string> {
  const kind = `${host.isSwitchable ? 'switchable-' : ''}${role}-${host.build.apiLevel}`;
  return cachedWhileUsed(kind, cacheKey(basename(runtime.classes), content), async () => {});
}

function codeOf(host: HostBuild): string {
  return cacheKey(baseOf(host), ...(host.build.overlays ?? []).map(({ digest }) => digest));
}

/** Names the content of all but the overlays. */
function baseOf({ jar, own }: HostBuild): string {
  return own ? cacheKey(jar.digest, own.output.digest) : jar.digest;
}

export function buildFlags({ own }: HostBuild): string[] {
  return own ? [`-Ddpc.build=${own.folder}`] : [];
}

/** For `OwnServices.java`. */
function serviceFlags({ services = [] }: Build): string[] {
  const started = services
    .filter(({ untested }) => !untested)
    .map((service) => (service.name ? `${service.name}=${service.class}` : service.class));
  const failing = services.filter(({ fails }) => fails).map((service) => service.class);
  return [`-Ddpc.services=${started.join()}`, `-Ddpc.failing=${failing.join()}`];
}

function buildImage(host: HostBuild, runtime: Runtime, aapt2: string): Promise<string> {
  const { build, jar } = host;
  const key = cacheKey(runtime.imageKey, baseOf(host));
  return cachedWhileUsed(`image-${build.apiLevel}`, key, async (draft) => {
    showProgress(`building a device image for API ${build.apiLevel}`);
    const newer = build.apiLevel < BASE_LEVEL ? [await fetchBaseFramework()] : [];
    const args = [draft, aapt2, `${build.apiLevel}`, jar.path, ...newer];
    const complaints = await runTool(
      runtime,
      'dpc.host.image.ImageBuilder',
      args,
      buildFlags(host),
    );
    if (complaints) {
      throw new DpcError(
        'HOST_BUILD_FAILED',
        `No device image can be made from ${(build.output ?? jar).path}:\n${complaints}`,
      );
    }
  });
}
