import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { runtimeCompilation } from '../src/targets/host/runtime.js';
import { harnessSources } from '../src/toolchain/harness.js';
import { compileJava } from '../src/toolchain/jdk.js';

// `classfile` only complains of the annotation classes that android-all leaves out.
const STRICT = ['-Xlint:all,-classfile', '-Werror'];

const output = await mkdtemp(join(tmpdir(), 'dpc-lint-'));
const host = await runtimeCompilation(output, STRICT);
// Devices run these too.
const probeApi = {
  ...host,
  sources: [...(await harnessSources('probe-api')), ...(await harnessSources('script'))],
  flags: [...STRICT, '--release', '11'],
};
// The Gradle project's own modules get the same flags from `-Pdpc.lint`, in their tests.
for (const job of [host, probeApi]) {
  const complaints = await compileJava(job);
  if (!complaints) continue;
  console.error(complaints);
  process.exitCode = 1;
}
await rm(output, { recursive: true });
