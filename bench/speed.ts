import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { execa } from 'execa';
import type { Results } from '../src/model/result/results.js';
import { isJudged } from '../src/model/result/verdict.js';
import { PACKAGE_ROOT } from '../src/toolchain/harness.js';
import { measure, median } from './measure.js';

const FIRST_RELEASE = '17aaf9f';
const ROUNDS = 3;

/** The first release's specs on `host:33`, run in turn by that release and by this checkout. */
export async function run(): Promise<void> {
  const folder = await mkdtemp(join(tmpdir(), 'dpc-bench-'));
  try {
    await execa('git', ['archive', FIRST_RELEASE], { cwd: PACKAGE_ROOT, buffer: false }).pipe(
      'tar',
      ['x', '-C', folder],
    );
    await execa('npm', ['ci'], { cwd: folder });
    const rounds = [];
    // The first round warms the cache.
    for (let round = 0; round <= ROUNDS; round++) {
      rounds.push([await runSpecs(folder, folder), await runSpecs(folder, PACKAGE_ROOT)]);
    }
    const [first = NaN, today = NaN] = [FIRST_RELEASE, 'today'].map((name, index) => {
      const runs = rounds.slice(1).map((round) => round[index]!);
      const times = runs.map(({ seconds }) => seconds.toFixed(1)).join(', ');
      console.log(`${name}: ${runs[0]!.judged} cases judged, in ${times} s`);
      return median(runs.map(({ seconds }) => seconds));
    });
    console.log(`${(first / today).toFixed(2)} times as fast (budget 1.5, aim 2)`);
  } finally {
    await rm(folder, { recursive: true });
  }
}

async function runSpecs(
  project: string,
  checkout: string,
): Promise<{ seconds: number; judged: number }> {
  const plugin = JSON.stringify(pathToFileURL(join(checkout, 'dist/index.js')));
  await writeFile(
    join(project, 'bench.config.js'),
    `import { dpc } from ${plugin};\nexport default { plugins: [dpc()], test: { maxWorkers: 2 } };`,
  );
  const vitest = join(checkout, 'node_modules/vitest/vitest.mjs');
  const { seconds } = await measure(
    process.execPath,
    [vitest, 'run', 'dpc-specs/', '--config=bench.config.js'],
    {
      cwd: project,
      env: { DPC_TARGET: 'host:33', DPC_FROZEN: 'true' },
      reject: false,
    },
  );
  const { cases } = JSON.parse(
    await readFile(join(project, 'reports/results.json'), 'utf8'),
  ) as Results;
  await rm(join(project, 'reports'), { recursive: true });
  return { seconds, judged: cases.filter(({ verdict }) => isJudged(verdict)).length };
}
