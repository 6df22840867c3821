import { z } from 'zod';
import { DpcError } from '../common/errors.js';
import { readTextFile } from '../files/text-file.js';
import { parseYamlFile, type YamlFile, type YamlFormat } from '../files/yaml-file.js';
import type { Build } from '../model/result/build.js';

export const BASELINE_FORMAT = 1;
export const DEFAULT_BASELINE = 'dpc-baseline.yaml';
export const STOCK_BASELINE = 'dpc-specs/stock.baseline.yaml';

const LIMIT_BYTES = 4 * 2 ** 20;

const acceptanceSchema = z.strictObject({
  spec: z.string().min(1),
  case: z.string().min(1),
  finding: z.string().min(1),
  gains: z
    .record(z.string(), z.number())
    .optional()
    .describe('The most of each thing that the app may gain.'),
  reason: z.string().trim().min(1),
  expires: z.iso.date('write a day as 2027-03-31').optional(),
});
export type Acceptance = z.infer<typeof acceptanceSchema>;

/** An app that was there when the list was first recorded, or one that was accepted since. */
const readerSchema = z.union([
  z.string().min(1),
  acceptanceSchema.pick({ reason: true, expires: true }).extend({ app: z.string().min(1) }),
]);

const entrySchema = z.strictObject({
  product: z.string().min(1),
  apiLevel: z.int().min(1),
  kind: z.enum(['host', 'device']),
  permissionController: z.string().optional().describe('The one that it was last recorded with.'),
  stockOnly: z.boolean().optional().describe('Not for a run with an overlay or another framework.'),
  anyDevice: z.boolean().optional().describe('For every product on a device, from this level on.'),
  overlaid: z.boolean().optional().describe('It was recorded with an overlay, so a run needs one.'),
  perRelease: z.boolean().optional().describe('It was recorded with each spec on its own release.'),
  accepted: z.array(acceptanceSchema).default([]),
  judged: z.record(z.string(), z.array(z.string())).default({}).describe('Case names, by spec.'),
  dropped: z
    .array(acceptanceSchema.pick({ spec: true, case: true, reason: true }))
    .optional()
    .describe('Cases that were judged once, and were given up.'),
  readers: z
    .record(z.string(), z.array(readerSchema))
    .optional()
    .describe('By seed, the preinstalled apps that may read it.'),
});
/** What a baseline holds for one product at one API level. */
export type BaselineEntry = z.infer<typeof entrySchema>;

export const baselineSchema = z.strictObject({
  'dpc-baseline': z.literal(BASELINE_FORMAT),
  builds: z.array(entrySchema),
  end: z.literal(true),
});
export type BaselineFile = YamlFile<z.infer<typeof baselineSchema>>;

const FORMAT: YamlFormat<BaselineFile['data']> = {
  noun: 'baseline',
  code: 'BASELINE_INVALID',
  versionKey: 'dpc-baseline',
  version: BASELINE_FORMAT,
  schema: baselineSchema,
};

export async function readBaseline(path: string): Promise<BaselineFile> {
  const text = await readTextFile(path, LIMIT_BYTES);
  try {
    return parseYamlFile(path, text, FORMAT);
  } catch (error) {
    // YAML that is cut short is often still valid, and would quietly drop cases from the gate.
    const isWhole = /\bend["']?\s*:\s*["']?true/.test(text);
    if (isWhole || (error as DpcError).code !== FORMAT.code) throw error;
    throw new DpcError(
      'BASELINE_CUT_SHORT',
      'This is cut short, or is not a baseline: it lacks the last line, "end: true". Restore it.',
      { file: path, line: text.trimEnd().split('\n').length, column: 1 },
    );
  }
}

export function isFor(entry: BaselineEntry, build: Build): boolean {
  if (entry.anyDevice) return build.kind === 'device' && build.apiLevel >= entry.apiLevel;
  if (entry.kind !== build.kind || entry.apiLevel !== build.apiLevel) return false;
  if (entry.stockOnly)
    return build.kind === 'host' && !build.output && !build.framework && !build.overlays?.length;
  return entry.product === build.product;
}

export function describeProduct(of: Pick<Build, 'product' | 'apiLevel' | 'kind'>): string {
  return `${of.product} at API ${of.apiLevel} on ${of.kind === 'host' ? 'the host' : 'a device'}`;
}

/** The cases that the entry had judged, by spec. An accepted finding was judged too. */
export function judgedIn(entry: BaselineEntry): Map<string, Set<string>> {
  const { judged, accepted, stockOnly, anyDevice } = entry;
  const names = new Map(Object.entries(judged).map(([spec, cases]) => [spec, new Set(cases)]));
  // The shipped baseline must not keep a project from dropping a shipped spec.
  for (const { spec, case: name } of stockOnly || anyDevice ? [] : accepted) {
    names.set(spec, (names.get(spec) ?? new Set<string>()).add(name));
  }
  return names;
}

/** Whether its last day, in UTC, has passed. */
export function hasExpired({ expires }: Pick<Acceptance, 'expires'>, now: Date): boolean {
  return expires !== undefined && expires < now.toISOString().slice(0, 10);
}
