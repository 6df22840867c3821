import { join } from 'node:path';
import { glob } from 'tinyglobby';
import { readSpecFile, type SpecFile } from '../../files/spec-file.js';
import { SPEC_SUFFIX } from '../../model/spec/spec.js';
import type { Change } from '../change.js';
import { hash, isCompiledFrom } from './parts.js';

/** A change, and the spec that was compiled from it before, if there is one. */
export interface Pairing {
  change: Change;
  file?: SpecFile;
}

/** The specs in a folder. One that is invalid is an error, since it may hold a person's edits. */
export async function readFolder(folder: string): Promise<SpecFile[]> {
  const names = await glob(`**/*${SPEC_SUFFIX}`, { cwd: folder, ignore: ['**/node_modules'] });
  const files: SpecFile[] = [];
  for (const name of names.sort()) files.push(await readSpecFile(join(folder, name)));
  return files;
}

/** Finds each change's spec, whatever the file is now called, and gives each case to one change. */
export function pair(changes: Change[], files: SpecFile[], release: number): Pairing[] {
  const free = new Set(files.filter(({ data }) => data.release === release));
  // Two copies of one page give the same change twice.
  const distinct = [
    ...new Map(changes.map((one) => [hash([one.url, one.heading, one.digest]), one])).values(),
  ];
  const pairings = distinct.map((change): Pairing => {
    const candidates = [...free].filter(({ data }) => isCompiledFrom(data, change));
    const file =
      candidates.find(({ data }) => data.source?.digest === change.digest) ?? candidates[0];
    if (file) free.delete(file);
    return { change, file };
  });
  // A case stays with a spec that exists. Otherwise a bullet or a subsection has it before its whole.
  const rank = ({ change, file }: Pairing): number =>
    (file && file.data.cases.length > 0 ? 0 : 2) + (change.partOf ? 0 : 1);
  const taken = new Set<string>();
  for (const pairing of pairings.toSorted((a, b) => rank(a) - rank(b))) {
    const cases = pairing.change.cases.filter((one) => !taken.has(hash(one)));
    cases.forEach((one) => taken.add(hash(one)));
    const isShared = cases.length === 0 && pairing.change.cases.length > 0;
    pairing.change = { ...pairing.change, cases, ...(isShared && { omissions: [] }) };
  }
  return pairings;
}
