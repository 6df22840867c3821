import { existsSync } from 'node:fs';
import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { stringify } from 'yaml';
import { DpcError, messageOf } from '../../common/errors.js';
import { probePath } from '../../generate/probe-file.js';
import { SPEC_SUFFIX } from '../../model/spec/spec.js';
import { Engine } from '../../run/engine.js';
import type { Settings } from '../../run/settings.js';
import { hostReleases } from '../../targets/host/host-build.js';
import { cacheKey } from '../../toolchain/cache.js';
import { showProgress } from '../../toolchain/progress.js';
import { titleOf, type Finding } from '../findings.js';
import type { Sweep } from '../sweep.js';
import { draftsOf, PROBE, type Draft } from './draft-spec.js';

const LONGEST_NAME = 80;

/**
 * Writes each finding as a spec, and notes its path in the finding. A spec that passed on the leaking
 * build would pass for proof of a fix, so each is run first. A file that is there is kept.
 */
export async function writeSpecs(sweep: Sweep, folder: string, settings: Settings): Promise<void> {
  const { version } = hostReleases().find(({ apiLevel }) => apiLevel === sweep.build.apiLevel)!;
  const work = await mkdtemp(join(tmpdir(), 'dpc-drafts-'));
  const engine = new Engine(settings);
  try {
    for (const [index, finding] of sweep.findings.entries()) {
      showProgress(`writing spec ${index + 1} of ${sweep.findings.length}`);
      const path = join(folder, fileNameOf(finding));
      if (!existsSync(path)) {
        const observer = sweep.observers.find(({ name }) => name === finding.transaction.observer)!;
        const drafts = draftsOf(finding, observer, version);
        const red = await firstRed(drafts, engine, join(work, String(index)));
        if (typeof red === 'string') finding.unwritten = red;
        else await save(red, path);
      }
      if (!finding.unwritten) finding.spec = path;
    }
  } finally {
    await engine.close();
    await rm(work, { recursive: true, force: true });
  }
}

/** Before the sweep, which takes minutes. */
export async function makeFolder(folder: string): Promise<void> {
  await mkdir(folder, { recursive: true }).catch((error: unknown) => {
    throw new DpcError('FILE_UNWRITABLE', `Cannot write to ${folder}: ${messageOf(error)}`);
  });
}

/** The first draft that is violated, or else what came of the last. */
async function firstRed(drafts: Draft[], engine: Engine, stem: string): Promise<Draft | string> {
  let outcome = '';
  for (const [index, draft] of drafts.entries()) {
    const path = `${stem}-${index}${SPEC_SUFFIX}`;
    await save(draft, path);
    const ready = await engine.prepare(path, draft.spec.cases[0]!.name);
    const [result] = await ready.run().finally(() => ready.release());
    if (result!.verdict === 'violated') return draft;
    outcome = `its spec was ${result!.verdict}: ${result!.reason}`;
  }
  return outcome;
}

async function save({ spec, probe }: Draft, path: string): Promise<void> {
  const source = probePath(path, { name: PROBE });
  await makeFolder(dirname(source));
  await writeFile(source, probe);
  await writeFile(path, stringify(spec, { aliasDuplicateObjects: false, lineWidth: 0 }));
}

/** The digest tells apart titles that are cut short, or differ only in their signs. */
function fileNameOf(finding: Finding): string {
  const title = titleOf(finding);
  const words = title.replace(/[^A-Za-z0-9]+/g, '-').slice(0, LONGEST_NAME);
  return `${words}-${cacheKey(title, finding.transaction.observer).slice(0, 6)}${SPEC_SUFFIX}`;
}
