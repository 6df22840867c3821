import { hostReleases } from '../src/targets/host/host-build.js';
import type { Jvm } from '../src/targets/host/jvm.js';
import { requestFor } from '../src/targets/host/protocol.js';
import { mixedTrial, startStock, usageOf } from './host-trials.js';

const TRIALS = 24;

/** The boot and a trial on each level, or on those in DPC_BENCH_LEVELS, such as "30,33". */
export async function run(): Promise<void> {
  const asked = process.env.DPC_BENCH_LEVELS?.split(',').map(Number);
  for (const level of asked ?? hostReleases().map(({ apiLevel }) => apiLevel)) {
    const warming = await startStock(level);
    await runTrials(warming, level, 1).finally(() => warming.stop());
    const start = performance.now();
    const jvm = await startStock(level);
    const bootSeconds = (performance.now() - start) / 1000;
    await measureTrials(jvm, level, bootSeconds).finally(() => jvm.stop());
  }
}

async function measureTrials(jvm: Jvm, level: number, bootSeconds: number): Promise<void> {
  const booted = await usageOf(jvm.pid);
  const start = performance.now();
  await runTrials(jvm, level, TRIALS);
  const seconds = (performance.now() - start) / 1000 / TRIALS;
  const { cpuSeconds, peakMegabytes } = await usageOf(jvm.pid);
  console.log(
    `API ${level}  boot ${bootSeconds.toFixed(1)} s (CPU ${booted.cpuSeconds.toFixed(1)})  ` +
      `trial ${seconds.toFixed(2)} s (budget 0.3; CPU ${((cpuSeconds - booted.cpuSeconds) / TRIALS).toFixed(2)})  ` +
      `${peakMegabytes.toFixed(0)} MB (budget 1000)`,
  );
}

/** A trial's time includes clearing it away. */
async function runTrials(jvm: Jvm, level: number, count: number): Promise<void> {
  for (let index = 0; index < count; index++) {
    const { faults } = await jvm.run(requestFor(await mixedTrial(level, index)));
    if (faults.length > 0 || !(await jvm.isReady()))
      throw new Error(`A trial broke: ${faults.join()}`);
  }
}
