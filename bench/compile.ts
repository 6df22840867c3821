import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { PACKAGE_ROOT } from '../src/toolchain/harness.js';
import { DOCS } from './compile-pages.js';
import { scoreLabels, type Tally } from './compile-scores.js';
import { reportStaging } from './compile-staging.js';
import { measure, type Cost } from './measure.js';

/** The compiler's scores on the labelled sections, what the whole corpus costs, and what the host adds. */
export async function run(): Promise<void> {
  if (!existsSync(DOCS)) return console.log(`Skipped: Android's pages are not in ${DOCS}.`);
  const { sections, entities, relationships, otherRelations } = await scoreLabels(DOCS);
  report('sections', sections);
  report('entities (aim 0.98)', entities);
  report('relationships', relationships);
  console.log(`${otherRelations} labelled relations are of none of the five kinds, and not scored`);

  await compileCorpus(1); // Warms the cache.
  const once = await compileCorpus(1);
  const tenfold = await compileCorpus(10);
  const describe = ({ seconds, megabytes }: Cost): string =>
    `${seconds.toFixed(1)} s, ${megabytes.toFixed(0)} MB`;
  console.log(`corpus      ${describe(once)} (budget 10 s, 500 MB)`);
  console.log(
    `ten times   ${describe(tenfold)}: ${(tenfold.seconds / once.seconds).toFixed(1)} times as long (budget 12)`,
  );
  await reportStaging();
}

function report(name: string, { right, extra, missed }: Tally): void {
  const share = (wrong: string[]): string =>
    `${(right.length / (right.length + wrong.length)).toFixed(3)} (${right.length} of ${right.length + wrong.length})`;
  console.log(`${name}: precision ${share(extra)}, recall ${share(missed)}`);
  extra.forEach((fact) => console.log(`  extra   ${fact}`));
  missed.forEach((fact) => console.log(`  missed  ${fact}`));
}

/** Every release's folder, revisions included, in one new process, with each page read `copies` times. */
function compileCorpus(copies: number): Promise<Cost> {
  const built = (path: string): string =>
    JSON.stringify(pathToFileURL(join(PACKAGE_ROOT, 'dist/compile', path)));
  const folders = readdirSync(DOCS).filter((name) => /^android\d+$/.test(name));
  const script = `
    import { compilePages } from ${built('compile.js')};
    import { loadPages } from ${built('page/load.js')};
    import { loadPlatform } from ${built('platform.js')};
    for (const folder of ${JSON.stringify(folders)}) {
      const release = Number(/\\d+/.exec(folder));
      const pages = [];
      for (let copy = 0; copy < ${copies}; copy++) pages.push(...(await loadPages([folder], release)));
      compilePages(pages, await loadPlatform(release));
    }`;
  return measure(process.execPath, ['--input-type=module', '--eval', script], { cwd: DOCS });
}
