import type { App } from '../../model/app.js';
import { DpcError } from '../../model/errors.js';
import type { Case, Spec } from '../../model/spec.js';
import type { CompiledProbe } from '../../model/trial.js';
import type { BundlePlan } from './plan.js';

export interface BundleSpec {
  /** From the project's root, with forward slashes. Tests are named after it. */
  path: string;
  /** Absolute. Its steps lie beside it. */
  file: string;
  spec: Pick<Spec, 'title' | 'release' | 'until'>;
  /** The selected cases that run something, so none that expects `absent`. */
  cases: BundleCase[];
}

export interface BundleCase {
  written: Case;
  app: App;
  control?: App;
  probe: CompiledProbe;
  byCallback: boolean;
  returnsVoid: boolean;
}

export interface BundleOptions {
  /** How long a probe may take. */
  probeTimeoutMs: number;
}

export interface Bundle {
  /** In the cache, and named by its content: copy it, and never change it. */
  folder: string;
  plan: BundlePlan;
  /** Whether Gradle ran. It does once for a new bundle, and not at all for a known one. */
  built: boolean;
}

/**
 * Builds the APKs that run these cases, each as one JUnit test.
 *
 * A runner installs the two driver APKs and starts the instrumentation, and that is all. The test
 * APK carries the other apps, so within each test the driver sets the device's settings, plants the
 * seeds, installs the app, grants, runs the probe and uninstalls; does the same for the control;
 * undoes its changes; sends its report; and asserts.
 *
 * A case that cannot be built has a `fault` in the plan, and the others are unaffected. It rejects
 * if nothing can be built, as when there is no Android SDK.
 */
export function buildBundle(specs: BundleSpec[], options: BundleOptions): Promise<Bundle> {
  const job = `${specs.length} specs with a time-out of ${options.probeTimeoutMs} ms`;
  return Promise.reject(new DpcError('HARNESS_MISSING', `The harness cannot build ${job} yet.`));
}
