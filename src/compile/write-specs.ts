import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { DpcError, messageOf } from '../model/errors.js';
import { SPEC_SUFFIX } from '../model/spec.js';
import { readTextFile } from '../model/text-file.js';
import type { Change } from './compile.js';
import { formatSpec } from './spec-text.js';

export interface WrittenSpec {
  path: string;
  /** `kept` is a spec that a person has edited, and to which compiling has nothing to add. */
  outcome: 'written' | 'unchanged' | 'kept';
}

/** The first line of a compiled spec holds the digest of the rest, which shows any later edit. */
const STAMP = /^# Compiled by dpc, which never overwrites your edits\. Digest: (\w+)\n/m;

/** Writes a spec for each change that has cases. If that would lose an edit, it writes none. */
export async function writeSpecs(
  changes: Change[],
  release: number,
  folder: string,
): Promise<WrittenSpec[]> {
  const texts = new Map<string, string>();
  for (const change of changes.filter(({ cases }) => cases.length > 0)) {
    const stem = join(folder, slugOf(change.heading));
    let path = stem + SPEC_SUFFIX;
    for (let copy = 2; texts.has(path); copy++) path = `${stem}-${copy}${SPEC_SUFFIX}`;
    texts.set(path, formatSpec(change, release));
  }
  try {
    const files = await Promise.all(
      [...texts].map(async ([path, body]) => ({ path, body, outcome: await decide(path, body) })),
    );
    await mkdir(folder, { recursive: true });
    for (const { path, body, outcome } of files) {
      if (outcome === 'written') await writeFileAtomic(path, stamp(body) + body);
    }
    return files.map(({ path, outcome }) => ({ path, outcome }));
  } catch (error) {
    if (error instanceof DpcError) throw error;
    const message = `Cannot write specs to ${folder} (${messageOf(error)}). Choose another --out.`;
    throw new DpcError('OUT_UNWRITABLE', message);
  }
}

async function decide(path: string, body: string): Promise<WrittenSpec['outcome']> {
  if (!existsSync(path)) return 'written';
  const existing = await readTextFile(path, Infinity);
  const compiledFrom = STAMP.exec(existing)?.[1];
  const isEdited = compiledFrom !== digest(existing.replace(STAMP, ''));
  if (compiledFrom === digest(body)) return isEdited ? 'kept' : 'unchanged';
  if (!isEdited) return 'written';
  throw new DpcError(
    'SPEC_EDITED',
    `${path} has edits that compiling would lose, so no spec was written. ` +
      'Compile to another folder and merge the two, or delete the file.',
  );
}

function stamp(body: string): string {
  return `# Compiled by dpc, which never overwrites your edits. Digest: ${digest(body)}\n`;
}

function digest(text: string): string {
  return createHash('sha256').update(text).digest('hex').slice(0, 16);
}

/** From the heading and not the anchor, so that HTML and Markdown give one name. */
function slugOf(heading: string): string {
  const words = heading.toLowerCase().match(/[a-z0-9]+/g) ?? ['change'];
  return words.join('-').slice(0, 80);
}
