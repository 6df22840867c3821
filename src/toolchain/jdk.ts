import { readFile } from 'node:fs/promises';
import { delimiter, join } from 'node:path';
import { execa } from 'execa';
import { DpcError } from '../common/errors.js';

const OLDEST_JDK = 17;
const FIX = `Install JDK ${OLDEST_JDK} or later, and put it on the PATH or in JAVA_HOME.`;

/** A JVM takes the encoding of paths from the locale, and under "C" can open none that is not ASCII. */
export const JVM_ENV = { LC_ALL: 'C.UTF-8' };

export interface Jdk {
  java: string;
  javac: string;
  /** The feature release, such as 17. */
  version: number;
}

let found: Promise<Jdk> | undefined;

/** The JDK in `JAVA_HOME`, else the one on the PATH. */
export function findJdk(): Promise<Jdk> {
  return (found ??= locate());
}

async function locate(): Promise<Jdk> {
  const home = process.env.JAVA_HOME;
  const tool = (name: string): string => (home ? join(home, 'bin', name) : name);
  const { all, failed } = await execa(tool('javac'), ['-version'], { reject: false, all: true });
  if (failed) {
    const where = home ? `in JAVA_HOME (${home})` : 'on the PATH';
    throw new DpcError('JDK_MISSING', `There is no working javac ${where}. ${FIX}`);
  }
  const version = Number(/^javac (\d+)/m.exec(all)?.[1]);
  if (!(version >= OLDEST_JDK)) throw new DpcError('JDK_TOO_OLD', `Found ${all.trim()}. ${FIX}`);
  return { java: tool('java'), javac: tool('javac'), version };
}

export interface Compilation {
  sources: string[];
  classPath: string[];
  output: string;
  flags?: string[];
}

/** Runs javac. Gives its complaints if it failed, and undefined if it did not. */
export async function compileJava(job: Compilation): Promise<string | undefined> {
  const { javac } = await findJdk();
  const { all, failed } = await execa(
    javac,
    [
      ...['-J-XX:TieredStopAtLevel=1', '-J-XX:+UseSerialGC', '-proc:none', '-encoding', 'UTF-8'],
      ...['-cp', job.classPath.join(delimiter), '-d', job.output],
      ...(job.flags ?? []),
      ...job.sources,
    ],
    { reject: false, all: true, env: JVM_ENV },
  );
  return failed ? all : undefined;
}

/** The sources' text, for a cache key: file times mean nothing once a package is installed. */
export function readSources(sources: string[]): Promise<string[]> {
  return Promise.all(sources.map((source) => readFile(source, 'utf8')));
}
