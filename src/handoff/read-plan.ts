import { z } from 'zod';
import { readJsonFile } from '../files/json-file.js';
import { PLAN_FORMAT } from '../targets/harness/plan.js';
import type { ImportedTest } from './import-results.js';

const text = z.string();
const schema = z.looseObject({
  format: z.literal(PLAN_FORMAT),
  tests: z.array(z.looseObject({ id: text, spec: text, name: text, call: text })),
});

/** The tests of an exported bundle's `plan.json`. */
export async function readPlannedTests(file: string): Promise<ImportedTest[]> {
  const format = {
    noun: "a bundle's plan.json",
    code: 'PLAN_INVALID',
    version: PLAN_FORMAT,
    schema,
  };
  return (await readJsonFile(file, format)).tests as unknown as ImportedTest[];
}
