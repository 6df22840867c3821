import { mkdir, readdir, rename, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { execa } from 'execa';
import { Builder } from 'xml2js';
import { DpcError } from '../model/errors.js';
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
const PROGRESS_INTERVAL_MS = 2000;

/** The path of a jar in the cache. The user's Maven or Gradle fetches it, so their mirrors work. */
export async function fetchArtifact(artifact: Artifact): Promise<string> {
  const [, name, version] = artifact.coordinates.split(':');
  const file = `${name}-${version}.jar`;
  const folder = await cached(`jars/${name}-${artifact.sha256.slice(0, 20)}`, async (draft) => {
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

async function copyWithMaven(artifact: Artifact, work: string, afresh: boolean): Promise<string> {
  const flags = afresh ? [`-Dmaven.repo.local=${join(work, 'repository')}`] : [];
  const output = join(work, 'output');
  await rm(output, { recursive: true, force: true });
  await mkdir(output, { recursive: true });
  await writeFile(join(work, 'pom.xml'), emptyProject());
  const maven = execa(
    'mvn',
    [COPY_GOAL, `-Dartifact=${artifact.coordinates}`, `-DoutputDirectory=${output}`, ...flags],
    { cwd: work, reject: false, stdin: 'ignore', all: true, env: JVM_ENV },
  );
  maven.once('spawn', () => showProgress(`fetching ${artifact.coordinates} with Maven`));
  maven.stdout.on('data', progressPrinter());
  const result = await maven;
  if (result.code === 'ENOENT') return copyWithGradle(artifact.coordinates, work, afresh);
  const [jar] = await readdir(output);
  if (result.failed || !jar) {
    const cause = /ERROR\S* (.*)/.exec(result.all)?.[1] ?? result.all.trim();
    throw new DpcError(
      'DOWNLOAD_FAILED',
      `Maven could not fetch ${artifact.coordinates}: ${cause}\n` +
        "Check the network, and the mirror or proxy in Maven's settings.xml.",
    );
  }
  return join(output, jar);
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
