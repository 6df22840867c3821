import { join } from 'node:path';
import { glob } from 'tinyglobby';
import type { Change } from '../src/compile/change.js';
import { compilePages } from '../src/compile/compile.js';
import { pathOf } from '../src/compile/context.js';
import { loadPages } from '../src/compile/page/load.js';
import { loadPlatform } from '../src/compile/platform.js';
import { readFolder } from '../src/compile/specs/folder.js';
import { isCompiledFrom } from '../src/compile/specs/parts.js';
import type { SpecFile } from '../src/files/spec-file.js';
import { isJudged } from '../src/model/result/verdict.js';
import type { Spec } from '../src/model/spec/spec.js';
import { Engine } from '../src/run/engine.js';
import { resolveSettings } from '../src/run/settings.js';
import { completeOnHost } from '../src/stage/complete.js';
import { hostReleases } from '../src/targets/host/host-build.js';
import { PACKAGE_ROOT } from '../src/toolchain/harness.js';
import { DOCS } from './compile-pages.js';

/** Which of the shipped changes that the host judges get a case from `--stage` that is enforced and was seen to fail. */
export async function reportStaging(): Promise<void> {
  const total = { changes: 0, byRules: 0, proven: 0, idle: 0, red: 0 };
  for (const release of new Set(hostReleases().map(({ version }) => version))) {
    const start = performance.now();
    const cwd = join(DOCS, `android${release}`);
    const copies = await glob('*.{md,html}', { cwd, absolute: true });
    // Of two copies of a page, the one in HTML has the anchors.
    const files = copies.filter(
      (path) => !copies.includes(path.replace(/md$/, 'html')) || path.endsWith('html'),
    );
    const platform = await loadPlatform(release);
    const compilation = compilePages(await loadPages(files.sort(), release), platform);
    const { attempts } = await completeOnHost(compilation, platform);
    const proven = attempts.filter(({ outcome }) => outcome === 'proven');
    const shipped = await readFolder(join(PACKAGE_ROOT, `dpc-specs/android${release}`));
    const engine = new Engine(resolveSettings({ frozen: true }, PACKAGE_ROOT, {}));
    // A change counts once, however many specs it has.
    const covered = new Map<Change, string[]>();
    for (const file of shipped) {
      const change = compilation.changes.find((one) => isSpecOf(file.data, one));
      const own = proven.filter(({ name }) => change?.cases.some((one) => one.name === name));
      if (own.length === 0 || !(await isJudgedOnHost(file, engine))) continue;
      covered.set(change!, [...new Set(own.map(({ by }) => by))]);
    }
    await engine.close();
    const ofRules = (outcome: string): number =>
      attempts.filter((one) => one.by === 'rules' && one.outcome === outcome).length;
    total.changes += covered.size;
    total.byRules += [...covered.values()].filter((makers) => makers.includes('rules')).length;
    total.proven += new Set(proven.map(({ name }) => name)).size;
    total.idle += ofRules('idle');
    total.red += ofRules('red');
    const seconds = ((performance.now() - start) / 1000).toFixed(0);
    console.log(`Android ${release}: ${covered.size} changes, in ${seconds} s`);
    for (const [{ heading }, makers] of covered) console.log(`  ${heading} (${makers.join(', ')})`);
  }
  console.log(
    `${total.changes} shipped changes get a proven case (aim 20), ${total.byRules} of them without --stage; ` +
      `${total.proven} cases. Of the rules' cases, ${total.idle} pass without testing their change (aim 0), ` +
      `and ${total.red} are red.`,
  );
}

async function isJudgedOnHost({ path, data }: SpecFile, engine: Engine): Promise<boolean> {
  for (const { name } of data.cases.filter(({ expect }) => !expect.absent)) {
    const ready = await engine.prepare(path, name);
    const results = await ready.run().finally(() => ready.release());
    if (results.some(({ verdict }) => isJudged(verdict))) return true;
  }
  return false;
}

/** A spec that a person began has the address of its page, and its section's anchor, digest or call. */
function isSpecOf(spec: Spec, change: Change): boolean {
  if (spec.ontology?.compiled) return isCompiledFrom(spec, change);
  const { url, anchor, digest } = spec.source ?? {};
  if (pathOf(url) !== pathOf(change.url)) return false;
  if (anchor && change.anchor) return anchor === change.anchor;
  if (anchor ?? digest) return digest === change.digest;
  return spec.cases.some(({ call }) => change.cases.some((one) => one.call === call));
}
