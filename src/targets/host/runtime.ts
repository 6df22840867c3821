import { basename, delimiter, dirname } from 'node:path';
import { execa } from 'execa';
import { DpcError } from '../../common/errors.js';
import { fetchFramework, RELEASES } from '../../sdk/releases.js';
import { cacheKey } from '../../toolchain/cache.js';
import { harnessSources } from '../../toolchain/harness.js';
import {
  type Compilation,
  compileJava,
  findJdk,
  JVM_ENV,
  readSources,
} from '../../toolchain/jdk.js';
import { type Artifact, fetchArtifact } from '../../toolchain/maven.js';
import { showProgress } from '../../toolchain/progress.js';
import { cachedWhileUsed } from './eviction.js';

/** The runtime is compiled against this release, and reaches the others by reflection. */
export const BASE_LEVEL = 33;

const LIBRARIES: Artifact[] = [
  {
    coordinates: 'org.ow2.asm:asm:9.11.1',
    sha256: 'ae4e6e10d59d0a1500317764b21881ad883f8550e33c66e6142f7032c6fb566c',
  },
  {
    coordinates: 'org.ow2.asm:asm-tree:9.11.1',
    sha256: '2b15c3c1b288a9fad3bb2cd6d988ba9521554914ed1f2a2029141fa3f483154a',
  },
  {
    coordinates: 'org.ow2.asm:asm-analysis:9.11.1',
    sha256: '3a91769287d0a186333d6e384e5d4eec37e4b8f705dcf920ff4aea4cc452fac2',
  },
  {
    coordinates: 'com.android.tools.smali:smali-dexlib2:3.0.9',
    sha256: '8b547506f62f91d74b70f4beb4989b99e1ff61fc50b2525e9796ca35f0a351dc',
  },
  {
    coordinates: 'org.xerial:sqlite-jdbc:3.50.3.0',
    sha256: 'a3f53a2aa15ae9425a9e793bbe9c8e5288febeb4b65ef5c1a4e80d4c2045cf08',
  },
  {
    coordinates: 'com.android.tools.build:apksig:8.13.0',
    sha256: 'c070ed1394629d74641aa0906f60b2ffa1ee77e6366a1f93437f59717b1aeb89',
  },
];

/** The compiled Java of the host. */
export interface Runtime {
  /** A folder, whose name follows its content. */
  classes: string;
  /** That folder and the libraries, and nothing of Android's. */
  classPath: string;
  /** Changes with the code that builds device images, which is a small part of it. */
  imageKey: string;
}

export async function buildRuntime(): Promise<Runtime> {
  const [{ version }, libraries, sources] = await Promise.all([
    findJdk(),
    fetchLibraries(),
    runtimeSources(),
  ]);
  const pins = LIBRARIES.map(({ sha256 }) => sha256);
  const key = cacheKey(version, BASE_LEVEL, ...pins, ...(await readSources(sources)));
  const classes = await cachedWhileUsed('runtime', key, async (output) => {
    showProgress('compiling the host runtime');
    // Each process would otherwise have to link every string concatenation anew.
    const complaints = await compileJava(
      await runtimeCompilation(output, ['-XDstringConcat=inline']),
    );
    if (complaints)
      throw new DpcError('HOST_BUILD_FAILED', `The host runtime does not compile:\n${complaints}`);
  });
  const imageSources = sources.filter((path) => basename(dirname(path)) === 'image');
  return {
    classes,
    classPath: [classes, ...libraries].join(delimiter),
    imageKey: cacheKey(BASE_LEVEL, ...pins, ...(await readSources(imageSources))),
  };
}

export async function runtimeCompilation(output: string, flags: string[]): Promise<Compilation> {
  const classPath = [...(await fetchLibraries()), await fetchBaseFramework()];
  return { sources: await runtimeSources(), classPath, output, flags };
}

export function fetchBaseFramework(): Promise<string> {
  return fetchFramework(RELEASES.find(({ apiLevel }) => apiLevel === BASE_LEVEL)!);
}

/** Runs one of the runtime's small programs. Gives its complaints if it failed. */
export async function runTool(
  runtime: Runtime,
  mainClass: string,
  args: string[],
  jvmFlags: string[] = [],
): Promise<string | undefined> {
  const { java } = await findJdk();
  const flags = ['-XX:TieredStopAtLevel=1', '-XX:+UseSerialGC', '-cp', runtime.classPath];
  const { failed, all } = await execa(java, [...flags, ...jvmFlags, mainClass, ...args], {
    reject: false,
    all: true,
    env: JVM_ENV,
  });
  return failed ? all.trim() : undefined;
}

function fetchLibraries(): Promise<string[]> {
  return Promise.all(LIBRARIES.map(fetchArtifact));
}

async function runtimeSources(): Promise<string[]> {
  return (await Promise.all(['host', 'probe-api', 'script'].map(harnessSources))).flat();
}
