import { mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { glob } from 'tinyglobby';
import { findAndroidSdk } from '../../toolchain/android-sdk.js';
import { cacheKey, cacheRoot, cached } from '../../toolchain/cache.js';
import { runGradle, type GradleRun } from '../../toolchain/gradle.js';
import { PACKAGE_ROOT } from '../../toolchain/harness.js';
import { withLock } from '../../toolchain/lock.js';

const HARNESS = join(PACKAGE_ROOT, 'android-harness');
const PROJECT_FILES = [
  '{settings.gradle,build.gradle,gradle.properties,gradlew,gradlew.bat}',
  'gradle/wrapper/*',
  '{buildSrc,probe-api,script,probe,bystander,driver}/{build.gradle,src/**}',
];

/** Text by path. */
export type Files = Record<string, string>;

export interface Project {
  folder: string;
  /** Replaces the project's `generated` folder with these files, and runs Gradle. */
  build(generated: Files, args: string[]): Promise<GradleRun>;
}

/** Changes with any file of the Gradle project. */
export async function harnessKey(): Promise<string> {
  return cacheKey(
    ...Object.entries(await readProject()).flatMap(([path, bytes]) => [
      path,
      bytes.toString('base64'),
    ]),
  );
}

/**
 * Gives sole use of a copy of the Gradle project, in the cache: Gradle writes into a project's
 * folder, and this package's may be read-only. The copy lasts, so later builds are incremental.
 */
export async function withProject<T>(work: (project: Project) => Promise<T>): Promise<T> {
  const env = { ANDROID_HOME: findAndroidSdk() };
  const folder = await cached(`harness/project-${await harnessKey()}`, async (draft) =>
    writeFiles(draft, await readProject()),
  );
  const keys = `-Pdpc.keys=${join(cacheRoot(), 'harness/keys')}`;
  const build: Project['build'] = async (generated, args) => {
    await rm(join(folder, 'generated'), { recursive: true, force: true });
    await writeFiles(join(folder, 'generated'), generated);
    return runGradle(folder, [keys, ...args], { ...env, ANDROID_SDK_ROOT: env.ANDROID_HOME });
  };
  return withLock(join(folder, 'settings.gradle'), () => work({ folder, build }));
}

async function readProject(): Promise<Record<string, Buffer>> {
  const paths = (await glob(PROJECT_FILES, { cwd: HARNESS })).sort();
  const read = async (path: string): Promise<[string, Buffer]> => [
    path,
    await readFile(join(HARNESS, path)),
  ];
  return Object.fromEntries(await Promise.all(paths.map(read)));
}

async function writeFiles(folder: string, files: Record<string, string | Buffer>): Promise<void> {
  for (const [path, content] of Object.entries(files)) {
    await mkdir(dirname(join(folder, path)), { recursive: true });
    await writeFile(join(folder, path), content, { mode: path === 'gradlew' ? 0o755 : 0o644 });
  }
}
