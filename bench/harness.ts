import { randomBytes } from 'node:crypto';
import { join } from 'node:path';
import { messageOf } from '../src/common/errors.js';
import { buildBundle, type Bundle, type BundleSpec } from '../src/targets/harness/bundle.js';
import { findAndroidSdk } from '../src/toolchain/android-sdk.js';
import { PACKAGE_ROOT } from '../src/toolchain/harness.js';
import { loadSpecs } from '../test/targets/harness/load-specs.js';

const NEW_APPS = 100;
const BUDGET_SECONDS = 1.5;
const OPTIONS = { probeTimeoutMs: 10_000 };

/** What building for a device costs with a warm Gradle daemon. It needs an Android SDK. */
export async function run(): Promise<void> {
  try {
    findAndroidSdk();
  } catch (error) {
    return console.log(`Not measured. ${messageOf(error)}`);
  }
  const shipped: BundleSpec[] = await loadSpecs(join(PACKAGE_ROOT, 'dpc-specs'));
  await buildBundle(withNewApps(shipped, 1), OPTIONS);
  const { plan } = await buildBundle(shipped, OPTIONS);
  console.log(
    `${shipped.length} specs, ${plan.tests.length} cases, ${plan.probeApps.length} probe apps`,
  );

  await timed('nothing changed', shipped);
  await timed('1 new probe app', withNewApps(shipped, 1));
  const seconds = await timed(`${NEW_APPS} new probe apps`, withNewApps(shipped, NEW_APPS));
  const each = (seconds / NEW_APPS).toFixed(2);
  console.log(`each of those, with its share of the run: ${each} s (budget ${BUDGET_SECONDS} s)`);
}

async function timed(title: string, specs: BundleSpec[]): Promise<number> {
  const start = performance.now();
  const { built }: Bundle = await buildBundle(specs, OPTIONS);
  const seconds = (performance.now() - start) / 1000;
  console.log(`${title}: ${seconds.toFixed(2)} s, ${built ? 'one' : 'no'} Gradle run`);
  return seconds;
}

/** Adds a spec whose apps have labels that no cache has seen. */
function withNewApps(specs: BundleSpec[], count: number): BundleSpec[] {
  const model = specs.find(({ cases }) => cases.length > 0)!;
  const first = model.cases[0]!;
  const cases = Array.from({ length: count }, () => {
    const name = `app ${randomBytes(6).toString('hex')}`;
    const app = { ...first.app, manifest: { application: { 'android:label': name } } };
    return { ...first, written: { ...first.written, name }, app, control: undefined };
  });
  return [...specs, { ...model, path: 'new.dpc.yaml', cases }];
}
