import { buffer } from 'node:stream/consumers';
import { glob } from 'tinyglobby';
import yauzl from 'yauzl';
import { Engine } from '../../../src/run/engine.js';
import { resolveSettings } from '../../../src/run/settings.js';
import { encodeReport } from '../device-report.js';
import { CLEAN_UP_TEST, REPORT_KEY } from '../../../src/targets/harness/protocol.js';
import { result, testRun } from '../transcripts.js';
import type { StandIn } from './stand-in.js';

const CODES = { enforced: 0, skipped: -4 };
const FAILED = -2;

/**
 * Plays the driver on a stand-in, which cannot run dex code. It finds the test and its probe in the
 * APK that adb installed, and has the host run that probe from the spec under this folder. The
 * app's facts are the plan's, and the judge takes the place of the test's assertions.
 */
export function driveOnHost(device: StandIn, folder: string, overlay: string[] = []) {
  const target = `host:${device.properties['ro.build.version.sdk']}`;
  const engine = new Engine(resolveSettings({ target, overlay, frozen: true }, folder, {}));
  device.instrument = async ({ class: id, dpcNonce }) => {
    if (id === CLEAN_UP_TEST) return { out: testRun(id, dpcNonce ? 0 : CODES.skipped) + result() };
    const test = await findTest(device.apks.at(-1), id);
    if (!test) return { out: result() };
    const [spec] = await glob(`**/${test.spec}`, {
      cwd: folder,
      absolute: true,
      ignore: 'node_modules',
    });
    const ready = await engine.prepare(spec, test.name);
    const [{ verdict, reason, trial, control }] = await ready.run().finally(ready.release);
    const report = {
      format: 1,
      test: id,
      trial: trial ? runOf(trial.outcome, test.app) : { kind: verdict, reason },
      control: control && runOf(control.outcome, test.control),
    };
    const message = { [REPORT_KEY]: encodeReport(report as never, dpcNonce) };
    return { out: testRun(id, CODES[verdict] ?? FAILED, message) + result() };
  };
  return () => engine.close();
}

/** The planned test, if the APK has its method, and apps that have its probe. */
async function findTest(apk, id) {
  const files = await unzip(apk);
  const test = JSON.parse(String(files.get('assets/tests.json'))).find((one) => one.id === id);
  if (!test || !hasInDex(files, id.split('#')[1])) return undefined;
  for (const app of [test.app, test.control ?? test.app]) {
    const probeApp = await unzip(files.get(`assets/${app.apk}`));
    if (!hasInDex(probeApp, `L${test.probeClass.replaceAll('.', '/')};`)) return undefined;
  }
  return test;
}

function hasInDex(files, name) {
  return [...files].some(([path, bytes]) => path.endsWith('.dex') && bytes.includes(name));
}

async function unzip(bytes) {
  const zip = await yauzl.fromBufferPromise(bytes);
  const files = new Map<string, Buffer>();
  for await (const entry of zip.eachEntry()) {
    if (!/^assets\/|\.dex$/.test(entry.fileName)) continue;
    files.set(entry.fileName, await buffer(await zip.openReadStreamPromise(entry)));
  }
  return files;
}

function runOf(outcome, app) {
  const { targetSdk, granted: held, state } = app;
  const facts = {
    identity: 'app',
    uid: 10_123,
    targetSdk,
    debuggable: false,
    held,
    unknown: [],
    state,
  };
  return outcome.kind === 'observed' ? { ...outcome, facts } : outcome;
}
