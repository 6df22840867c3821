import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { execa, type Options } from 'execa';
import { PACKAGE_ROOT } from '../src/toolchain/harness.js';

export interface Cost {
  seconds: number;
  /** The largest sum of resident memory over the process and its descendants. */
  megabytes: number;
}

export const VITEST = join(PACKAGE_ROOT, 'node_modules/vitest/vitest.mjs');

const SAMPLE_EVERY_MS = 200;

/** Runs a command, which must succeed. */
export async function measure(file: string, args: string[], options: Options = {}): Promise<Cost> {
  const start = performance.now();
  const child = execa(file, args, options);
  let seconds: number | undefined;
  const stop = (): void => void (seconds = (performance.now() - start) / 1000);
  child.then(stop, stop);
  let kibibytes = 0;
  while (seconds === undefined) {
    kibibytes = Math.max(kibibytes, await residentKibibytes(child.pid ?? -1));
    await setTimeout(SAMPLE_EVERY_MS);
  }
  await child;
  return { seconds, megabytes: (kibibytes * 1024) / 1e6 };
}

export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] ?? NaN;
}

export async function residentKibibytes(root: number): Promise<number> {
  const { stdout } = await execa('ps', ['-A', '-o', 'pid=,ppid=,rss='], { lines: true });
  const processes = stdout.map((line) => line.trim().split(/\s+/).map(Number));
  const total = (pid: number): number =>
    processes.reduce(
      (sum, [id = 0, parent, rss = 0]) => sum + (id === pid ? rss : parent === pid ? total(id) : 0),
      0,
    );
  return total(root);
}
