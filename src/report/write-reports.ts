import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { DpcError, messageOf } from '../model/errors.js';
import type { Results } from '../model/results.js';
import { renderJUnit } from './junit.js';

/** Writes every report. Each file is replaced whole, so a reader never sees half of one. */
export async function writeReports(folder: string, results: Results): Promise<void> {
  const reports = {
    'results.json': `${JSON.stringify(results, undefined, 2)}\n`,
    'junit.xml': renderJUnit(results),
  };
  try {
    await mkdir(folder, { recursive: true });
    for (const [name, text] of Object.entries(reports)) {
      await writeFileAtomic(join(folder, name), text);
    }
  } catch (error) {
    const message = `Cannot write the reports: ${messageOf(error)}. Check DPC_REPORTS.`;
    throw new DpcError('REPORTS_UNWRITABLE', message);
  }
}
