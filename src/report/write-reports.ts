import { mkdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { DpcError, messageOf } from '../common/errors.js';
import { projectPath } from '../files/project-path.js';
import type { Results } from '../model/result/results.js';
import { renderReport } from './html/report.js';
import { renderJUnit } from './junit.js';
import { renderMarkdown } from './markdown.js';

/** Writes every report. Each file is replaced whole, so a reader never sees half of one. */
export async function writeReports(
  results: Results,
  { root, reports: folder }: { root: string; reports: string },
): Promise<void> {
  const reports = {
    'results.json': `${JSON.stringify(results, undefined, 2)}\n`,
    'junit.xml': renderJUnit(results, projectPath(root, folder)),
    'summary.md': renderMarkdown(results),
    'index.html': renderReport(results, folder),
  };
  try {
    // An earlier run's pass must go even if the disk is full, and removing a file takes no room.
    if (results.cases.length === 0) {
      await Promise.all(
        Object.keys(reports).map((name) => rm(join(folder, name), { force: true })),
      );
    }
    await mkdir(folder, { recursive: true });
    for (const [name, text] of Object.entries(reports)) {
      await writeFileAtomic(join(folder, name), text);
    }
  } catch (error) {
    const message = `Cannot write the reports: ${messageOf(error)}. Check DPC_REPORTS.`;
    throw new DpcError('REPORTS_UNWRITABLE', message);
  }
}
