import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { DpcError, messageOf } from '../../common/errors.js';
import type { Diff } from '../diff/diff.js';
import { renderIndex } from './index-page.js';
import { pageNameOf } from './parts.js';
import { readTimelines } from './read-timelines.js';
import { renderSubject } from './subject-page.js';

/** Writes `index.html` and a page for each subject. */
export async function writeTimelines(logs: string[], folder: string): Promise<Diff> {
  const { diff, timelines } = await readTimelines(logs);
  try {
    await mkdir(folder, { recursive: true });
    await writeFile(join(folder, 'index.html'), renderIndex(diff, timelines));
    for (const timeline of timelines) {
      await writeFile(join(folder, pageNameOf(timeline.subject)), renderSubject(timeline));
    }
  } catch (error) {
    throw new DpcError('FILE_UNWRITABLE', `Cannot write the timeline: ${messageOf(error)}`);
  }
  return diff;
}
