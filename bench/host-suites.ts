import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Results } from '../src/model/results.js';
import { isJudged } from '../src/model/verdict.js';
import { PACKAGE_ROOT } from '../src/toolchain/harness.js';
import { measure, VITEST } from './measure.js';

/** All the shipped suites, each on its own release. The first run warms the cache. */
export async function run(): Promise<void> {
  const reports = await mkdtemp(join(tmpdir(), 'dpc-bench-'));
  const options = { cwd: PACKAGE_ROOT, env: { DPC_REPORTS: reports } };
  try {
    await measure(process.execPath, [VITEST, 'run', 'dpc-specs'], options);
    const { seconds, megabytes } = await measure(
      process.execPath,
      [VITEST, 'run', 'dpc-specs'],
      options,
    );
    const { cases } = JSON.parse(await readFile(join(reports, 'results.json'), 'utf8')) as Results;
    const judged = cases.filter(({ verdict }) => isJudged(verdict)).length;
    console.log(`${cases.length} cases, ${judged} judged: ${seconds.toFixed(0)} s (budget 150)`);
    console.log(`${megabytes.toFixed(0)} MB at most, for Node and two JVMs together`);
  } finally {
    await rm(reports, { recursive: true });
  }
}
