import type { Question } from '../../model/expect/expectation.js';
import type { RefusalValue, Sight } from '../../model/expect/kind.js';
import type { Seed } from '../../model/experiment/catalogue.js';
import type { Step } from '../../model/experiment/script.js';
import type { App } from '../../model/spec/app.js';

export const PLAN_FORMAT = 1;
export const PLAN_FILE = 'plan.json';

/** The content of a bundle's `plan.json`: all that a runner needs to know of its APKs. */
export interface BundlePlan {
  format: typeof PLAN_FORMAT;
  /** `package/runner`, for `am instrument`. */
  instrumentation: string;
  /**
   * The only two APKs that a runner installs, in this order, with `-r` and never with `-g`. Each
   * machine signs with its own key, so another machine's copies have to be uninstalled first.
   */
  driver: { app: Apk; test: Apk };
  /** The app that probes look for. The driver installs it, and leaves it for the next test. */
  otherApp: Apk;
  /** The driver installs and removes each within a test. */
  probeApps: Apk[];
  tests: PlannedTest[];
}

export interface Apk {
  /** From the bundle's folder, with forward slashes. */
  file: string;
  packageName: string;
  /** `sha256:` and 64 hex digits. */
  digest: string;
}

/** One case. The test APK carries these as `assets/tests.json`, by which the driver works. */
export interface PlannedTest extends Question {
  /** `class#method`. Both are short, and made of ASCII letters, digits and underscores. */
  id: string;
  /** The spec's path from the project's root. */
  spec: string;
  name: string;
  /** These three are the parts of its kind of expectation that the driver needs. */
  sight?: Sight;
  guardsSeeds: boolean;
  refusalValues: RefusalValue[];
  probeClass: string;
  app: PlannedApp;
  control?: PlannedApp;
  /** The API levels that make the promise, both ends included. On others the test skips. */
  apiLevels: { min: number; max?: number };
  /** System features (with dots) and fixtures. Without one of them the test skips. */
  needs: string[];
  /** What the driver plants or looks up before each run, where the device has it. */
  seeds: Seed[];
  /**
   * Journal these before the test. The driver sets those that differ, and puts them back. They
   * affect every app, so unless the device is disposable a difference skips the test.
   */
  settings: DeviceSetting[];
  /** Journal these too: the case's actions set them. */
  changes: DeviceSetting[];
  /** How the test affects other apps, if it does. It then skips unless the device is disposable. */
  sideEffect?: string;
  /** How long the probe may take, in each run. */
  probeTimeoutMs: number;
  /** How long the whole test may take, set-up included. Any longer is a hang. */
  timeoutMs: number;
  /** Why no device can run the case. Its test then skips. */
  unable?: string;
  /** Why the case could not be built. Its test then reports this as an error. */
  fault?: string;
}

export interface PlannedApp extends Omit<InstalledApp, 'others'> {
  others?: Record<string, InstalledApp>;
  /** What the driver does, from the first install to the last look. */
  steps: Step[];
}

export interface InstalledApp extends App {
  packageName: string;
  /** The `file` of one of the plan's probe apps. */
  apk: string;
  /** The same for each of its versions, in the order of the steps. */
  apks: string[];
  /** For `pm install`, each from the API level that knows it. */
  installFlags: { flag: string; since: number }[];
}

/**
 * Both commands take `get NAMESPACE KEY`, which prints `null` for a key that is not set,
 * `put NAMESPACE KEY VALUE` and `delete NAMESPACE KEY`.
 */
export interface DeviceSetting {
  command: 'settings' | 'device_config';
  namespace: string;
  key: string;
  value: string;
}
