import { createHash } from 'node:crypto';
import { chmodSync, readFileSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { fetchArtifact } from '../../src/toolchain/maven.js';
import { folderWith } from '../support/files.js';

const ARTIFACT = {
  coordinates: 'a:b:1',
  sha256: createHash('sha256').update('whole').digest('hex'),
};

/** A stand-in for mvn. It copies `local`, or `remote` when it is given a repository of its own. */
function mavenWith(local, remote) {
  const folder = folderWith({
    mvn: `#!/bin/sh
content=${local}
for word; do case $word in
  -DoutputDirectory=*) output=\${word#*=};;
  -Dmaven.repo.local=*) content=${remote};;
esac; done
[ $content = offline ] && printf '[\\033[31mERROR\\033[m] %s\\n' Unresolved: 'Unknown host' '' Advice && exit 1
[ $content = asked ] && echo "[ERROR] $(pwd -P) $*" && exit 1
echo 'Progress (1): 12/171 MB'
printf $content > "$output/b-1.jar"
`,
  });
  chmodSync(join(folder, 'mvn'), 0o755);
  vi.stubEnv('PATH', folder + delimiter + process.env.PATH);
}

function freshCache() {
  vi.stubEnv('DPC_CACHE', folderWith());
  const written = vi.spyOn(process.stderr, 'write').mockReturnValue(true);
  return () => written.mock.calls.join('');
}

afterEach(() => {
  vi.unstubAllEnvs();
  vi.restoreAllMocks();
});

test('a download shows progress, and is not needed again', async () => {
  const progress = freshCache();
  mavenWith('whole');
  const jar = await fetchArtifact(ARTIFACT);
  expect(progress()).toContain('12/171 MB');
  mavenWith('offline');
  expect(await fetchArtifact(ARTIFACT)).toBe(jar);
});

test("a damaged copy in Maven's repository is fetched again", async () => {
  freshCache();
  mavenWith('who', 'whole');
  expect(readFileSync(await fetchArtifact(ARTIFACT), 'utf8')).toBe('whole');
});

test.each([
  ['whole', 'offline'],
  ['who', 'whole'],
])("a jar that is %j in Maven's own folder is had with Maven %s", async (content, maven) => {
  freshCache();
  vi.stubEnv('HOME', folderWith({ '.m2/repository/a/b/1/b-1.jar': content }));
  mavenWith(maven);
  expect(readFileSync(await fetchArtifact(ARTIFACT), 'utf8')).toBe('whole');
});

test.each([
  ['cut short', (jar) => writeFileSync(jar, 'who')],
  ['deleted', (jar) => rmSync(jar)],
])('a jar that is %s in the cache is fetched again', async (_, damage) => {
  freshCache();
  mavenWith('whole');
  damage(await fetchArtifact(ARTIFACT));
  expect(readFileSync(await fetchArtifact(ARTIFACT), 'utf8')).toBe('whole');
});

test('a cache that was restored with new file times works offline', async () => {
  freshCache();
  mavenWith('whole');
  const jar = await fetchArtifact(ARTIFACT);
  utimesSync(jar, 0, 0);
  mavenWith('offline');
  expect(await fetchArtifact(ARTIFACT)).toBe(jar);
});

test.each([
  ['another', /not the pinned/],
  ['offline', /a:b:1: Unresolved:\nUnknown host\nCheck .*"google" \(https/],
  ['asked', `${process.cwd()} -U -f `],
])('a repository that gives "%s" is refused', async (content, message) => {
  freshCache();
  mavenWith(content, content);
  await expect(fetchArtifact(ARTIFACT)).rejects.toThrow(message);
});
