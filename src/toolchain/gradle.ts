import { join } from 'node:path';
import { execa } from 'execa';
import { split } from 'shlex';
import { PACKAGE_ROOT } from './harness.js';
import { findJdk, JVM_ENV } from './jdk.js';

/** The releases that run the harness's Android plugin, as major * 100 + minor. */
const SUITABLE = { from: 813, to: 903 };
/** A first build downloads a few hundred megabytes. */
const TIMEOUT_MS = 45 * 60_000;

export interface Gradle {
  command: [string, ...string[]];
  /** For people: "Gradle 9.3.1 on the PATH". */
  description: string;
}

export interface GradleRun {
  failed: boolean;
  output: string;
}

/** The Gradle on the PATH if it suits the harness, else the wrapper, which fetches the pinned one. */
export async function findGradle(): Promise<Gradle> {
  const { stdout = '' } = await execa('gradle', ['--version'], {
    env: clientEnv(),
    reject: false,
    stdin: 'ignore',
  });
  const [name, major, minor] = /^Gradle (\d+)\.(\d+)\S*/m.exec(stdout) ?? [];
  const release = Number(major) * 100 + Number(minor);
  if (release >= SUITABLE.from && release <= SUITABLE.to) {
    return { command: ['gradle'], description: `${name} on the PATH` };
  }
  // This is all that gradlew and gradlew.bat do, and it needs no shell.
  const jar = join(PACKAGE_ROOT, 'android-harness/gradle/wrapper/gradle-wrapper.jar');
  const options = [process.env.JAVA_OPTS, process.env.GRADLE_OPTS].flatMap((text = '') =>
    split(text),
  );
  const { java } = await findJdk();
  return { command: [java, ...options, '-jar', jar], description: "the harness's wrapper" };
}

let found: Promise<Gradle> | undefined;

/** Runs Gradle in a project's folder. Its daemon stays up, which makes the next run quick. */
export async function runGradle(
  cwd: string,
  args: string[],
  env: Record<string, string> = {},
): Promise<GradleRun> {
  const [program, ...first] = (await (found ??= findGradle())).command;
  const result = await execa(program, [...first, '--console=plain', ...args], {
    cwd,
    env: { ...clientEnv(), ...env },
    reject: false,
    stdin: 'ignore',
    all: true,
    timeout: TIMEOUT_MS,
  });
  return { failed: result.failed, output: result.all || (result.shortMessage ?? '') };
}

/** The client only waits for the daemon, and would spend half of its time optimising itself. */
function clientEnv(): Record<string, string> {
  return { ...JVM_ENV, GRADLE_OPTS: `-XX:TieredStopAtLevel=1 ${process.env.GRADLE_OPTS ?? ''}` };
}

/** The part of a failed run's output that says why. */
export function causeOf({ output }: GradleRun): string {
  const cause = /\* What went wrong:\s*([^]*?)\s*\* Try:/.exec(output)?.[1];
  return cause ?? output.trim().split('\n').slice(-10).join('\n');
}
