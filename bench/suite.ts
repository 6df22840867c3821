import { mkdtemp, rm, symlink, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PACKAGE_ROOT } from '../src/toolchain/harness.js';
import { startStock } from './host-trials.js';
import { measure, median, VITEST, type Cost } from './measure.js';

const ROUNDS = 3;

/** Android 13's suite against its floor: a bare boot, plus a Vitest run of one empty test. */
export async function run(): Promise<void> {
  const empty = await mkdtemp(join(tmpdir(), 'dpc-bench-'));
  await symlink(join(PACKAGE_ROOT, 'node_modules'), join(empty, 'node_modules'), 'junction');
  await writeFile(join(empty, 'a.test.js'), "import { test } from 'vitest';\ntest('a', () => {});");
  const suite = (): Promise<Cost> =>
    measure(process.execPath, [VITEST, 'run', 'dpc-specs/android13'], {
      cwd: PACKAGE_ROOT,
      env: { DPC_REPORTS: join(empty, 'reports') },
    });
  const rounds = [];
  try {
    await suite(); // Warms the cache.
    for (let round = 0; round < ROUNDS; round++) {
      const start = performance.now();
      await (await startStock(33)).stop();
      const boot = (performance.now() - start) / 1000;
      const vitest = await measure(process.execPath, [VITEST, 'run'], { cwd: empty });
      rounds.push({ boot, vitest: vitest.seconds, ...(await suite()) });
    }
  } finally {
    await rm(empty, { recursive: true });
  }
  const [boot = NaN, vitest = NaN, seconds = NaN] = (['boot', 'vitest', 'seconds'] as const).map(
    (key) => median(rounds.map((round) => round[key])),
  );
  const megabytes = Math.max(...rounds.map((round) => round.megabytes));
  console.log(`Medians of ${ROUNDS} rounds, and the highest memory of any.`);
  console.log(`floor   ${boot.toFixed(1)} s bare boot + ${vitest.toFixed(1)} s empty Vitest run`);
  console.log(
    `suite   ${seconds.toFixed(1)} s (budget 25), ${megabytes.toFixed(0)} MB (budget 1000)`,
  );
  console.log(`ratio   ${(seconds / (boot + vitest)).toFixed(2)} (aim 2.5)`);
}
