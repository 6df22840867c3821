import { existsSync } from 'node:fs';
import { mkdir } from 'node:fs/promises';
import { basename, join } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { DpcError } from '../common/errors.js';
import { groupBy } from '../common/group-by.js';
import { formatSpec } from '../compile/specs/spec-text.js';
import { readTextFile } from '../files/text-file.js';
import { readGeneratedFile, writeGeneratedFile } from '../generate/files.js';
import { probePath } from '../generate/probe-file.js';
import { sourceName } from '../model/names/type-names.js';
import { SPEC_FORMAT, SPEC_SUFFIX } from '../model/spec/spec.js';
import type { Entry } from './compile-sdk.js';

const HEADER =
  ' Made by "dpc compile --sdk", which replaces this file. Copy a case before you edit it.';
const LIMIT_BYTES = 2 ** 24;

/**
 * Writes a spec for each class, with the probes that were tried, and gives the specs' paths. A fault
 * of stock Android's gets no case, and one of the user's own methods gets a case that fails.
 */
export async function writeSuite(
  entries: Entry[],
  release: number,
  folder: string,
): Promise<string[]> {
  const kept = entries
    .filter((entry) => entry.kind !== 'left-out')
    .filter(({ kind, requirement }) => kind === 'case' || requirement.isOwn);
  const byClass = groupBy(kept, ({ requirement }) => sourceName(requirement.method.className));
  const pathOf = (className: string): string => join(folder, className + SPEC_SUFFIX);
  for (const className of byClass.keys()) await requireReplaceable(pathOf(className));
  await mkdir(folder, { recursive: true });
  for (const [className, own] of byClass) {
    const title = `${className} enforces the permissions that it documents`;
    const cases = own.map(({ written }) => written);
    const spec = { dpc: SPEC_FORMAT, title, release, until: release, cases } as const;
    await writeFileAtomic(pathOf(className), formatSpec(spec, HEADER));
    for (const { probe } of own) {
      const path = probePath(pathOf(className), { name: basename(probe.path, '.java') });
      const isEdited = (await readGeneratedFile(path, []))?.origin.maker === 'authored';
      if (!isEdited) await writeGeneratedFile(path, probe.source);
    }
  }
  return [...byClass.keys()].map(pathOf);
}

async function requireReplaceable(path: string): Promise<void> {
  if (!existsSync(path) || (await readTextFile(path, LIMIT_BYTES)).startsWith(`#${HEADER}`)) return;
  throw new DpcError(
    'SPEC_EXISTS',
    `${path} was not made by "dpc compile --sdk". Move it, or give another folder to --out.`,
  );
}
