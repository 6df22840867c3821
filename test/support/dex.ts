import { dirname, join } from 'node:path';
import { execa } from 'execa';
import { D8 } from '../../src/sdk/index/api-levels.js';
import { buildRuntime } from '../../src/targets/host/runtime.js';
import { PACKAGE_ROOT } from '../../src/toolchain/harness.js';
import { findJdk } from '../../src/toolchain/jdk.js';
import { fetchArtifact } from '../../src/toolchain/maven.js';

export const DEX_TOOLS = join(PACKAGE_ROOT, 'test/targets/host/dex');
const QUICK = ['-XX:TieredStopAtLevel=1', '-XX:+UseSerialGC', '-Dfile.encoding=UTF-8'];

/** Runs D8 or R8 with the flags of Android's own build. */
export async function dex(
  input: string,
  output: string,
  flags: string[] = [],
  tool = 'D8',
  jvmFlags: string[] = [],
) {
  const { java } = await findJdk();
  const { stderr } = await execa(java, ['-XshowSettings:properties', '-version']);
  const jdk = /java\.home = (.*)/.exec(stderr)![1]!;
  const level = flags.includes('--min-api') ? [] : ['--min-api', '33'];
  await execa(java, [
    ...[
      ...QUICK,
      '-Xmx3g',
      '-XX:+IgnoreUnrecognizedVMOptions',
      '-XX:+UseTransparentHugePages',
      ...jvmFlags,
      '-cp',
      await fetchArtifact(D8),
      `com.android.tools.r8.${tool}`,
    ],
    ...['--android-platform-build', '--lib', jdk, ...level, ...flags, '--output', output, input],
  ]);
  return output;
}

/** Runs a program of `test/targets/host/dex`. */
export function runDexTool(name: string, args: string[], jvmFlags: string[] = []) {
  return runJava(join(DEX_TOOLS, `${name}.java`), args, jvmFlags);
}

/** Runs a source file beside the host's runtime and its libraries. Gives the lines that it printed. */
export async function runJava(source: string, args: string[], jvmFlags: string[] = []) {
  const [{ java }, { classPath }] = await Promise.all([findJdk(), buildRuntime()]);
  return (
    await execa(java, [...QUICK, ...jvmFlags, '-cp', classPath, source, ...args], { lines: true })
  ).stdout;
}

/** Runs the JDK's `jar`. */
export async function jar(args: string[], cwd?: string) {
  await execa(join(dirname((await findJdk()).javac), 'jar'), args, { cwd });
}
