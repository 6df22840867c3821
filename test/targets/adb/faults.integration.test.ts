// What goes wrong in other runners of instrumented tests, each as a fault in a stand-in device.
import { chmodSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { Adb } from '../../../src/targets/adb/adb.js';
import { Device } from '../../../src/targets/adb/device.js';
import { InstrumentParser } from '../../../src/targets/adb/instrument/parser.js';
import { Mask } from '../../../src/targets/adb/mask.js';
import { DEVICE_FOLDER } from '../../../src/targets/harness/protocol.js';
import { folderWith } from '../../support/files.js';
import { labWith } from '../../support/stand-in/lab.js';
import { BLANK_PICTURE } from '../../support/stand-in/stand-in.js';
import { reported, result, status, testRun } from '../../support/transcripts.js';
import { ENFORCED, error, junitOf } from './endings.js';
import { ALLOWED, answer, observed, REFUSED, scriptedLab } from './scripted-lab.js';

const started = (name) => status(1, { class: 'a.B', test: name, numtests: 1 });
const CAMERA = 'android.permission.CAMERA';

async function plainDevice(context, patienceMs) {
  const {
    server,
    devices: [standIn],
  } = await labWith(context, {});
  const device = new Device(
    new Adb(server),
    standIn.address,
    new Mask(Buffer.alloc(1)),
    patienceMs,
  );
  return { standIn, device };
}

describe('an error for that case alone, though adb exits with 0', () => {
  const missing = status(-1, {
    id: 'ActivityManagerService',
    Error: 'Unable to find instrumentation info for: ComponentInfo{a/B}',
  });
  const held = 'IllegalStateException: UiAutomationService Proxy@1 already registered!';
  const FAULTS = {
    crashBeforeTheTest: [{ out: result(0, { shortMsg: 'Process crashed.' }) }, /Process crashed/],
    crashInOtherWords: [
      { out: started('crashInOtherWords') + result(0, { shortMsg: 'NullPointerException' }) },
      /NullPointerException/,
    ],
    runnerDiesLoadingClasses: [
      { out: result(-1, { stream: '\n1) Fatal exception when running tests\nLinkageError' }) },
      /LinkageError/,
    ],
    systemCrashes: [
      { out: 'INSTRUMENTATION_ABORTED: System has crashed.\n' },
      /System has crashed/,
    ],
    testIsDropped: [{ out: result() }, /ran no test in place of/],
    anotherTestRuns: [(args) => answer({ ...args, class: 'a.B#other' }), /ran a.B#other in place/],
    testRunsTwice: [(args) => ({ out: answer(args).out.repeat(2) }), /in place of/],
    passWithoutReport: [({ class: id }) => ({ out: testRun(id, 0) + result() }), /sent no report/],
    reportOfAnEarlierRun: [(args) => answer({ ...args, dpcNonce: 'old' }), /nonce/],
    crashAfterThePass: [
      (args) => ({ out: answer(args).out.replace(result(), result(0, { shortMsg: 'crashed' })) }),
      /crashed/,
    ],
    appNotReadBack: [
      (args) => answer(args, { trial: { ...ALLOWED, facts: undefined } }, -2),
      /did not read the app back/,
    ],
    statusGluedToAStack: [
      { out: `AndroidException\n\tat a.B(B.java:1)${missing}` },
      /ComponentInfo\{a\/B\}/,
    ],
    uiAutomationIsHeld: [
      ({ class: id }) => ({ out: testRun(id, -2, {}, held) + result() }),
      /stop Appium/,
    ],
  };

  test('for each way in which a test breaks, and every case is in the report', async (context) => {
    const tests = Object.entries(FAULTS).map(([name, [reply]]) => [
      name,
      { reply, app: { requested: [CAMERA] } },
    ]);
    const lab = await scriptedLab(context, { ...Object.fromEntries(tests), good: {} });
    const runs = [];
    for (const [name, [, reason]] of Object.entries(FAULTS)) {
      runs.push(await lab.run(name));
      expect.soft(runs.at(-1), name).toMatchObject(error(reason));
    }
    runs.push(await lab.run('good'), await lab.run('good'), await lab.run('good'));
    expect((await junitOf(runs)).totals).toMatchObject({
      tests: String(tests.length + 3),
      errors: String(tests.length),
      failures: '0',
    });
    expect(lab.device.commands.flat()).not.toContain('-g');
  });
});

describe('hangs', () => {
  test('a short call that is never answered fails in time', async (context) => {
    const { standIn, device } = await plainDevice(context, 300);
    standIn.inject(/^getprop/, { hangs: true });
    await expect(device.waitUntilReady()).rejects.toThrow(/getprop.*no answer in time/);
  });

  test('a test that hangs keeps its log and its screen, and the rest run', async (context) => {
    const hung = { reply: { out: started('hung'), hangs: true }, timeoutMs: 300 };
    const lab = await scriptedLab(context, { hung, good: {} });
    lab.device.log = 'E AndroidRuntime: stuck\n';
    const run = await lab.run('hung');
    expect(run).toMatchObject(error(/did not end within 0.3 s/));
    expect(String(lab.attached(run, 'logcat.txt'))).toBe(lab.device.log);
    expect(lab.attached(run, 'screenshot.png')).toEqual(BLANK_PICTURE);
    expect(lab.device.commands.filter(([, verb]) => verb === 'force-stop')).toHaveLength(2);
    expect(await lab.run('good')).toMatchObject(ENFORCED);
  });

  test('a call returns though a child of adb keeps its output open', async () => {
    const program = join(folderWith({ adb: '#!/bin/sh\nsleep 600 &\necho $!\n' }), 'adb');
    chmodSync(program, 0o755);
    const { exitCode, stdout } = await new Adb(undefined, program).run([], { timeoutMs: 0 });
    expect([exitCode, process.kill(Number(stdout))]).toEqual([0, true]);
  });

  test.for([
    ['unplugged', 'unplug'],
    ['gone while its stream stays open', 'endShells'],
  ])(
    'a device that is %s fails its case at once, and another takes over',
    async ([, loss], context) => {
      const reply = (_, device) => {
        device[loss]();
        return { out: started('lost'), hangs: true };
      };
      const tests = { lost: { reply, timeoutMs: 3_600_000 }, good: {} };
      const lab = await scriptedLab(context, tests, { builds: [{}, {}] });
      expect(await lab.run('lost')).toMatchObject(error(/lost during|stops before|holds no run/));
      expect(await lab.run('good')).toMatchObject(ENFORCED);
      expect(lab.devices[1].commands.flat()).toContain('a.B#good');
    },
  );
});

describe('text', () => {
  test('control characters in a stack leave the report well-formed', async (context) => {
    const stack = 'a\b\0\x1B[31m\uFFFE]]>b';
    const thrown = { ...REFUSED.observation.thrown, message: stack, stack };
    const lab = await scriptedLab(context, {
      broken: { reply: ({ class: id }) => ({ out: testRun(id, -2, {}, stack) + result() }) },
      threw: { reply: (args) => answer(args, { control: observed({ thrown }) }, -2) },
    });
    const { text, totals } = await junitOf([await lab.run('broken'), await lab.run('threw')]);
    expect(totals.errors).toBe('2');
    expect(text).not.toMatch(/[^\P{Cc}\n\r\t]|\uFFFE|&#x?0*(0|8|1B|27);/iu);
  });

  test("every word reaches the device's programs unchanged", async (context) => {
    const { standIn, device } = await plainDevice(context, 60_000);
    const words = [
      'am',
      'instrument',
      '-e',
      'k',
      "a b'c$d",
      'test(1).apk',
      '',
      '"*" ; `x` \\ && é\n~',
    ];
    await device.run(words);
    await device.install(join(folderWith({ "it's (1).apk": 'content' }), "it's (1).apk"), 'a');
    expect([standIn.commands[0], standIn.apks.map(String)]).toEqual([words, ['content']]);
  });

  test('starts and ends need not alternate', () => {
    const bundles = [
      [1, 'a'],
      [0, 'a'],
      [1, 'b'],
      [1, 'c'],
      [0, 'b'],
      [0, 'c'],
    ];
    const text = bundles.map(([code, name]) => status(code, { class: 'a.B', test: name })).join('');
    const { ok, tests } = new InstrumentParser().write(Buffer.from(text + result())).end();
    expect([ok, tests.length]).toEqual([true, 3]);
  });

  test('a character may be split between pieces', () => {
    const parser = new InstrumentParser();
    for (const byte of Buffer.from(reported('Don’t 允许', 0))) parser.write(Uint8Array.of(byte));
    expect(parser.end().tests[0]!.name).toBe('Don’t 允许');
  });
});

describe("a device's state", () => {
  test('services that are not up yet are waited for', async (context) => {
    const lab = await scriptedLab(context, { good: {} });
    lab.device.inject(/^getprop sys/, { err: 'error: device offline\n', status: 1 }, 1);
    lab.device.inject(/^pm path/, { err: "cmd: Can't find service: package\n", status: 20 }, 1);
    expect(await lab.run('good')).toMatchObject(ENFORCED);
  });

  test('what one case leaves changed does not reach the next, in either order', async (context) => {
    const settings = [{ command: 'settings', namespace: 'global', key: 'open', value: '1' }];
    const opens = (args, device) => device.settings.set('global/open', '1') && answer(args);
    const reads = (args, device) =>
      device.settings.has('global/open') ? answer(args, { trial: ALLOWED }, -2) : answer(args);
    const lab = await scriptedLab(context, {
      opens: { reply: opens, settings },
      reads: { reply: reads },
    });
    for (const name of ['reads', 'opens', 'reads'])
      expect(await lab.run(name)).toMatchObject(ENFORCED);
  });

  test('a picture that was not taken is not replaced by an older one', async (context) => {
    const screenshot = `${DEVICE_FOLDER}/trial.png`;
    const reply = (args) => answer(args, { trial: observed({ returned: null }, { screenshot }) });
    const lab = await scriptedLab(context, { hidden: { reply, expect: { hides: 'secret' } } });
    writeFileSync(lab.device.pathOf(screenshot), BLANK_PICTURE);
    expect(await lab.run('hidden')).toMatchObject(error(/gave no whole picture/));
  });
});
