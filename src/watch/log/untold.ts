import { randomUUID } from 'node:crypto';
import { mkdir, readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { glob } from 'tinyglobby';
import writeFileAtomic from 'write-file-atomic';
import { messageOf } from '../../common/errors.js';
import { withEarlierFindings, type Diff } from '../diff/diff.js';
import type { Change } from '../diff/history.js';
import type { Watch } from '../watch-file.js';
import { cannotWrite } from './subject-log.js';

/** Each hears of a finding on its own, so that one's failure costs the others nothing. */
export type Listener = 'output' | 'webhook' | 'command';

/** Keeps the findings of a look in a file for each listener, until that one has heard of them. */
export async function keepUntold(watch: Watch, changes: Change[]): Promise<void> {
  const findings = changes.filter(({ isFinding }) => isFinding);
  if (findings.length === 0) return;
  const { webhookEnv, command } = watch.data.notify ?? {};
  const listeners = ['output', webhookEnv && 'webhook', command && 'command'] as const;
  for (const listener of listeners) {
    if (!listener) continue;
    const folder = folderOf(watch, listener);
    const file = join(folder, `${randomUUID()}.json`);
    await mkdir(folder, { recursive: true }).catch(cannotWrite);
    await writeFileAtomic(file, JSON.stringify(findings), { mode: 0o600 }).catch(cannotWrite);
  }
}

/**
 * Gives `tell` a pass's diff with what earlier passes left untold, and forgets that once `tell` says
 * that it was heard. It takes no lock, so two passes at once may both tell of a finding.
 */
export async function tellUntold(
  watch: Watch,
  listener: Listener,
  diff: Diff,
  tell: (diff: Diff) => Promise<boolean>,
): Promise<void> {
  const kept = new Map<string, Change[]>();
  for (const file of await glob('*.json', { cwd: folderOf(watch, listener), absolute: true })) {
    try {
      kept.set(file, [...(JSON.parse(await readFile(file, 'utf8')) as Change[])]);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code === 'ENOENT') continue;
      const fix = 'See dpc watch diff for the findings, and delete the file.';
      diff.faults.push(`Cannot read the untold findings in ${file}: ${messageOf(error)}. ${fix}`);
    }
  }
  if (!(await tell(withEarlierFindings(diff, [...kept.values()].flat())))) return;
  for (const file of kept.keys()) await rm(file, { force: true });
}

function folderOf({ logFolder }: Watch, listener: Listener): string {
  return join(logFolder, '.untold', listener);
}
