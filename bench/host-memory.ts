import { createHostTarget } from '../src/targets/host/host-target.js';
import { mixedTrial } from './host-trials.js';
import { residentKibibytes } from './measure.js';

const LEVEL = 36;
const CASES = 2000;
const CASES_A_LINE = 200;
const TRIALS_A_CASE = 2;

/** Node and its JVM together, through many replacements of the JVM. */
export async function run(): Promise<void> {
  const target = createHostTarget({});
  try {
    const [rig] = await target.rigsFor(LEVEL);
    const lease = await rig!.lease();
    let kibibytes = 0;
    for (let done = 1; done <= CASES; done++) {
      for (let part = 0; part < TRIALS_A_CASE; part++) {
        const outcome = await lease.run(await mixedTrial(LEVEL, done * TRIALS_A_CASE + part));
        if (outcome.kind !== 'observed') throw new Error(outcome.reason);
      }
      kibibytes = Math.max(kibibytes, await residentKibibytes(process.pid));
      if (done % CASES_A_LINE > 0) continue;
      console.log(`up to case ${done}: at most ${((kibibytes * 1024) / 1e6).toFixed(0)} MB`);
      kibibytes = 0;
    }
  } finally {
    await target.close();
  }
}
