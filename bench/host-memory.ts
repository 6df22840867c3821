import { createHostTarget } from '../src/targets/host/host-target.js';
import { mixedTrial } from './host-trials.js';
import { residentMemory } from './measure.js';

const LEVEL = 36;
const CASES = Number(process.env.DPC_BENCH_CASES ?? 2000);
const CASES_A_LINE = Math.ceil(CASES / 10);
const TRIALS_A_CASE = 2;

/** Node and its JVM together, through many replacements of the JVM. */
export async function run(): Promise<void> {
  const target = createHostTarget({});
  try {
    const [rig] = await target.rigsFor(LEVEL);
    const lease = await rig!.lease();
    let [total, jvm] = [0, 0];
    let start = performance.now();
    for (let done = 1; done <= CASES; done++) {
      for (let part = 0; part < TRIALS_A_CASE; part++) {
        const { outcome } = await lease.runTrial(
          await mixedTrial(LEVEL, done * TRIALS_A_CASE + part),
        );
        if (outcome.kind !== 'observed') throw new Error(outcome.reason);
      }
      const { megabytes, jvmMegabytes } = await residentMemory(process.pid);
      [total, jvm] = [Math.max(total, megabytes), Math.max(jvm, jvmMegabytes)];
      if (done % CASES_A_LINE > 0) continue;
      const seconds = (performance.now() - start) / 1000 / CASES_A_LINE / TRIALS_A_CASE;
      console.log(
        `up to case ${done}: at most ${total.toFixed(0)} MB, and ${jvm.toFixed(0)} for the JVM ` +
          `(budget 1000); ${seconds.toFixed(2)} s a trial, with boots`,
      );
      [total, jvm, start] = [0, 0, performance.now()];
    }
  } finally {
    await target.close();
  }
}
