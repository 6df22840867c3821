import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { CaseResult, Results } from '../src/model/result/results.js';
import { isJudged } from '../src/model/result/verdict.js';
import { PACKAGE_ROOT } from '../src/toolchain/harness.js';
import { type Cost, measure, VITEST } from './measure.js';

/** Vitest's filters, such as "android15,android16". */
const SPECS = process.env.DPC_BENCH_SPECS?.split(',') ?? ['dpc-specs'];

/** All the shipped suites, each on its own release. The first run warms the cache. */
export async function run(): Promise<void> {
  await runSuites();
  const { cases, seconds, megabytes, jvmMegabytes } = await runSuites();
  const judged = cases.filter(({ verdict }) => isJudged(verdict)).length;
  console.log(`${cases.length} cases, ${judged} judged: ${seconds.toFixed(0)} s (budget 150)`);
  console.log(`${jvmMegabytes.toFixed(0)} MB at most for one JVM (budget 1000)`);
  console.log(`${megabytes.toFixed(0)} MB at most for Node and its JVMs together`);
}

/** A run with a failing case is said to have failed, and still measured. */
export async function runSuites(
  flags: string[] = [],
  env = {},
): Promise<Cost & { cases: CaseResult[] }> {
  const reports = await mkdtemp(join(tmpdir(), 'dpc-bench-'));
  try {
    const args = [VITEST, 'run', '--project=specs', ...SPECS, ...flags];
    const options = { cwd: PACKAGE_ROOT, env: { ...env, DPC_REPORTS: reports }, reject: false };
    const cost = await measure(process.execPath, args, options);
    const { ok, cases, faults } = JSON.parse(
      await readFile(join(reports, 'results.json'), 'utf8'),
    ) as Results;
    // No baseline accepts stock Android's findings for a build, so its verdicts are compared instead.
    if (!ok && (faults.length > 0 || !('DPC_BUILD' in env))) {
      console.log(['This run failed.', ...faults].join(' '));
      process.exitCode = 1;
    }
    return { ...cost, cases };
  } finally {
    await rm(reports, { recursive: true });
  }
}
