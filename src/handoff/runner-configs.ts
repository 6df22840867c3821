import { posix } from 'node:path';
import { Builder } from 'xml2js';
import { stringify } from 'yaml';
import type { BundlePlan } from '../targets/harness/plan.js';
import { instrumentationArguments, type RunArguments } from '../targets/harness/protocol.js';

/** Test Lab's limit on a physical device. */
const FLANK_TIMEOUT = '45m';
const STAGING = '/data/local/tmp';

interface Job {
  plan: BundlePlan;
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
): Record<string, string> {
  const timeoutMs = Math.max(...plan.tests.map((test) => test.timeoutMs));
  const job = { plan, args: instrumentationArguments(lab), timeoutMs };
  return { 'AndroidTest.xml': tradefed(job), Marathonfile: marathon(job), 'flank.yml': flank(job) };
}

/** Tradefed's install preparers pass -g and have no option not to, so the shell installs. */
function tradefed({ plan: { driver, instrumentation }, args, timeoutMs }: Job): string {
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
          ...apks.map(({ file, staged }) => option('push-file', staged, file)),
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

function flank({ plan: { driver }, args }: Job): string {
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
    },
  });
}
