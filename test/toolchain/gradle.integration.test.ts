import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { execa } from 'execa';
import { beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { sha256OfFile } from '../../src/toolchain/cache.js';
import { PACKAGE_ROOT } from '../../src/toolchain/harness.js';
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
  vi.stubEnv('DPC_CACHE', folderWith());
  expect(await sha256OfFile(await fetchArtifact(APKSIG))).toBe(APKSIG.sha256);
});

test('the wrapper runs a distribution only if it has the pinned digest, and fetches it once', async () => {
  const cwd = folderWith({ 'gradle-0/bin/gradle': '#!/bin/sh\nprintf "[%s]" "$@"\nexit 3\n' });
  await execa('jar', ['cfM', 'gradle.zip', 'gradle-0'], { cwd });
  const zip = join(cwd, 'gradle.zip');
  const run = (digest) => {
    const pinned = `distributionUrl=${pathToFileURL(zip)}\ndistributionSha256Sum=${digest}\n`;
    writeFileSync(join(cwd, 'pinned'), pinned);
    const wrapper = join(PACKAGE_ROOT, 'android-harness/gradle/wrapper/Wrapper.java');
    return execa('java', [wrapper, 'pinned', 'a b', 'c'], {
      cwd,
      env: { GRADLE_USER_HOME: cwd },
      reject: false,
    });
  };
  const digest = await sha256OfFile(zip);
  expect(await run('0'.repeat(64))).toMatchObject({
    exitCode: 1,
    stdout: '',
    stderr: expect.stringContaining('not the pinned'),
  });
  expect(await run(digest)).toMatchObject({ exitCode: 3, stdout: '[a b][c]' });
  rmSync(zip);
  expect(await run(digest)).toMatchObject({ exitCode: 3, stdout: '[a b][c]' });
});
