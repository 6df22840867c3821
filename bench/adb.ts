import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { execa } from 'execa';
import { readResults } from '../src/files/results-file.js';
import type { Results } from '../src/model/result/results.js';
import { PACKAGE_ROOT } from '../src/toolchain/harness.js';
import { startAdbServer } from '../test/support/stand-in/adb-server.js';
import { driveOnHost } from '../test/support/stand-in/host-driver.js';
import { StandIn } from '../test/support/stand-in/stand-in.js';

const VITEST = join(PACKAGE_ROOT, 'node_modules/vitest/vitest.mjs');
const SUITE = 'dpc-specs/android13';

/** What a suite asks of adb and of Gradle, on a stand-in device. It needs both, and an SDK. */
export async function run(): Promise<void> {
  const reports = await mkdtemp(join(tmpdir(), 'dpc-bench-'));
  const server = await startAdbServer();
  const device = await StandIn.start({ apiLevel: 33 });
  const stopHost = driveOnHost(device, PACKAGE_ROOT);
  const env = { DPC_TARGET: 'adb', DPC_ADB_SERVERS: server.address, DPC_REPORTS: reports };
  try {
    await server.connect(device.address);
    for (const round of ['first run', 'second run']) {
      const options = { cwd: PACKAGE_ROOT, env, reject: false };
      const { stderr } = await execa(process.execPath, [VITEST, 'run', SUITE], options);
      const builds = stderr.match(/for a device with Gradle/g)?.length ?? 0;
      const calls = describeCalls(device.calls.splice(0), await readResults(reports));
      console.log(`${round.padEnd(12)}${builds} Gradle runs; ${calls}`);
    }
  } finally {
    device.stop();
    await Promise.all([stopHost(), server.stop(), rm(reports, { recursive: true })]);
  }
}

function describeCalls(calls: string[], { cases }: Results): string {
  const isCase = (call: string): boolean => call.includes("'dpc.specs.");
  const ran = calls.filter(isCase).length;
  const errors = cases.filter(({ verdict }) => verdict === 'error').length;
  const during = calls.findLastIndex(isCase) - calls.findIndex(isCase) + 1;
  return (
    `${ran} cases on the device, ${errors} errors; ${(during / ran).toFixed(2)} adb calls a case, ` +
    `and ${calls.length - during} before and after`
  );
}
