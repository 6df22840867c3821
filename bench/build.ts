import { cp, mkdtemp, readdir, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { CaseResult } from '../src/model/results.js';
import { isJudged } from '../src/model/verdict.js';
import { cacheRoot } from '../src/toolchain/cache.js';
import { assembleBuild } from '../test/support/assemble-build.js';
import { runDexTool } from '../test/support/dex.js';
import { runSuites } from './host-suites.js';

const LEVELS = (process.env.DPC_BENCH_LEVELS ?? '30,33,36').split(',').map(Number);
/** What the host keeps of a build. The rest of the cache is downloads, probes and the runtime. */
const OF_A_BUILD = /[\\/]host[\\/](build|built|changed|image)-/;

/** The shipped suites on each level's stock jar, and on a dexed build that is assembled from it. */
export async function run(): Promise<void> {
  for (const level of LEVELS) {
    const build = await assembleBuild(level);
    const jars = (await readdir(join(build, 'system/framework'))).filter((name) =>
      name.endsWith('.jar'),
    );
    const refusals = await runDexTool(
      'TranslateAll',
      jars.map((name) => join(build, 'system/framework', name)),
    );
    const methods = refusals.pop();
    console.log(
      `API ${level}: ${refusals.length} of ${methods} methods fail translation or the verifier`,
    );
    await compare(level, build);
  }
}

async function compare(level: number, build: string): Promise<void> {
  const onStock = { DPC_TARGET: `host:${level}` };
  await runSuites([], onStock);
  const stock = await runSuites([], onStock);
  const cache = await mkdtemp(join(tmpdir(), 'dpc-bench-'));
  try {
    await cp(cacheRoot(), cache, {
      recursive: true,
      preserveTimestamps: true,
      filter: (path) => !OF_A_BUILD.test(path),
    });
    const first = await runSuites([], { DPC_BUILD: build, DPC_CACHE: cache });
    const warm = await runSuites([], { DPC_BUILD: build, DPC_CACHE: cache });
    const verdicts = new Map(stock.cases.map((one) => [nameOf(one), one.verdict]));
    const other = first.cases.filter((one) => verdicts.get(nameOf(one)) !== one.verdict);
    const judged = first.cases.filter(({ verdict }) => isJudged(verdict)).length;
    console.log(
      `  ${first.cases.length} cases, ${judged} judged; ${other.length} differ from stock`,
    );
    for (const one of other) console.log(`    ${nameOf(one)}: ${one.verdict}: ${one.reason}`);
    console.log(
      `  first gate: ${first.seconds.toFixed(0)} s (budget 180), ${first.megabytes.toFixed(0)} MB (budget 2000)`,
    );
    const ratio = (warm.seconds / stock.seconds).toFixed(2);
    console.log(
      `  warm: ${warm.seconds.toFixed(0)} s, ${ratio} times the stock jar's (budget 1.2)`,
    );
    if (other.length > 0) process.exitCode = 1;
  } finally {
    await rm(cache, { recursive: true });
  }
}

function nameOf({ spec, name }: CaseResult): string {
  return `${spec}: ${name}`;
}
