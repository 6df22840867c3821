import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { cacheKey, cached } from '../../toolchain/cache.js';
import type { RunnableSpec } from '../target.js';
import { assemble } from './assemble.js';
import { PLAN_FILE, PLAN_FORMAT, type BundlePlan } from './plan.js';
import { planTests, type BundleOptions } from './plan-tests.js';
import { harnessKey } from './project.js';
import { generatedFiles } from './sources.js';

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
export async function buildBundle(specs: RunnableSpec[], options: BundleOptions): Promise<Bundle> {
  const work = await planTests(specs, options);
  const key = cacheKey(PLAN_FORMAT, await harnessKey(), JSON.stringify(generatedFiles(work)));
  let built = false;
  const folder = await cached(`harness/bundles/${key}`, async (draft) => {
    built = true;
    await writeFile(join(draft, PLAN_FILE), JSON.stringify(await assemble(work, draft), null, 2));
  });
  const plan = JSON.parse(await readFile(join(folder, PLAN_FILE), 'utf8')) as BundlePlan;
  return { folder, plan, built };
}
