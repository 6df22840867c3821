import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { groupBy } from '../src/common/group-by.js';
import { titleOf } from '../src/sweep/findings.js';
import type { Sweep } from '../src/sweep/sweep.js';
import { PACKAGE_ROOT } from '../src/toolchain/harness.js';
import { measure } from './measure.js';

const LEVELS = (process.env.DPC_BENCH_LEVELS ?? '33').split(',');
const RUNS = Number(process.env.DPC_BENCH_RUNS ?? 2);
/** Permissions, for one observer in place of the four. */
const GRANT = process.env.DPC_BENCH_GRANT?.split(',');

/** A whole stock release, as a user sweeps it, and whether every run finds the same. */
export async function run(): Promise<void> {
  const cwd = await mkdtemp(join(tmpdir(), 'dpc-bench-'));
  const file = join(cwd, 'sweep.json');
  try {
    for (const level of LEVELS) {
      const seen: string[] = [];
      for (let done = 0; done < RUNS; done++) {
        const { seconds, jvmMegabytes } = await measure(
          process.execPath,
          [
            join(PACKAGE_ROOT, 'dist/cli/main.js'),
            'sweep',
            '--json',
            ...(GRANT ? ['--grant', ...GRANT] : []),
          ],
          { cwd, env: { DPC_TARGET: `host:${level}` }, stdout: { file }, stderr: 'inherit' },
        );
        const { observers, services, findings } = JSON.parse(await readFile(file, 'utf8')) as Sweep;
        const total = (key: 'methods' | 'called' | 'answered'): number =>
          services.reduce((sum, service) => sum + service[key], 0);
        seen.push(
          ...findings.map((one) => `${titleOf(one)}, as an app ${one.observers.join('; ')}`),
        );
        console.log(
          `API ${level}: ${seconds.toFixed(0)} s, ${(seconds / observers.length).toFixed(0)} s an observer (budget 90), ` +
            `${jvmMegabytes.toFixed(0)} MB a JVM (budget 1000); of ${total('methods')} methods, ` +
            `${total('called')} called and ${total('answered')} answered; ${findings.length} findings`,
        );
      }
      const unsteady = [...groupBy(seen, (finding) => finding)].filter(
        ([, all]) => all.length < RUNS,
      );
      console.log(
        `API ${level}: ${unsteady.length} findings are not in all ${RUNS} runs (budget 0)`,
      );
      for (const [finding, all] of unsteady) console.log(`  in ${all.length}: ${finding}`);
    }
  } finally {
    await rm(cwd, { recursive: true, force: true });
  }
}
