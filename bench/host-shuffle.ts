import type { CaseResult } from '../src/model/result/results.js';
import { runSuites } from './host-suites.js';

const RUNS = Number(process.env.DPC_BENCH_RUNS ?? 10);

/** Runs the suites with their files and cases shuffled, and fails if any verdict differs. */
export async function run(): Promise<void> {
  const runs: Map<string, CaseResult>[] = [];
  for (let seed = 1; seed <= RUNS; seed++) {
    const { cases, seconds } = await runSuites(['--sequence.shuffle', `--sequence.seed=${seed}`]);
    runs.push(new Map(cases.map((one) => [`${one.spec} > ${one.name}`, one])));
    console.log(`seed ${seed}: ${cases.length} cases in ${seconds.toFixed(0)} s`);
  }
  const names = [...new Set(runs.flatMap((results) => [...results.keys()]))];
  const unsteady = names.filter(
    (name) => new Set(runs.map((results) => results.get(name)?.verdict)).size > 1,
  );
  for (const name of unsteady) {
    console.log(name);
    runs.forEach((results, index) => {
      const { verdict = 'missing', reason = '' } = results.get(name) ?? {};
      console.log(`  seed ${index + 1}: ${verdict}: ${reason}`);
    });
  }
  const steady = names.length - unsteady.length;
  console.log(`${steady} of ${names.length} cases had one verdict in all ${RUNS} runs`);
  if (unsteady.length > 0) process.exitCode = 1;
}
