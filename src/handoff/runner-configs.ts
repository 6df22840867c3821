import { posix, resolve } from 'node:path';
import { Builder } from 'xml2js';
import { stringify } from 'yaml';
import type { BundlePlan } from '../targets/harness/plan.js';
import { instrumentationArguments, type RunArguments } from '../targets/harness/protocol.js';

/** Test Lab's limit on a physical device. */
const FLANK_TIMEOUT = '45m';
/** At up to 30 s each, so many end well within that. */
const TESTS_PER_SHARD = 60;
const FLANK_MODEL = 'MediumPhone.arm';
const STAGING = '/data/local/tmp';

interface Job {
  plan: BundlePlan;
  folder: string;
  /** For the instrumentation. They hold no nonce, so the device's data stays on the device. */
  args: Record<string, string>;
  timeoutMs: number;
}

/**
 * Each runner's configuration, by file name, for use from the bundle's folder. None grants a
 * permission, and none lets a retry turn a failure into a pass.
 */
export function runnerConfigs(
  plan: BundlePlan,
  lab: Omit<RunArguments, 'nonce'>,
  folder: string,
): Record<string, string> {
  const timeoutMs = Math.max(...plan.tests.map((test) => test.timeoutMs));
  const job = { plan, folder, args: instrumentationArguments(lab), timeoutMs };
  return { 'AndroidTest.xml': tradefed(job), Marathonfile: marathon(job), 'flank.yml': flank(job) };
}

/** Tradefed's install preparers pass -g and have no option not to, so the shell installs. */
function tradefed({ plan: { driver, instrumentation }, folder, args, timeoutMs }: Job): string {
  const option = (name: string, value: string | number | boolean, key?: string): object => ({
    $: { name, ...(key && { key }), value },
  });
  const part = (name: string, options: object[]): object => ({
    $: { class: `com.android.tradefed.${name}` },
    option: options,
  });
  const apks = [driver.app, driver.test].map((apk) => ({
    ...apk,
    staged: posix.join(STAGING, `${apk.packageName}.apk`),
  }));
  const [testPackage = '', runner = ''] = instrumentation.split('/');
  return new Builder({ headless: true }).buildObject({
    configuration: {
      $: { description: "Android's documented privacy changes" },
      target_preparer: [
        part('targetprep.PushFilePreparer', [
          option('cleanup', true),
          // It looks for a relative path in its own folders, and never in the current one.
          ...apks.map(({ file, staged }) => option('push-file', staged, resolve(folder, file))),
        ]),
        part('targetprep.RunCommandTargetPreparer', [
          option('throw-if-cmd-fail', true),
          ...apks.map(({ staged }) => option('run-command', `pm install -r -t ${staged}`)),
          ...apks.map(({ packageName }) =>
            option('teardown-command', `pm uninstall ${packageName}`),
          ),
        ]),
      ],
      test: part('testtype.AndroidJUnitTest', [
        option('package', testPackage),
        option('runner', runner),
        option('hidden-api-checks', true),
        option('isolated-storage', true),
        option('test-timeout', timeoutMs),
        option('shell-timeout', 2 * timeoutMs),
        ...Object.entries(args).map(([key, value]) => option('instrumentation-arg', value, key)),
      ]),
      result_reporter: part('result.XmlResultReporter', []),
    },
  });
}

function marathon({ plan: { driver }, args, timeoutMs }: Job): string {
  return stringify({
    name: 'vitest-dpc',
    outputDir: 'marathon',
    batchingStrategy: { type: 'isolate' },
    // By default one pass among several tries is a pass.
    executionStrategy: { mode: 'ALL_SUCCESS' },
    uncompletedTestRetryQuota: 3,
    testOutputTimeoutMillis: timeoutMs,
    analyticsTracking: false,
    bugsnagReporting: false,
    vendorConfiguration: {
      type: 'Android',
      applicationApk: driver.app.file,
      testApplicationApk: driver.test.file,
      autoGrantPermission: false,
      instrumentationArgs: args,
    },
  });
}

/** Its default device has API 28, where every test skips. */
function flank({ plan: { driver, tests }, args }: Job): string {
  const version = Math.max(...tests.map(({ apiLevels }) => apiLevels.min));
  return stringify({
    gcloud: {
      app: `./${driver.app.file}`,
      test: `./${driver.test.file}`,
      'grant-permissions': 'none',
      'auto-google-login': false,
      'use-orchestrator': false,
      'num-flaky-test-attempts': 0,
      timeout: FLANK_TIMEOUT,
      'environment-variables': args,
      device: [{ model: FLANK_MODEL, version }],
    },
    flank: { 'max-test-shards': Math.ceil(tests.length / TESTS_PER_SHARD) },
  });
}
