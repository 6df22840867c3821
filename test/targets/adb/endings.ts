import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { parseStringPromise } from 'xml2js';
import { conclude } from '../../../src/report/conclude.js';
import { writeReports } from '../../../src/report/write-reports.js';
import { folderWith } from '../../support/files.js';

export const error = (reason) => ({ verdict: 'error', reason: expect.stringMatching(reason) });
export const ENFORCED = { verdict: 'enforced' };

export async function junitOf(runs, faults = []) {
  const folder = folderWith();
  const cases = runs.map((run, at) => ({
    spec: 'a',
    name: `c${at}`,
    call: '',
    target: 'adb',
    ...run,
  }));
  await writeReports(conclude({ startedAt: new Date(), cases, faults }), {
    root: folder,
    reports: folder,
  });
  const text = readFileSync(join(folder, 'junit.xml'), 'utf8');
  return { text, totals: (await parseStringPromise(text)).testsuites.$ };
}
