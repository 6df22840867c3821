import { z } from 'zod';
import type { App } from '../../model/app.js';
import { SEEDS, observationSchema } from '../../model/observation.js';
import type { Trial } from '../../model/trial.js';
import { writeManifest } from '../manifest.js';

/** The runtime renames it where the app has to be a privileged one. */
const PACKAGE = 'dpc.subject';

/** What the JVM reads, one a line, each time that it has said that it is ready. */
export interface Request extends Omit<App, 'manifest'> {
  manifest: string;
  className: string;
  classes: string;
  awaitsCallback: boolean;
  timeoutMs: number;
}

export function requestFor({ app, probe, awaitsCallback, timeoutMs }: Trial): Request {
  // A probe's classes come from their folder, so the APK has no code.
  const application = { ...app.manifest.application, 'android:hasCode': false };
  const manifest = writeManifest({ ...app, manifest: { ...app.manifest, application } }, PACKAGE);
  const { className, classes } = probe;
  return { ...app, manifest, className, classes, awaitsCallback, timeoutMs };
}

const status = { faults: z.array(z.string()), loadedOverlays: z.array(z.int()) };

/** After the boot and after each clean-up. With faults, the JVM then exits. */
export const readySchema = z.object({
  type: z.literal('ready'),
  seeds: z.partialRecord(z.enum(SEEDS), z.string()),
  ...status,
});
export type Ready = z.infer<typeof readySchema>;

const traceEvent = z.object({
  kind: z.enum(['PREPARED_BY', 'DECIDED_BY', 'SCRIPTED', 'DEFAULT', 'ABSENT', 'FLAG']),
  name: z.string(),
  /** Whether the probe's own process asked, and not a service. */
  byApp: z.boolean(),
});
export type TraceEvent = z.infer<typeof traceEvent>;

/** What `dpc.probe.ProbeRun` writes. */
const report = z.union([
  z.object({ observation: observationSchema, notes: z.array(z.string()) }),
  z.object({ missingApi: z.string() }),
  z.object({ error: z.string() }),
]);

export const resultSchema = z.object({
  type: z.literal('result'),
  report: z
    .string()
    .transform((json): unknown => JSON.parse(json))
    .pipe(report)
    .optional(),
  trace: z.array(traceEvent),
  notes: z.array(z.string()),
  ...status,
});
export type Result = z.infer<typeof resultSchema>;
