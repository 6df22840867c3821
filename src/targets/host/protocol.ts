import { z } from 'zod';
import type { App } from '../../model/app.js';
import type { Fix } from '../../model/fix.js';
import { observationSchema } from '../../model/observation.js';
import type { Trial } from '../../model/trial.js';
import { writeManifest } from '../manifest.js';

/** The runtime renames it where the app has to be a privileged one. */
const PACKAGE = 'dpc.subject';

const turn = z.object({ site: z.string(), way: z.int() });
/** A branch of Android's, and a way that it goes. `BranchSwitcher.java` says how sites are named. */
export type Turn = z.infer<typeof turn>;

/** What a switchable JVM does with Android's branches during one trial. Any other ignores it. */
export interface Switches {
  forced: Turn[];
  /** Whether they are those of the install, and not those that the probe reaches. */
  watchesInstall: boolean;
}

/** What the JVM reads, one a line, each time that it has said that it is ready. */
export interface Request extends Omit<App, 'manifest'>, Switches {
  manifest: string;
  className: string;
  classes: string;
  awaitsCallback: boolean;
  timeoutMs: number;
  insists: boolean;
  /** For a control: what the app whose name it takes is granted. */
  namesake?: string[];
  /** Where the location is to be moved for this trial. */
  fix?: Fix;
  seed?: Trial['seed'];
}

export function requestFor(
  { app, probe, awaitsCallback, timeoutMs, insists = false, namesake, seed }: Trial,
  switches: Switches = { forced: [], watchesInstall: false },
  fix?: Fix,
): Request {
  // A probe's classes come from their folder, so the APK has no code.
  const application = { ...app.manifest.application, 'android:hasCode': false };
  const manifest = writeManifest({ ...app, manifest: { ...app.manifest, application } }, PACKAGE);
  const { className, classes } = probe;
  const conduct = { awaitsCallback, timeoutMs, insists, namesake: namesake?.granted, fix, seed };
  return { ...app, ...switches, manifest, className, classes, ...conduct };
}

const status = { faults: z.array(z.string()), loadedOverlays: z.array(z.int()) };

/** After the boot and after each clean-up. With faults, the JVM then exits. */
export const readySchema = z.object({
  type: z.literal('ready'),
  /** The boot's stages, each with the time from the runtime's start to its end. */
  milestones: z.array(z.object({ name: z.string(), ms: z.number() })),
  ...status,
});
export type Ready = z.infer<typeof readySchema>;

export const reviewSchema = z.enum([
  'plumbing',
  'incidental',
  'beside-the-call',
  'decides',
  'withdraws',
]);
export type Review = z.infer<typeof reviewSchema>;

const traceEvent = z.object({
  kind: z.enum([
    'PREPARED_BY',
    'DECIDED_BY',
    'SCRIPTED',
    'DEFAULT',
    'ABSENT',
    'FLAG',
    'STOCK',
    'CHANGED',
  ]),
  name: z.string(),
  /** Whether the probe's own process asked, and not a service. */
  byApp: z.boolean(),
  /** Node adds it, from the project's file. */
  ownReview: reviewSchema.optional(),
});
export type TraceEvent = z.infer<typeof traceEvent>;

/** What `dpc.probe.ProbeRun` writes. */
const report = z.object({
  observation: observationSchema,
  notes: z.array(z.string()),
  missingApi: z.string().optional(),
  error: z.string().optional(),
});

export const resultSchema = z.object({
  type: z.literal('result'),
  report: z
    .string()
    .transform((json): unknown => JSON.parse(json))
    .pipe(report)
    .optional(),
  trace: z.array(traceEvent),
  turns: z.array(turn),
  ids: z.array(z.int()),
  packageName: z.string().optional(),
  failedAction: z.string().optional(),
  /** Whether a thread of the system's died, and not only one of the app's. */
  hasSystemCrashed: z.boolean(),
  notes: z.array(z.string()),
  ...status,
});
export type Result = z.infer<typeof resultSchema>;
