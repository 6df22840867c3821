import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { execa } from 'execa';
import yauzl from 'yauzl';
import { DpcError } from '../common/errors.js';
import { cacheKey, cached } from './cache.js';
import { type Artifact, fetchArtifact } from './maven.js';

const PROGRAM = 'aapt2';
const FOR_LINUX: Artifact = {
  coordinates: 'com.android.tools.build:aapt2:8.13.0-13719691:jar:linux',
  sha256: 'c1aebd96a144313da65de675cc1f59041b41a52e844228d311bb580ed830b0d9',
};

/** The command for Android's manifest compiler, which is a native program. */
export async function findAapt2(system = `${process.platform}-${process.arch}`): Promise<string> {
  if (system === 'linux-x64') return unpack();
  if (!(await execa(PROGRAM, ['version'], { reject: false })).failed) return PROGRAM;
  throw new DpcError(
    'AAPT2_MISSING',
    `vitest-dpc needs aapt2, and fetches it only for x86-64 Linux, not for ${system}. ` +
      "Install the Android SDK's build-tools, and put their folder on the PATH.",
  );
}

async function unpack(): Promise<string> {
  const folder = await cached(`host/aapt2-${cacheKey(FOR_LINUX.sha256)}`, async (draft) => {
    const zip = await yauzl.openPromise(await fetchArtifact(FOR_LINUX));
    for await (const entry of zip.eachEntry()) {
      if (entry.fileName !== PROGRAM) continue;
      const content = await buffer(await zip.openReadStreamPromise(entry));
      await writeFile(join(draft, PROGRAM), content, { mode: 0o755 });
    }
  });
  return join(folder, PROGRAM);
}
