import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { DpcError, messageOf } from '../../common/errors.js';
import { parseSpecFile } from '../../files/spec-file.js';
import { SPEC_SUFFIX } from '../../model/spec/spec.js';
import type { Change } from '../change.js';
import { pair, readFolder } from './folder.js';
import { mergeSpec } from './merge.js';
import { slugOf, specOf } from './parts.js';
import { formatSpec } from './spec-text.js';

export interface WrittenSpec {
  path: string;
  outcome: 'written' | 'merged' | 'unchanged';
  /** What both a person and the page have changed. The person's version was kept. */
  conflicts: string[];
}

export interface WriteOptions {
  release: number;
  folder: string;
  /** Whether a change without cases gets a spec too. */
  all?: boolean;
  /** Whether the host was searched. If not, the cases that it found before stay. */
  isStaged?: boolean;
}

/** Writes or updates the spec of each change. If any spec is invalid, it writes none. */
export async function writeSpecs(
  changes: Change[],
  { release, folder, all, isStaged }: WriteOptions,
): Promise<WrittenSpec[]> {
  const files = await readFolder(folder);
  const paths = new Set(files.map(({ path }) => path.toLowerCase()));
  const isWanted = ({ cases, omissions, partOf }: Change): boolean =>
    cases.length > 0 || (all === true && !partOf && omissions.length > 0);
  const planned = pair(changes, files, release)
    .filter(({ change, file }) => file ?? isWanted(change))
    .map(({ change, file }): WrittenSpec & { text: string } => {
      const spec = specOf(change, release);
      if (!file) {
        const path = claimPath(join(folder, slugOf(change.heading)), paths);
        return { path, outcome: 'written', conflicts: [], text: formatSpec(spec) };
      }
      const { text, conflicts } = mergeSpec(file, spec, ({ model, proof }) =>
        Boolean(model ?? (!isStaged && proof)),
      );
      parseSpecFile(file.path, text);
      return {
        path: file.path,
        outcome: text === file.text ? 'unchanged' : 'merged',
        conflicts,
        text,
      };
    });
  try {
    await mkdir(folder, { recursive: true });
    for (const { path, text, outcome } of planned) {
      if (outcome !== 'unchanged') await writeFileAtomic(path, text);
    }
  } catch (error) {
    const message = `Cannot write specs to ${folder} (${messageOf(error)}). Choose another --out.`;
    throw new DpcError('OUT_UNWRITABLE', message);
  }
  return planned.map(({ path, outcome, conflicts }) => ({ path, outcome, conflicts }));
}

/** `taken` is in lower case, since some file systems ignore case. */
function claimPath(stem: string, taken: Set<string>): string {
  let path = stem + SPEC_SUFFIX;
  for (let copy = 2; taken.has(path.toLowerCase()); copy++) path = `${stem}-${copy}${SPEC_SUFFIX}`;
  taken.add(path.toLowerCase());
  return path;
}
