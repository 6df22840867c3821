import { ReportersMap, type TestModule, type Vitest } from 'vitest/node';
import type { Invocation } from '../model/results.js';

/** What a shard tells the merge. A blob report has room for it only on its test modules. */
interface ShardStamp {
  index: number;
  count: number;
  voiding: string[];
  gaps: string[];
  invocation?: Invocation;
}

declare module 'vitest' {
  interface TaskMeta {
    dpcShard?: ShardStamp;
  }
}

export type RunFaults = Pick<ShardStamp, 'voiding' | 'gaps' | 'invocation'>;

/**
 * Has the blob reporter, if the run has one, wait for the run's faults and keep them. Vitest calls
 * all reporters at once, so one of our own could not get there first. Gives whether there is one.
 */
export function stampBlob(
  vitest: Vitest,
  faultsOfRun: (reason: string) => Promise<RunFaults>,
): boolean {
  const { reporters, shard } = vitest.config;
  const at = reporters.findIndex((entry) => Array.isArray(entry) && entry[0] === 'blob');
  const entry = reporters[at];
  if (!Array.isArray(entry)) return false;
  const blob = new ReportersMap.blob(entry[1] as { outputFile?: string });
  const write = blob.onTestRunEnd.bind(blob);
  blob.onTestRunEnd = async (modules, errors, reason?: string) => {
    const stamp = { index: 1, count: 1, ...shard, ...(await faultsOfRun(reason ?? '')) };
    for (const module of modules) module.meta().dpcShard = stamp;
    await write(modules, errors);
  };
  reporters[at] = blob;
  return true;
}

/** The faults of the shards that a merge has read, and of the set of them. */
export function faultsOfMerge(modules: readonly TestModule[]): RunFaults {
  const stamps = modules.flatMap((module) => module.meta().dpcShard ?? []);
  const counts = [...new Set(stamps.map(({ count }) => count))];
  const [count = 0] = counts;
  const missing = Array.from({ length: count }, (_, index) => index + 1)
    .filter((index) => !stamps.some((stamp) => stamp.index === index))
    .map((index) => `shard ${index}/${count} is missing`);
  const mixed = `its blobs are of runs in ${counts.join(' and ')} shards, so delete the old ones`;
  return {
    // The cases ran with the shards' settings, and not with the merge's.
    invocation: stamps[0]?.invocation,
    voiding: [...new Set(stamps.flatMap(({ voiding }) => voiding))],
    gaps: [
      ...(counts.length > 1 ? [mixed] : missing),
      ...new Set(stamps.flatMap(({ gaps }) => gaps)),
    ],
  };
}
