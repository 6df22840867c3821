import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { execa } from 'execa';
import { beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { withProject } from '../../src/targets/harness/project.js';
import { sha256OfFile } from '../../src/toolchain/cache.js';
import { fetchArtifact } from '../../src/toolchain/maven.js';
import { folderWith } from '../support/files.js';
import { WITHOUT_GRADLE } from '../targets/harness/support.js';

const APKSIG = {
  coordinates: 'com.android.tools.build:apksig:8.13.0',
  sha256: 'c070ed1394629d74641aa0906f60b2ffa1ee77e6366a1f93437f59717b1aeb89',
};

beforeEach(({ skip }) => skip(Boolean(WITHOUT_GRADLE), WITHOUT_GRADLE));

test('without Maven, Gradle fetches a jar', async () => {
  const bin = folderWith();
  for (const tool of ['gradle', 'java', 'javac', 'sed', 'xargs', 'tr', 'uname', 'ls', 'dirname']) {
    const { stdout: real } = await execa('which', [tool]);
    writeFileSync(join(bin, tool), `#!/bin/sh\nexec "${real}" "$@"\n`, { mode: 0o755 });
  }
  onTestFinished(() => vi.unstubAllEnvs());
  vi.stubEnv('PATH', bin);
  // Maven's repository would have the jar.
  vi.stubEnv('HOME', folderWith());
  vi.stubEnv('DPC_CACHE', folderWith());
  expect(await sha256OfFile(await fetchArtifact(APKSIG))).toBe(APKSIG.sha256);
});

test("the project's copy has a wrapper that runs a distribution only if it has the pinned digest", async () => {
  const cwd = folderWith({ 'gradle-0/lib/note': '' });
  await execa('jar', ['cfM', 'gradle.zip', 'gradle-0'], { cwd });
  await withProject(async ({ folder }) => {
    for (const name of ['gradlew', 'gradle'])
      cpSync(join(folder, name), join(cwd, name), { recursive: true });
  });
  const properties = join(cwd, 'gradle/wrapper/gradle-wrapper.properties');
  const local = `distributionUrl=${pathToFileURL(join(cwd, 'gradle.zip'))}`;
  writeFileSync(
    properties,
    readFileSync(properties, 'utf8').replace(/^distributionUrl=.*/m, local),
  );
  const options = { cwd, env: { GRADLE_USER_HOME: cwd }, reject: false };
  expect(await execa('./gradlew', ['--version'], options)).toMatchObject({
    exitCode: 1,
    stderr: expect.stringContaining('Verification of Gradle distribution failed'),
  });
});
