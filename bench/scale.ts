import { mkdir, mkdtemp, readFile, rm, stat, symlink, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';
import type { CaseResult, Results } from '../src/model/result/results.js';
import { conclude } from '../src/report/conclude.js';
import { writeReports } from '../src/report/write-reports.js';
import { PACKAGE_ROOT } from '../src/toolchain/harness.js';
import { executablePath } from '../test/support/chromium.js';
import { measure, VITEST } from './measure.js';

const FILES = 1000;
const CASES = 10_000;
const PLUGIN = pathToFileURL(join(PACKAGE_ROOT, 'dist/index.js')).href;

/** What a spec file costs, and what the reports of a large run cost. */
export async function run(): Promise<void> {
  const root = await mkdtemp(join(tmpdir(), 'dpc-bench-'));
  try {
    await measureFiles(root);
    await measureReports(root);
  } finally {
    await rm(root, { recursive: true });
  }
}

/** The same cases, which need no JVM, in one file and in a file each. */
async function measureFiles(root: string): Promise<void> {
  const spec = (names: number[]): string =>
    JSON.stringify({
      dpc: 1,
      title: 'A change',
      release: 13,
      cases: names.map((name) => ({
        name: `case ${name}`,
        call: 'android.os.Build#nothing()',
        expect: { absent: true },
      })),
    });
  const names = [...Array(FILES).keys()];
  await symlink(join(PACKAGE_ROOT, 'node_modules'), join(root, 'node_modules'), 'junction');
  const config = `import dpc from '${PLUGIN}';\nexport default { plugins: [dpc()] };`;
  await writeFile(join(root, 'vitest.config.mjs'), config);
  await writeFile(join(root, 'single.dpc.yaml'), spec(names));
  await mkdir(join(root, 'many'));
  for (const name of names) await writeFile(join(root, `many/${name}.dpc.yaml`), spec([name]));
  const time = async (filter: string): Promise<number> =>
    (await measure(process.execPath, [VITEST, 'run', filter], { cwd: root })).seconds;
  const [single, many] = [await time('single'), await time('many/')];
  const each = ((many - single) * 1000) / (FILES - 1);
  console.log(
    `${FILES} cases: ${single.toFixed(1)} s in one file, ${many.toFixed(1)} s in a file each`,
  );
  console.log(`a spec file   ${each.toFixed(1)} ms (budget 25)`);
}

/** Android 13's real results, repeated. */
async function measureReports(root: string): Promise<void> {
  const reports = join(root, 'reports');
  const options = { cwd: PACKAGE_ROOT, env: { DPC_REPORTS: reports } };
  await measure(process.execPath, [VITEST, 'run', 'dpc-specs/android13'], options);
  const real = JSON.parse(await readFile(join(reports, 'results.json'), 'utf8')) as Results;
  const cases = Array.from({ length: CASES }, (_, index): CaseResult => {
    const result = real.cases[index % real.cases.length]!;
    return {
      ...result,
      spec: `${Math.floor(index / 10)}.dpc.yaml`,
      name: `${result.name} ${index}`,
    };
  });
  let start = performance.now();
  await writeReports(conclude({ startedAt: new Date(), cases }), { root, reports });
  const page = join(reports, 'index.html');
  const megabytes = ((await stat(page)).size / 1e6).toFixed(0);
  console.log(`${CASES} cases: all reports written in ${secondsSince(start)} s (budget 5)`);

  if (!executablePath) return console.log('Not opened: chromium is not on the PATH.');
  const browser = await chromium.launch({ executablePath });
  const tab = await browser.newPage();
  start = performance.now();
  await tab.goto(pathToFileURL(page).href);
  await tab.evaluate('new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)))');
  console.log(
    `index.html (${megabytes} MB) loaded and drawn in ${secondsSince(start)} s (budget 2)`,
  );
  await browser.close();
}

function secondsSince(start: number): string {
  return ((performance.now() - start) / 1000).toFixed(1);
}
