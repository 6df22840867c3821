import { stat } from 'node:fs/promises';
import { join } from 'node:path';
import { z } from 'zod';
import { DpcError } from '../common/errors.js';
import { gainSchema } from '../model/result/gain.js';
import { observationSchema } from '../model/result/observation.js';
import { RESULTS_FORMAT, type Results } from '../model/result/results.js';
import { VERDICTS } from '../model/result/verdict.js';
import { readJsonFile } from './json-file.js';

const outcome = z.discriminatedUnion('kind', [
  z.looseObject({
    kind: z.literal('observed'),
    observation: observationSchema.loose(),
    seeds: z.record(z.string(), z.string()),
  }),
  z.looseObject({ kind: z.enum(['skipped', 'error']), reason: z.string() }),
]);
const appRun = z
  .looseObject({ app: z.looseObject({}), outcome, gains: z.array(gainSchema).optional() })
  .optional();

/** What the commands that read results rely on. Other keys pass through. */
const resultsSchema = z.looseObject({
  format: z.literal(RESULTS_FORMAT),
  faults: z.array(z.string()).default([]),
  cases: z.array(
    z.looseObject({
      spec: z.string(),
      name: z.string(),
      call: z.string(),
      verdict: z.enum(VERDICTS),
      reason: z.string(),
      target: z.string(),
      build: z
        .looseObject({ kind: z.enum(['host', 'device']), apiLevel: z.int(), product: z.string() })
        .optional(),
      trial: appRun,
      control: appRun,
    }),
  ),
});

/** Reads a `results.json`, or the one in a folder, of a run that came to its end. */
export async function readResults(path: string): Promise<Results> {
  const isFolder = (await stat(path).catch(() => undefined))?.isDirectory();
  const file = isFolder ? join(path, 'results.json') : path;
  const results = await readJsonFile(file, {
    noun: "a run's results.json",
    code: 'RESULTS_INVALID',
    version: RESULTS_FORMAT,
    schema: resultsSchema,
  });
  if (!results.incomplete) return withSkipCodes(results as unknown as Results);
  const message = `${file} is of a run that is incomplete. Run the specs again, to their end.`;
  throw new DpcError('RESULTS_INCOMPLETE', message);
}

/** The first files of this format told why a case was skipped only in prose. */
function withSkipCodes(results: Results): Results {
  const needsDevice = /^(the control: )?(needs a device|this target cannot plant)/;
  for (const result of results.cases) {
    if (result.verdict === 'skipped' && needsDevice.test(result.reason))
      result.skip ??= 'needs-device';
  }
  return results;
}
