import { gunzipSync } from 'node:zlib';
import { z } from 'zod';
import { DpcError, messageOf } from '../../common/errors.js';
import { SEEDS } from '../../model/experiment/catalogue.js';
import { observationSchema } from '../../model/result/observation.js';
import { SKIPS } from '../../model/result/verdict.js';

export const DRIVER_PACKAGE = 'dpc.driver';
export const TEST_PACKAGE = 'dpc.driver.test';
export const PROBE_PACKAGE_PREFIX = 'dpc.probe.v';
export const INSTRUMENTATION = `${TEST_PACKAGE}/androidx.test.runner.AndroidJUnitRunner`;

/** In every bundle. It removes what a killed test left: apps, mock locations and planted rows. */
export const CLEAN_UP_TEST = 'dpc.driver.CleanUp#removeLeftovers';
/** Holds the screenshots. Whoever fetches them removes it. */
export const DEVICE_FOLDER = '/data/local/tmp/dpc';

/** A test sends its report under this key, in a status of code 2 between its start and its end. */
export const REPORT_KEY = 'dpc.report';
/** It sends one under this key as soon as the app has run, in case it does not live to the end. */
export const EARLY_REPORT_KEY = 'dpc.trial';
export const REPORT_FORMAT = 1;

/** How the driver's reason begins when a verifier or a policy keeps it from installing an app. */
export const INSTALLS_BLOCKED = 'the device blocks installs: ';

export interface RunArguments {
  /**
   * Letters and digits, new for each run. Reports hold the device's data in the clear, so without
   * a nonce the driver sends none, and the tests' assertions stand alone.
   */
  nonce?: string;
  /** What the lab declares that it has, such as `sim`. */
  fixtures?: readonly string[];
  /** Allows the tests that have a `sideEffect`. */
  disposable?: boolean;
}

/** The driver's `-e NAME VALUE` pairs. Choose tests with the runner's own `class`. */
export function instrumentationArguments(run: RunArguments): Record<string, string> {
  return {
    ...(run.nonce && { dpcNonce: run.nonce }),
    ...(run.fixtures?.length && { dpcFixtures: run.fixtures.join(',') }),
    ...(run.disposable && { dpcDisposable: 'true' }),
  };
}

/** What the process that made the call said of itself when it had started. */
const factsSchema = z.object({
  /** `shell`: it ran in the driver, which borrowed the shell's privileged permissions. */
  identity: z.enum(['app', 'shell']),
  uid: z.int(),
  pid: z.int().optional(),
  targetSdk: z.int(),
  debuggable: z.boolean(),
  /** Of the permissions that it asks for, those that it holds, and those that nothing defines. */
  held: z.array(z.string()),
  unknown: z.array(z.string()),
  /** `unfocused` is neither: it is visible or runs a foreground service, without the focus. */
  state: z.enum(['foreground', 'background', 'unfocused']),
});

const observedSchema = z.object({
  kind: z.literal('observed'),
  observation: observationSchema,
  seeds: z.partialRecord(z.enum(SEEDS), z.string()),
  notes: z.array(z.string()),
  actions: z.array(z.string()).optional(),
  otherUids: z.record(z.string(), z.int()).optional(),
  failedAction: z.string().optional(),
  packageName: z.string().optional(),
  /** Missing where the trial ended before the app had started. */
  facts: factsSchema.optional(),
  /**
   * A PNG on the device, for cases about the screen. Fetch it with `adb exec-out cat`, and put
   * what OCR reads into `observation.screen.pictureText` before the run is judged.
   */
  screenshot: z
    .string()
    .regex(new RegExp(`^${DEVICE_FOLDER}/\\w+\\.png$`))
    .optional(),
});

const runSchema = z.union([
  z.object({
    kind: z.enum(['skipped', 'error']),
    reason: z.string(),
    skip: z.enum(SKIPS).optional(),
    seen: observedSchema.optional(),
  }),
  observedSchema,
]);
export type DeviceRun = z.infer<typeof runSchema>;

export const reportSchema = z.object({
  format: z.literal(REPORT_FORMAT),
  /** The `id` of the planned test. */
  test: z.string(),
  /** A test that skips as a whole says why here. */
  trial: runSchema,
  /** Missing if the case has none, or the trial was not observed. */
  control: runSchema.optional(),
  /** Its package and version code: it is updated apart from the build. */
  permissionController: z.string().optional(),
});
export type TestReport = z.infer<typeof reportSchema>;

/**
 * `am` does not escape values, so a report is one line: the nonce, a colon, gzipped JSON in base64.
 * Throws if the value is damaged, or is not this run's report of this test.
 */
export function decodeReport(value: string, nonce: string, test: string): TestReport {
  const refuse = (cause: string): DpcError =>
    new DpcError('REPORT_INVALID', `The device's report of ${test} ${cause}.`);
  if (!value.startsWith(`${nonce}:`)) throw refuse("lacks this run's nonce");
  let json: unknown;
  try {
    json = JSON.parse(gunzipSync(Buffer.from(value.slice(nonce.length + 1), 'base64')).toString());
  } catch (error) {
    // JSON's own message quotes the text, which may hold the device's identifiers.
    throw refuse(`is damaged: ${error instanceof SyntaxError ? 'not JSON' : messageOf(error)}`);
  }
  const { data, error } = reportSchema.safeParse(json);
  if (error) throw refuse(`has another format, at "${error.issues[0]?.path.join('.')}"`);
  if (data.test !== test) throw refuse(`is that of ${data.test}`);
  return data;
}
