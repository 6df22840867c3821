import { ReportersMap, type TestModule, type Vitest } from 'vitest/node';
import { firstOf } from '../common/first-of.js';
import { groupBy } from '../common/group-by.js';
import { projectPath } from '../files/project-path.js';
import { identityOf } from '../model/result/build.js';
import type { RunRecord } from '../report/conclude.js';

/** What is known of a run as a whole, once it has ended. */
export interface RunFacts extends Pick<RunRecord, 'invocation' | 'scope'> {
  voiding: string[];
  gaps: string[];
}

/** What a shard tells the merge. A blob report has room for it only on its test modules. */
export interface ShardFacts extends RunFacts {
  /** The build that its settings name, in words. */
  target?: string;
  /** The files that all shards were to share, from the project's root. Only one module has them. */
  selected?: string[];
}

interface ShardStamp extends ShardFacts {
  index: number;
  count: number;
  /** Vitest's `-t`. */
  pattern?: string;
}

declare module 'vitest' {
  interface TaskMeta {
    dpcShard?: ShardStamp;
  }
}

const MOST_SPECS_NAMED = 3;

/**
 * Has the blob reporter, if the run has one, wait for the run's facts and keep them. Vitest calls
 * all reporters at once, so one of our own could not get there first. Gives whether the run is one
 * of several shards that are to be merged.
 */
export function stampBlob(
  vitest: Vitest,
  factsOfRun: (reason: string) => Promise<ShardFacts>,
): boolean {
  const { reporters, shard, testNamePattern } = vitest.config;
  const at = reporters.findIndex((entry) => Array.isArray(entry) && entry[0] === 'blob');
  const entry = reporters[at];
  if (!Array.isArray(entry)) return false;
  const blob = new ReportersMap.blob(entry[1] as { outputFile?: string });
  const write = blob.onTestRunEnd.bind(blob);
  blob.onTestRunEnd = async (modules, errors, reason?: string) => {
    const { selected, ...facts } = await factsOfRun(reason ?? '');
    const stamp = { index: 1, count: 1, ...shard, pattern: testNamePattern?.source, ...facts };
    modules.forEach((module, index) => {
      module.meta().dpcShard = index === 0 ? { ...stamp, selected } : stamp;
    });
    await write(modules, errors);
  };
  reporters[at] = blob;
  return (shard?.count ?? 1) > 1;
}

/** The facts of the shards that a merge has read, and the faults of the set of them. */
export function factsOfMerge(
  modules: readonly TestModule[],
  root: string,
  ownTarget?: string,
): RunFacts {
  const stamps = modules.flatMap((module) => module.meta().dpcShard ?? []);
  const scopes = stamps.map(({ scope }) => scope);
  const missing = missingShards(stamps);
  return {
    // The cases ran with the shards' settings, and not with the merge's.
    invocation: stamps[0]?.invocation,
    scope: scopes.includes('named') ? 'named' : scopes.find(Boolean),
    voiding: [
      ...new Set(stamps.flatMap(({ voiding }) => voiding)),
      ...unlikeTargets(modules, stamps, ownTarget),
    ],
    gaps: [
      ...(missing.length > 0 ? missing : inNoShard(modules, stamps, root)),
      ...new Set(stamps.flatMap(({ gaps }) => gaps)),
    ],
  };
}

function missingShards(stamps: ShardStamp[]): string[] {
  const counts = [...new Set(stamps.map(({ count }) => count))];
  if (counts.length > 1) {
    return [`its blobs are of runs in ${counts.join(' and ')} shards, so delete the old ones`];
  }
  return Array.from({ length: counts[0] ?? 0 }, (_, index) => index + 1)
    .filter((index) => !stamps.some((stamp) => stamp.index === index))
    .map((index) => `shard ${index}/${counts[0]} is missing`);
}

/** Each shard takes its share of what it selected, so shards that select otherwise leave holes. */
function inNoShard(modules: readonly TestModule[], stamps: ShardStamp[], root: string): string[] {
  const ran = new Set(modules.map(({ moduleId }) => projectPath(root, moduleId)));
  const left = [...new Set(stamps.flatMap(({ selected = [] }) => selected))].filter(
    (spec) => !ran.has(spec),
  );
  const fix = 'so give every shard the same files and filters';
  const hasOnePattern = new Set(stamps.map(({ pattern }) => pattern)).size <= 1;
  return [
    ...(left.length > 0 ? [`no shard ran ${firstOf(left, MOST_SPECS_NAMED)}, ${fix}`] : []),
    ...(hasOnePattern ? [] : [`its shards chose their cases by different patterns, ${fix}`]),
  ];
}

function unlikeTargets(
  modules: readonly TestModule[],
  stamps: ShardStamp[],
  ownTarget?: string,
): string[] {
  const fix = 'Give every shard the same target and build.';
  const targets = new Set(stamps.flatMap(({ target }) => target ?? []));
  if (targets.size > 1)
    return [`Its shards ran on unlike targets: ${[...targets].join('; ')}. ${fix}`];
  if (ownTarget && targets.size > 0 && !targets.has(ownTarget)) {
    return [`The merge is for ${ownTarget}, and its shards ran on ${[...targets].join()}. ${fix}`];
  }
  if (!stamps.some(({ scope }) => scope === 'named')) return [];
  // One name, such as adb, can stand for other builds on another machine.
  const builds = [...groupBy([...modules], (module) => module.meta().dpcShard?.index).values()]
    .map(buildsIn)
    .filter(Boolean);
  return new Set(builds).size > 1 ? [`Its shards ran on different builds. ${fix}`] : [];
}

function buildsIn(modules: TestModule[]): string {
  const identities = modules
    .flatMap((module) => [...module.children.allTests()])
    .flatMap((test) => test.meta().dpc?.results ?? [])
    .flatMap(({ build }) => (build ? [identityOf(build)] : []));
  return [...new Set(identities)].sort().join('\n');
}
