import { readdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { DpcError } from '../common/errors.js';
import { causeOf, runGradle } from './gradle.js';
import { showProgress } from './progress.js';

const PROJECT = `
repositories {
  mavenCentral()
  google()
}
configurations { wanted }
dependencies { wanted property('artifact') }
tasks.register('fetch', Sync) {
  from configurations.wanted
  into 'output'
}
`;

/** Fetches one jar, by Maven's coordinates, into `output` in the work folder. */
export async function copyWithGradle(
  coordinates: string,
  work: string,
  afresh: boolean,
): Promise<string> {
  const [group, name, version, type = 'jar', classifier] = coordinates.split(':');
  const artifact = `${[group, name, version, classifier].filter(Boolean).join(':')}@${type}`;
  await writeFile(join(work, 'settings.gradle'), '');
  await writeFile(join(work, 'build.gradle'), PROJECT);
  showProgress(`fetching ${coordinates} with Gradle, as Maven is not on the PATH`);
  const flags = ['--no-daemon', ...(afresh ? ['--refresh-dependencies'] : [])];
  const run = await runGradle(work, [...flags, `-Partifact=${artifact}`, 'fetch']);
  const [jar] = run.failed ? [] : await readdir(join(work, 'output'));
  if (jar) return join(work, 'output', jar);
  throw new DpcError(
    'DOWNLOAD_FAILED',
    `Gradle could not fetch ${coordinates}: ${causeOf(run)}\n` +
      "Check the network and Gradle's mirror or proxy, or install Maven and put mvn on the PATH.",
  );
}
