import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { execa, type Options } from 'execa';
import { PACKAGE_ROOT } from '../src/toolchain/harness.js';

export interface Cost {
  seconds: number;
  /** The largest sum of resident memory over the process and its descendants. */
  megabytes: number;
  /** The most that any one JVM among them had. */
  jvmMegabytes: number;
}

export const VITEST = join(PACKAGE_ROOT, 'node_modules/vitest/vitest.mjs');

const SAMPLE_EVERY_MS = 200;

/** Runs a command, which must succeed unless `reject` is false. */
export async function measure(file: string, args: string[], options: Options = {}): Promise<Cost> {
  const start = performance.now();
  const child = execa(file, args, options);
  let seconds: number | undefined;
  const stop = (): void => void (seconds = (performance.now() - start) / 1000);
  child.then(stop, stop);
  let [megabytes, jvmMegabytes] = [0, 0];
  while (seconds === undefined) {
    const now = await residentMemory(child.pid ?? -1);
    megabytes = Math.max(megabytes, now.megabytes);
    jvmMegabytes = Math.max(jvmMegabytes, now.jvmMegabytes);
    await setTimeout(SAMPLE_EVERY_MS);
  }
  await child;
  return { seconds, megabytes, jvmMegabytes };
}

export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] ?? NaN;
}

export async function residentMemory(root: number): Promise<Omit<Cost, 'seconds'>> {
  const { stdout } = await execa('ps', ['-A', '-o', 'pid=,ppid=,rss=,comm='], { lines: true });
  const processes = stdout.map((line) => {
    const [pid, parent, kibibytes, command = ''] = line.trim().split(/\s+/);
    const megabytes = (Number(kibibytes) * 1024) / 1e6;
    return { pid: Number(pid), parent: Number(parent), megabytes, command };
  });
  const family = processes.filter(({ pid }) => pid === root);
  for (const { pid } of family) family.push(...processes.filter(({ parent }) => parent === pid));
  const jvms = family.filter(({ command }) => command.endsWith('java'));
  return {
    megabytes: family.reduce((sum, { megabytes }) => sum + megabytes, 0),
    jvmMegabytes: Math.max(0, ...jvms.map(({ megabytes }) => megabytes)),
  };
}
