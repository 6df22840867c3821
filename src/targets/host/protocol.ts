import { z } from 'zod';
import type { Seeds } from '../../model/experiment/catalogue.js';
import type { Fix } from '../../model/experiment/fix.js';
import { scriptOf, type Step } from '../../model/experiment/script.js';
import type { Trial } from '../../model/experiment/trial.js';
import { observationSchema } from '../../model/result/observation.js';
import { APP, PERMISSION_LISTS, type App } from '../../model/spec/app.js';
import { writeManifest } from '../manifest.js';

/** The runtime gives each app its name. */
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
export interface Request extends Switches {
  apps: Record<string, RequestedApp>;
  steps: Step[];
  /** The folders of the probes' classes. */
  classes: string[];
  awaitsCallback: boolean;
  timeoutMs: number;
  insists: boolean;
  allowsOldTarget: boolean;
  isControl: boolean;
  disrupts: boolean;
  /** Where the location is to be moved for this trial. */
  fix?: Fix;
  seed?: Trial['seed'];
}

interface RequestedApp extends Pick<App, 'package' | 'user' | 'signer'> {
  /** One for each version. */
  manifests: string[];
  /** What any version is granted, and what any asks for. */
  granted: string[];
  permissions: string[];
  /** For a control: what the app whose name it takes is granted. */
  namesake?: string[];
}

export function requestFor(
  trial: Trial,
  switches: Switches = { forced: [], watchesInstall: false },
  { fix, seeds }: { fix?: Fix; seeds?: Seeds } = {},
): Request {
  const {
    probe,
    actionProbes = {},
    awaitsCallback,
    timeoutMs,
    insists = false,
    allowsOldTarget = false,
    namesake,
    seed,
  } = trial;
  const mark = seed === 'other-app' ? seeds?.[seed] : undefined;
  const { versions, steps } = scriptOf({ ...trial, mark });
  const apps = Object.entries(versions).map(([name, own]): [string, RequestedApp] => [
    name,
    { ...requestedApp(own), ...(name === APP && { namesake: namesake?.granted }) },
  ]);
  return {
    ...switches,
    apps: Object.fromEntries(apps),
    steps,
    classes: [probe, ...Object.values(actionProbes)].map(({ classes }) => classes),
    ...{
      awaitsCallback,
      timeoutMs,
      insists,
      allowsOldTarget,
      isControl: namesake !== undefined,
      disrupts: trial.disrupts ?? false,
      fix,
      seed,
    },
  };
}

function requestedApp(versions: App[]): RequestedApp {
  const all = (...lists: (typeof PERMISSION_LISTS)[number][]): string[] => [
    ...new Set(versions.flatMap((app) => lists.flatMap((list) => app[list]))),
  ];
  const manifests = versions.map((app) => {
    // A probe's classes come from their folder, so the APK has no code.
    const application = { ...app.manifest.application, 'android:hasCode': false };
    return writeManifest({ ...app, manifest: { ...app.manifest, application } }, PACKAGE);
  });
  const { package: name, user, signer } = versions[0]!;
  return {
    package: name,
    user,
    signer,
    manifests,
    granted: all('granted'),
    permissions: all(...PERMISSION_LISTS),
  };
}

const status = { faults: z.array(z.string()), loadedOverlays: z.array(z.int()) };

/** After the boot and after each clean-up. With faults, the JVM then exits. */
export const readySchema = z.object({
  type: z.literal('ready'),
  /** The AIDL interface of each real service, by the service's name. */
  interfaces: z.record(z.string(), z.string()),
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
    'WROTE',
    'ONE_WAY',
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
  otherUids: z.record(z.string(), z.int()).optional(),
  packageName: z.string().optional(),
  actions: z.array(z.string()),
  failedAction: z.string().optional(),
  /** Whether a thread of the system's died, and not only one of the app's. */
  hasSystemCrashed: z.boolean(),
  notes: z.array(z.string()),
  ...status,
});
export type Result = z.infer<typeof resultSchema>;
