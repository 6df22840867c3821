import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { runExperiment } from '../../../src/run/experiment.js';
import { createAdbTarget } from '../../../src/targets/adb/adb-target.js';
import { askedOf } from '../../../src/targets/harness/plan-tests.js';
import { encodeReport } from '../../support/device-report.js';
import {
  CLEAN_UP_TEST,
  INSTRUMENTATION,
  REPORT_KEY,
} from '../../../src/targets/harness/protocol.js';
import { folderWith } from '../../support/files.js';
import { labWith } from '../../support/stand-in/lab.js';
import { result, testRun } from '../../support/transcripts.js';

export const SERIAL = 'ZX1G22STANDIN';
const APP = {
  targetSdk: 29,
  granted: [],
  requested: [],
  declared: [],
  state: 'foreground',
  args: {},
  manifest: {},
};
const FACTS = {
  identity: 'app',
  uid: 10_123,
  targetSdk: 29,
  debuggable: false,
  held: [],
  unknown: [],
  state: 'foreground',
};
const THROWN = {
  types: ['java.lang.SecurityException'],
  message: 'no',
  stack: 'SecurityException: no',
};

export const observed = (observation, rest = {}) => ({
  kind: 'observed',
  observation: { reached: true, callbacks: [], effects: [], ...observation },
  seeds: { serial: SERIAL },
  notes: [],
  facts: FACTS,
  ...rest,
});
export const REFUSED = observed({ thrown: THROWN });
export const ALLOWED = observed({ returned: SERIAL });

/** What the driver prints for a test that ends with this code. */
export function answer({ class: id, dpcNonce }, report = {}, code = 0) {
  const value = encodeReport(
    { format: 1, test: id, trial: REFUSED, control: ALLOWED, ...report },
    dpcNonce,
  );
  return { out: testRun(id, code, { [REPORT_KEY]: value }) + result() };
}

/**
 * The adb target on stand-ins whose tests are scripted, for faults. No APK is built: `tests` has
 * the plan's keys of each case by its name, and as `reply` how its test ends.
 */
export async function scriptedLab(context, tests, { builds = [{}], ...options } = {}) {
  const { server, devices } = await labWith(context, ...builds);
  const reports = folderWith();
  const planned = Object.entries(tests).map(([name, test]) =>
    askedOf({
      id: `a.B#${name}`,
      spec: 'a.dpc.yaml',
      name,
      call: 'android.os.Build#getSerial()',
      expect: { throws: 'SecurityException' },
      settings: [],
      changes: [],
      timeoutMs: 60_000,
      ...(test as object),
    }),
  );
  for (const device of devices) {
    device.instrument = (args) => {
      if (args.class === CLEAN_UP_TEST)
        return { out: testRun(args.class, args.dpcNonce ? 0 : -4) + result() };
      const { reply = answer } = planned.find(({ id }) => id === args.class) as { reply? };
      return typeof reply === 'function' ? reply(args, reply === answer ? {} : device) : reply;
    };
  }
  const apk = (packageName) => ({ file: 'test(1).apk', packageName });
  const plan = {
    instrumentation: INSTRUMENTATION,
    driver: { app: apk('dpc.driver'), test: apk('dpc.driver.test') },
    otherApp: apk('dpc.bystander'),
    tests: planned,
  };
  const bundle = { folder: folderWith({ 'test(1).apk': 'content' }), plan };
  const open = (more = {}) => {
    const settings = { servers: [server], reports, probeTimeoutMs: 1000, ...options, ...more };
    const target = createAdbTarget(settings, async () => bundle as never);
    onTestFinished(() => target.close());
    const run = async (name) => {
      const written = planned.find((test) => test.name === name);
      const lease = await (await target.rigsFor(29))[0]!.lease(tests[name].needs);
      const app = { ...APP, ...tests[name].app };
      const experiment = { spec: 'a.dpc.yaml', written, question: written, app, control: APP };
      return runExperiment(lease, experiment as never).finally(lease.release);
    };
    return { target, run };
  };
  const attached = ({ attachments }, name) =>
    readFileSync(join(reports, attachments.find((one) => one.name === name).path));
  return { ...open(), open, server, devices, device: devices[0]!, attached };
}
