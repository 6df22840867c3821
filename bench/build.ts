import { cp, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { execa } from 'execa';
import { glob } from 'tinyglobby';
import { FRAMEWORK_JAR, SERVICES_JAR } from '../src/builds/layout.js';
import { messageOf } from '../src/common/errors.js';
import type { CaseResult } from '../src/model/result/results.js';
import { isJudged } from '../src/model/result/verdict.js';
import { titleOf } from '../src/sweep/findings.js';
import type { Sweep } from '../src/sweep/sweep.js';
import { readInputs } from '../src/targets/host/host-build.js';
import { cacheRoot } from '../src/toolchain/cache.js';
import { PACKAGE_ROOT } from '../src/toolchain/harness.js';
import { addJars, compileToDex } from '../test/builds/vendor.js';
import { assembleBuild, assembleWithR8 } from '../test/support/assemble-build.js';
import { runDexTool } from '../test/support/dex.js';
import { FORMS } from './build-forms.js';
import { runSuites } from './host-suites.js';

const LEVELS = (process.env.DPC_BENCH_LEVELS ?? '30,33,36').split(',').map(Number);
/** The level that is also tried in other forms, and from R8. */
const IN_ALL_FORMS = 33;
/** Such as "--service isub --grant INTERNET". */
const SWEEP_FLAGS = process.env.DPC_BENCH_SWEEP?.split(' ') ?? [];
const VENDOR_FLAGS = ['--service', 'device_identifiers', 'shortcuts', '--grant', 'INTERNET'];
/** What the host keeps of a build. The rest of the cache is downloads, probes and the runtime. */
const OF_A_BUILD = /[\\/]host[\\/](build|built|changed|image|services)-/;

interface Subject {
  level: number;
  build: string;
  scratch: string;
  /** The suites on the stock jar, which run once. */
  stock(): ReturnType<typeof runSuites>;
}

const PARTS: Record<string, (subject: Subject) => Promise<void>> = {
  verifier: ({ build }) => verify(build, [SERVICES_JAR, FRAMEWORK_JAR]),
  folder: async ({ build, stock }) =>
    compareVerdicts(
      'folder',
      (await runSuites([], { DPC_BUILD: build })).cases,
      (await stock()).cases,
    ),
  gate,
  sweep: compareSweeps,
  vendor,
  forms,
  r8,
};

/** Each level's stock jar against a dexed build that is assembled from it. */
export async function run(): Promise<void> {
  const parts = process.env.DPC_BENCH_PARTS?.split(',') ?? Object.keys(PARTS);
  for (const level of LEVELS) {
    console.log(`API ${level}`);
    const build = await assembleBuild(level);
    const scratch = await mkdtemp(join(tmpdir(), 'dpc-bench-'));
    let ran: ReturnType<typeof runSuites> | undefined;
    const stock = (): ReturnType<typeof runSuites> =>
      (ran ??= runSuites([], { DPC_TARGET: `host:${level}` }));
    try {
      for (const part of parts) await PARTS[part]!({ level, build, scratch, stock });
    } finally {
      await rm(scratch, { recursive: true });
    }
  }
}

async function verify(build: string, jars: string[]): Promise<void> {
  const refusals = await runDexTool(
    'TranslateAll',
    jars.map((jar) => join(build, jar)),
  );
  const methods = refusals.pop();
  console.log(`  ${refusals.length} of ${methods} methods fail translation or the verifier`);
  if (refusals.length > 0) process.exitCode = 1;
}

async function gate({ level, build, scratch, stock }: Subject): Promise<void> {
  const { cases } = await stock();
  const cache = join(scratch, 'cache');
  await cp(cacheRoot(), cache, {
    recursive: true,
    preserveTimestamps: true,
    filter: (path) => !OF_A_BUILD.test(path) && !/^.test\b/.test(path.slice(cacheRoot().length)),
  });
  const first = await runSuites([], { DPC_BUILD: build, DPC_CACHE: cache });
  compareVerdicts('with a cold cache', first.cases, cases);
  console.log(
    `  first gate: ${first.seconds.toFixed(0)} s (budget 180), ${first.megabytes.toFixed(0)} MB (budget 2000)`,
  );
  const warm = await runSuites([], { DPC_BUILD: build, DPC_CACHE: cache });
  const { seconds } = await runSuites([], { DPC_TARGET: `host:${level}` });
  const ratio = (warm.seconds / seconds).toFixed(2);
  console.log(`  warm: ${warm.seconds.toFixed(0)} s, ${ratio} times the stock jar's (budget 1.2)`);
}

async function forms({ level, build, scratch, stock }: Subject): Promise<void> {
  if (level !== IN_ALL_FORMS) return;
  for (const [name, make] of Object.entries(FORMS)) {
    const { cases } = await runSuites([], {
      DPC_BUILD: await make(build, join(scratch, name), level),
    });
    compareVerdicts(name, cases, (await stock()).cases);
  }
}

async function r8({ level, stock }: Subject): Promise<void> {
  if (level !== IN_ALL_FORMS) return;
  for (const mode of ['shrunk', 'kept'] as const) {
    const build = await assembleWithR8(level, mode);
    const { cases } = await runSuites([], { DPC_BUILD: build });
    compareVerdicts(`R8, ${mode}`, cases, (await stock()).cases);
    await verify(build, [SERVICES_JAR, FRAMEWORK_JAR]);
  }
  const refusal = await readInputs({ build: await assembleWithR8(level, 'optimised') }).then(
    () => 'it is not refused',
    messageOf,
  );
  console.log(`  optimised without the host's rules: ${refusal}`);
}

function compareVerdicts(title: string, cases: CaseResult[], stock: CaseResult[]): void {
  const nameOf = ({ spec, name }: CaseResult): string => `${spec}: ${name}`;
  const own = new Map(cases.map((one) => [nameOf(one), one]));
  const other = stock.filter((one) => own.get(nameOf(one))?.verdict !== one.verdict);
  const judged = stock.filter(({ verdict }) => isJudged(verdict));
  const same = judged.filter((one) => !other.includes(one));
  const { fingerprint } = cases.find(({ build }) => build)?.build ?? {};
  console.log(
    `  ${title} (${fingerprint}): ${same.length} of the stock jar's ${judged.length} verdicts; ` +
      `${other.length} of ${stock.length} results differ`,
  );
  const reasons = other.map((one) => own.get(nameOf(one))?.reason ?? 'it is missing');
  for (const reason of new Set(reasons)) console.log(`    ${reason}`);
  if (other.length > 0) process.exitCode = 1;
}

async function sweep(
  cwd: string,
  flags: string[],
  env: Record<string, string>,
): Promise<Sweep & { isRed: boolean }> {
  const args = [join(PACKAGE_ROOT, 'dist/cli/main.js'), 'sweep', '--json', ...flags];
  const { stdout, exitCode } = await execa(process.execPath, args, { cwd, env, reject: false });
  const answer = JSON.parse(stdout) as Sweep | { error: { message: string } };
  if ('error' in answer) throw new Error(answer.error.message);
  return { ...answer, isRed: exitCode === 1 };
}

/** The build with a service that has a vendor's shortcuts, which only the sweep finds. */
async function vendor({ level, build, scratch }: Subject): Promise<void> {
  if (level !== IN_ALL_FORMS) return;
  const own = join(scratch, 'vendor');
  await cp(build, own, { recursive: true });
  const sources = await glob('*.java', {
    cwd: join(PACKAGE_ROOT, 'test/sweep/vendor'),
    absolute: true,
  });
  await compileToDex(sources, addJars(own, 'vendor')[0]!, await mkdtemp(join(scratch, 'java-')));
  const { isRed, findings, switches } = await sweep(scratch, VENDOR_FLAGS, { DPC_BUILD: own });
  console.log(`  with a vendor's shortcuts: ${isRed ? 'red' : 'not red'}`);
  for (const one of [...findings, ...switches]) console.log(`    ${titleOf(one)}`);
  if (!isRed) process.exitCode = 1;
}

async function compareSweeps({ level, build, scratch }: Subject): Promise<void> {
  const linesOf = ({ services, findings, switches }: Sweep): string[] => [
    ...services.map((one) => `${one.name}: ${one.answered} of ${one.methods} methods answered`),
    ...[...findings, ...switches].map((one) => `${titleOf(one)}: ${one.observers.join('; ')}`),
  ];
  const stock = await sweep(scratch, SWEEP_FLAGS, { DPC_TARGET: `host:${level}` });
  const [before, after] = [
    linesOf(stock),
    linesOf(await sweep(scratch, SWEEP_FLAGS, { DPC_BUILD: build })),
  ];
  const other = [
    ...before.filter((line) => !after.includes(line)).map((line) => `only stock: ${line}`),
    ...after.filter((line) => !before.includes(line)).map((line) => `only dexed: ${line}`),
  ];
  const methods = stock.services.reduce((sum, service) => sum + service.methods, 0);
  console.log(
    `  sweep: ${stock.services.length} services, ${methods} methods, ${stock.findings.length} findings; ` +
      `${other.length} differences`,
  );
  for (const line of other) console.log(`    ${line}`);
  // The number of answers varies a little between two runs on one jar too.
  if (other.some((line) => !line.endsWith('methods answered'))) process.exitCode = 1;
}
