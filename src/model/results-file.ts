import { stat } from 'node:fs/promises';
import { join } from 'node:path';
import { z } from 'zod';
import { DpcError, messageOf } from './errors.js';
import { observationSchema } from './observation.js';
import { RESULTS_FORMAT, type Results } from './results.js';
import { explainIssues } from './schema-issues.js';
import { readTextFile } from './text-file.js';
import { VERDICTS } from './verdict.js';

const LIMIT_BYTES = 256 * 2 ** 20;

const outcome = z.discriminatedUnion('kind', [
  z.looseObject({
    kind: z.literal('observed'),
    observation: observationSchema.loose(),
    seeds: z.record(z.string(), z.string()),
  }),
  z.looseObject({ kind: z.enum(['skipped', 'error']), reason: z.string() }),
]);
const appRun = z.looseObject({ app: z.looseObject({}), outcome }).optional();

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
  const content = parseJson(file, await readTextFile(file, LIMIT_BYTES));
  const { format, incomplete } = Object(content) as Partial<Record<string, unknown>>;
  if (typeof format === 'number' && format > RESULTS_FORMAT) {
    const fault = `${file} has format ${format}, and this vitest-dpc reads up to ${RESULTS_FORMAT}.`;
    throw new DpcError('FORMAT_TOO_NEW', `${fault} Upgrade vitest-dpc.`);
  }
  if (incomplete) {
    const message = `${file} is of a run that is incomplete. Run the specs again, to their end.`;
    throw new DpcError('RESULTS_INCOMPLETE', message);
  }
  const parsed = resultsSchema.safeParse(content, { reportInput: true });
  if (parsed.success) return parsed.data as unknown as Results;
  const [fault] = explainIssues(parsed.error.issues, resultsSchema);
  throw new DpcError('RESULTS_INVALID', `${file} is not a run's results.json: ${fault?.message}`);
}

function parseJson(file: string, text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    const message = `${file} is cut short, or is not JSON: ${messageOf(error)}. Copy it again.`;
    throw new DpcError('RESULTS_INVALID', message);
  }
}
