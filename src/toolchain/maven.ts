import { copyFile, mkdir, readdir, rename, rm, writeFile } from 'node:fs/promises';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { execa } from 'execa';
import { Builder } from 'xml2js';
import { DpcError } from '../common/errors.js';
import { cached, sha256OfFile } from './cache.js';
import { copyWithGradle } from './copy-with-gradle.js';
import { JVM_ENV } from './jdk.js';
import { showProgress } from './progress.js';

export interface Artifact {
  /** `group:artifact:version`, with `:aar` or `:jar:classifier` after it if need be. */
  coordinates: string;
  sha256: string;
}

/** Android's build tools are on Google's repository; a mirror in the user's settings wins. */
const REPOSITORIES = [
  { id: 'central', url: 'https://repo.maven.apache.org/maven2' },
  { id: 'google', url: 'https://dl.google.com/dl/android/maven2' },
];
const COPY_GOAL = 'org.apache.maven.plugins:maven-dependency-plugin:3.6.1:copy';
const CAUSE_LINES = 4;
const PROGRESS_INTERVAL_MS = 2000;

/** The path of a jar in the cache. The user's Maven or Gradle fetches it, so their mirrors work. */
export async function fetchArtifact(artifact: Artifact): Promise<string> {
  const [, name, version] = artifact.coordinates.split(':');
  const file = `${name}-${version}.jar`;
  const folder = await cached(`jars/${name}-${artifact.sha256.slice(0, 20)}`, async (draft) => {
    const local = localPathOf(artifact);
    if ((await sha256OfFile(local).catch(() => undefined)) === artifact.sha256) {
      return copyFile(local, join(draft, file));
    }
    const work = join(draft, 'work');
    let jar = await copyWithMaven(artifact, work, false);
    if ((await sha256OfFile(jar)) !== artifact.sha256) {
      showProgress(`the local copy of ${file} is damaged; fetching it again`);
      jar = await copyWithMaven(artifact, work, true);
      await verify(artifact, jar);
    }
    await rename(jar, join(draft, file));
    await rm(work, { recursive: true });
  });
  return join(folder, file);
}

/** Where Maven keeps it by default. To copy it from there, Maven itself would need a plugin. */
function localPathOf({ coordinates }: Artifact): string {
  const [group = '', name = '', version = '', type = 'jar', classifier] = coordinates.split(':');
  const file = `${[name, version, classifier].filter(Boolean).join('-')}.${type}`;
  return join(
    process.env.HOME || homedir(),
    '.m2/repository',
    ...group.split('.'),
    name,
    version,
    file,
  );
}

async function copyWithMaven(artifact: Artifact, work: string, afresh: boolean): Promise<string> {
  const flags = afresh ? [`-Dmaven.repo.local=${join(work, 'repository')}`] : [];
  const output = join(work, 'output');
  await rm(output, { recursive: true, force: true });
  await mkdir(output, { recursive: true });
  const pom = join(work, 'pom.xml');
  await writeFile(pom, emptyProject());
  const copy = [COPY_GOAL, `-Dartifact=${artifact.coordinates}`, `-DoutputDirectory=${output}`];
  // Without -U, Maven remembers a failure for a day. It runs in the user's folder, from which a
  // relative path in MAVEN_ARGS or .mvn/maven.config is meant.
  const maven = execa('mvn', ['-U', '-f', pom, ...copy, ...flags], {
    reject: false,
    stdin: 'ignore',
    all: true,
    env: JVM_ENV,
  });
  maven.once('spawn', () => showProgress(`fetching ${artifact.coordinates} with Maven`));
  maven.stdout.on('data', progressPrinter());
  const result = await maven;
  if (result.code === 'ENOENT') return copyWithGradle(artifact.coordinates, work, afresh);
  const [jar] = await readdir(output);
  if (result.failed || !jar) {
    throw new DpcError(
      'DOWNLOAD_FAILED',
      `Maven could not fetch ${artifact.coordinates}: ${causeIn(result.all)}\n` +
        "Check the network, and the mirror or proxy in Maven's settings.xml. A mirror has to carry " +
        `both ${REPOSITORIES.map(({ id, url }) => `"${id}" (${url})`).join(' and ')}.`,
    );
  }
  return join(output, jar);
}

/** Some releases give the cause on the line after the first. Advice follows an empty one. */
function causeIn(output: string): string {
  const text = stripVTControlCharacters(output);
  const errors = [...text.matchAll(/^\[ERROR\] *(.*)/gm)].map(([, line = '']) => line.trim());
  const end = errors.indexOf('', 1);
  return (
    errors.slice(0, end < 0 ? CAUSE_LINES : Math.min(end, CAUSE_LINES)).join('\n') || text.trim()
  );
}

function emptyProject(): string {
  return new Builder().buildObject({
    project: {
      modelVersion: '4.0.0',
      groupId: 'dpc',
      artifactId: 'fetch',
      version: '1',
      repositories: { repository: REPOSITORIES },
    },
  });
}

/** Maven redraws "Progress (1): 12/171 MB" many times a second; a log wants a line now and then. */
function progressPrinter(): (chunk: Buffer) => void {
  let shownAt = 0;
  return (chunk) => {
    const amount = /Progress \(\d+\): .*?([\d.]+\/[\d.]+ MB)/.exec(chunk.toString())?.[1];
    if (!amount || Date.now() - shownAt < PROGRESS_INTERVAL_MS) return;
    shownAt = Date.now();
    showProgress(`  ${amount}`);
  };
}

async function verify({ coordinates, sha256 }: Artifact, jar: string): Promise<void> {
  const actual = await sha256OfFile(jar);
  if (actual === sha256) return;
  throw new DpcError(
    'DIGEST_MISMATCH',
    `${coordinates} has the SHA-256 ${actual}, not the pinned ${sha256}. ` +
      "Check the mirror in Maven's settings.xml, or in Gradle's init scripts.",
  );
}
