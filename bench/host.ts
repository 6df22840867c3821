import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { hostReleases } from '../src/targets/host/host-build.js';
import type { Jvm } from '../src/targets/host/jvm.js';
import { requestFor } from '../src/targets/host/protocol.js';
import { PACKAGE_ROOT } from '../src/toolchain/harness.js';
import { mixedTrial, startStock, usageOf } from './host-trials.js';

const TRIALS = 24;
const PROFILED_LEVEL = 33;
const PROOF_OF_CONCEPT = join(PACKAGE_ROOT, '../shared/prototype/run.sh');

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
    if (level === PROFILED_LEVEL) await profileBoot(jvm, bootSeconds);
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

async function profileBoot({ milestones }: Jvm, bootSeconds: number): Promise<void> {
  const before = bootSeconds - milestones.at(-1)!.ms / 1000;
  for (const { name, ms } of milestones)
    console.log(`  ${(before + ms / 1000).toFixed(2)} s ${name}`);
  if (!existsSync(PROOF_OF_CONCEPT)) {
    return console.log('  Not compared: the earlier proof of concept is not in ../shared.');
  }
  // It marks its stages as "# 6.80 s system ready", from the start of its JVM.
  const { stdout } = await execa(PROOF_OF_CONCEPT, [`${PROFILED_LEVEL}`], {
    env: { BASIC: 'true' },
    lines: true,
    reject: false,
  });
  console.log('  The earlier proof of concept:');
  for (const line of stdout) if (line.startsWith('# ')) console.log(`  ${line.slice(2)}`);
}
