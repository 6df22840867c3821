import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { titleOf } from '../src/sweep/findings.js';
import type { Sweep } from '../src/sweep/sweep.js';
import { PACKAGE_ROOT } from '../src/toolchain/harness.js';
import { measure } from './measure.js';

const LEVELS = (process.env.DPC_BENCH_LEVELS ?? '33').split(',');
const RUNS = Number(process.env.DPC_BENCH_RUNS ?? 2);

/** A whole stock release, as a user sweeps it, and whether every run finds the same. */
export async function run(): Promise<void> {
  const cwd = await mkdtemp(join(tmpdir(), 'dpc-bench-'));
  const file = join(cwd, 'sweep.json');
  try {
    for (const level of LEVELS) {
      const outcomes = new Set<string>();
      for (let done = 0; done < RUNS; done++) {
        const { seconds, jvmMegabytes } = await measure(
          process.execPath,
          [join(PACKAGE_ROOT, 'dist/cli/main.js'), 'sweep', '--json'],
          { cwd, env: { DPC_TARGET: `host:${level}` }, stdout: { file }, stderr: 'inherit' },
        );
        const { observers, services, findings } = JSON.parse(await readFile(file, 'utf8')) as Sweep;
        const total = (key: 'methods' | 'called' | 'answered'): number =>
          services.reduce((sum, service) => sum + service[key], 0);
        outcomes.add(findings.map((one) => `${titleOf(one)} ${one.observers.join()}`).join());
        console.log(
          `API ${level}: ${(seconds / observers.length).toFixed(0)} s an observer (budget 90), ` +
            `${jvmMegabytes.toFixed(0)} MB a JVM (budget 1000); of ${total('methods')} methods, ` +
            `${total('called')} called and ${total('answered')} answered; ${findings.length} findings`,
        );
      }
      console.log(`API ${level}: ${outcomes.size} set(s) of findings in ${RUNS} runs (budget 1)`);
    }
  } finally {
    await rm(cwd, { recursive: true, force: true });
  }
}
