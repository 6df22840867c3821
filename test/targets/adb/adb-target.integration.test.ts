import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { describe, expect, test, vi } from 'vitest';
import { JOURNAL_FILE } from '../../../src/targets/adb/journal.js';
import { DEVICE_FOLDER, EARLY_REPORT_KEY } from '../../../src/targets/harness/protocol.js';
import { encodeReport } from '../../support/device-report.js';
import { screenshot } from '../../support/screens.js';
import { BLANK_PICTURE } from '../../support/stand-in/stand-in.js';
import { result, testRun } from '../../support/transcripts.js';
import { ENFORCED } from './endings.js';
import { ALLOWED, answer, observed, REFUSED, scriptedLab, SERIAL } from './scripted-lab.js';

describe('devices', () => {
  test('with one fingerprint share the work at once, and another is a build of its own', async (context) => {
    let arrive;
    const both = new Promise(
      (resolve) => (arrive = vi.fn(() => arrive.mock.calls.length === 2 && resolve(0))),
    );
    const reply = async (args) => (arrive(), await both, answer(args));
    const lab = await scriptedLab(
      context,
      { meets: { reply } },
      { builds: [{}, {}, { apiLevel: 33 }] },
    );
    const on = (level) =>
      lab.devices.filter((one) => one.properties['ro.build.version.sdk'] === level);
    const [pair, single] = ['29', '33'].map((level) => on(level).map(({ address }) => address));
    const builds = (await lab.target.rigsFor(29)).map(({ build }) => [
      build.target,
      build.apiLevel,
    ]);
    expect(builds.sort()).toEqual(
      [
        [`adb:${pair}`, 29],
        [`adb:${single}`, 33],
      ].sort(),
    );

    const calls = on('33')[0].calls.length;
    const { run } = lab.open({ serials: pair });
    expect(await Promise.all([run('meets'), run('meets')])).toMatchObject([ENFORCED, ENFORCED]);
    expect(on('33')[0].calls).toHaveLength(calls);
    await expect(lab.open({ serials: [SERIAL] }).run('meets')).rejects.toThrow(
      /^No device has serial number 1 of DPC_TARGET. adb lists: 127/,
    );
  });

  test('are locked against a second run, and left as they were found', async (context) => {
    const lab = await scriptedLab(context, { good: {} });
    await lab.run('good');
    const before = lab.device.calls.length;
    await lab.run('good');
    expect(lab.device.calls.length - before).toBe(1);
    await expect(lab.open().run('good')).rejects.toThrow(/another run is using it/);
    expect(lab.device.apks).toHaveLength(2);
    await lab.target.finishRun();
    expect(lab.device.commands.at(-1)).toEqual(['pm', 'uninstall', 'dpc.driver']);
    expect(await lab.open().run('good')).toMatchObject(ENFORCED);
  });

  test("another computer's driver is replaced, and a refused install names its fix", async (context) => {
    const lab = await scriptedLab(context, { good: {} });
    lab.device.inject(/^cmd/, { out: 'Failure [INSTALL_FAILED_UPDATE_INCOMPATIBLE: x]\n' }, 1);
    lab.device.inject(/^cmd/, { out: 'Failure [INSTALL_FAILED_USER_RESTRICTED: x]\n' }, 1);
    await expect(lab.run('good')).rejects.toThrow(/Allow installs over USB/);
    expect(lab.device.commands).toContainEqual(['pm', 'uninstall', 'dpc.driver']);
  });
});

test('what the lab lacks, or has not allowed, is skipped', async (context) => {
  const lab = await scriptedLab(
    context,
    { wide: { sideEffect: 'revokes' } },
    { fixtures: ['sim'] },
  );
  const [rig] = await lab.target.rigsFor(29);
  expect(rig!.abilities.lacks(['sim', 'android.hardware.wifi'])).toBeUndefined();
  expect(rig!.abilities.lacks(['beacon', 'android.hardware.nfc'])?.reason).toMatch(
    /"beacon".*DPC_FIXTURES.*lacks android.hardware.nfc/,
  );
  expect(await lab.run('wide')).toMatchObject({
    verdict: 'skipped',
    reason: expect.stringContaining('DPC_DISPOSABLE'),
  });
  expect(lab.device.commands.flat()).not.toContain('a.B#wide');
  await lab.target.finishRun();
  expect(await lab.open({ disposable: true }).run('wide')).toMatchObject(ENFORCED);
  expect(lab.device.commands.at(-1)!.join(' ')).toMatch(/dpcFixtures sim -e dpcDisposable true/);
});

test('a case goes to the device that has what it needs', async (context) => {
  const tests = { calls: { needs: ['sim'] }, taps: { needs: ['android.hardware.nfc'] } };
  const lab = await scriptedLab(context, tests, { builds: [{}, {}] });
  const [first, second] = lab.devices;
  first.features.push('android.hardware.nfc');
  const { target, run } = lab.open({ fixtures: ['english', `sim@${second.address}`] });
  const runs = await Promise.all(['calls', 'calls', 'taps', 'taps'].map(run));
  expect(runs).toMatchObject(Array(4).fill(ENFORCED));
  const testsOn = ({ commands }) =>
    commands
      .flat()
      .join(' ')
      .match(/a\.B#\w+|(?<=dpcFixtures )\S+/g);
  expect(testsOn(first)).toEqual(['a.B#taps', 'english', 'a.B#taps', 'english']);
  expect(testsOn(second)).toEqual(['a.B#calls', 'english,sim', 'a.B#calls', 'english,sim']);
  const [rig] = await target.rigsFor(29);
  expect(rig!.abilities.lacks(['sim', 'android.hardware.nfc'])?.reason).toMatch(
    /^no one device has all of/,
  );
  expect(rig!.abilities.lacks(['beacon'])?.reason).toMatch(/"beacon"/);
});

test('the permission controller is part of a build, and must not change during a run', async (context) => {
  const ran = (version) => ({
    reply: (args) =>
      answer(args, { permissionController: `com.android.permissioncontroller ${version}` }),
  });
  const lab = await scriptedLab(context, { same: ran(7), updated: ran(8) }, { builds: [{}, {}] });
  lab.devices[0].controllerVersion = 7;
  expect((await lab.target.rigsFor(29)).map(({ build }) => build.permissionController)).toEqual([
    'com.android.permissioncontroller 7',
    'com.android.permissioncontroller 290000000',
  ]);
  expect([await lab.run('same'), await lab.run('updated')]).toMatchObject([
    ENFORCED,
    { verdict: 'error', reason: expect.stringContaining('updated during the run') },
  ]);
});

describe('the journal', () => {
  const BEFORE = new Map([['secure/mode', "it's $0"]]);
  const settings = [
    { command: 'settings', namespace: 'secure', key: 'mode', value: '3' },
    { command: 'device_config', namespace: 'permissions', key: 'threshold', value: '1' },
  ];
  const change = (device) =>
    device.settings.set('secure/mode', '3').set('permissions/threshold', '1');

  test('is written first, and the next run restores from it after a kill', async (context) => {
    const reply = (_, device) => {
      change(device);
      device.endShells();
      return { hangs: true };
    };
    const { device, run, open } = await scriptedLab(context, {
      killed: { reply, settings },
      good: {},
    });
    device.settings.set('secure/mode', "it's $0");
    await run('killed');
    expect(JSON.parse(readFileSync(device.pathOf(JOURNAL_FILE), 'utf8'))).toMatchObject({
      format: 1,
      settings: [{ value: "it's $0" }, { value: 'null' }],
    });
    expect(device.settings).not.toEqual(BEFORE);
    await open().run('good');
    expect([device.settings, existsSync(device.pathOf(JOURNAL_FILE))]).toEqual([BEFORE, false]);
  });

  test('stays, and takes the device out, if a write is ignored', async (context) => {
    const reply = (args, device) => change(device) && answer(args);
    const { device, run } = await scriptedLab(context, { stuck: { reply, settings } });
    device.inject(/^device_config delete/, {});
    expect(await run('stuck')).toMatchObject({
      verdict: 'error',
      reason: expect.stringMatching(/put back .*threshold/),
    });
    await expect(run('stuck')).rejects.toThrow(/cannot put back/);
    expect([device.settings.size, existsSync(device.pathOf(JOURNAL_FILE))]).toEqual([1, true]);
  });

  test('of another format is left alone', async (context) => {
    const { device, run } = await scriptedLab(context, { good: {} });
    writeFileSync(device.pathOf(JOURNAL_FILE), '{"format":2}');
    await expect(run('good')).rejects.toThrow(/newer vitest-dpc/);
  });
});

test('the judge sees a leak that no result or log shows', async (context) => {
  const SSID = `Lab ${'of a long name '.repeat(20)}`;
  const lab = await scriptedLab(context, {
    leaks: { reply: (args) => answer(args, { trial: ALLOWED }, -2) },
    quotes: { reply: (args) => answer(args, { control: observed({ returned: SSID }) }, -2) },
    crashes: { reply: { err: `no ${SERIAL}` } },
  });
  lab.device.log = `E AndroidRuntime: ${SERIAL.toLowerCase()} 490154203237518 at 51.477928\n`;
  const runs = [await lab.run('leaks'), await lab.run('quotes'), await lab.run('crashes')];
  expect(runs.map(({ verdict }) => verdict)).toEqual(['violated', 'inconclusive', 'error']);
  const shown = JSON.stringify(runs) + lab.attached(runs[2], 'logcat.txt');
  expect(shown).toContain('AndroidRuntime: <hidden');
  expect(shown).not.toMatch(/ZX1G22|Lab of|4901542|51\.47/i);
});

test.for([
  ['made-up/toast', 'Seeds were copied'],
  ['toast-1', 'This is Long Toast'],
])('a case about the screen is judged by what OCR reads in %s', async ([name, text], context) => {
  const toast = screenshot(context, name);
  const shows = (pictures, code = 0) => ({
    expect: { hides: text },
    reply(args, device) {
      const runs = Object.entries(pictures).map(([who, picture]) => {
        const path = `${DEVICE_FOLDER}/${who}.png`;
        writeFileSync(device.pathOf(path), picture as Buffer);
        return [who, observed({ returned: null }, { screenshot: path })];
      });
      return answer(args, Object.fromEntries(runs), code);
    },
  });
  const lab = await scriptedLab(context, {
    hidden: shows({ trial: BLANK_PICTURE, control: toast }),
    blank: shows({ trial: BLANK_PICTURE, control: BLANK_PICTURE }, -2),
    onlyInViews: shows({ trial: BLANK_PICTURE, control: toast }, -2),
    onlyInPicture: shows({ trial: toast, control: toast }),
  });
  const hidden = await lab.run('hidden');
  expect([hidden.verdict, (await lab.run('blank')).verdict]).toEqual(['enforced', 'inconclusive']);
  expect([await lab.run('onlyInViews'), await lab.run('onlyInPicture')]).toMatchObject([
    { verdict: 'enforced' },
    { verdict: 'violated' },
  ]);
  expect(lab.attached(hidden, 'control.png').equals(toast)).toBe(true);
});

test('a leak stands, whatever becomes of its test', async (context) => {
  const early = (trial) => (args) => {
    const value = encodeReport({ format: 1, test: args.class, trial }, args.dpcNonce);
    const [start] = testRun(args.class, 0, { [EARLY_REPORT_KEY]: value }).split(
      /(?<=STATUS_CODE: 2\n)/,
    );
    return { out: start + result(0, { shortMsg: 'Process crashed.' }) };
  };
  const undone = (seen) => (args) =>
    answer(args, { trial: { kind: 'error', reason: 'a change could not be undone', seen } }, -2);
  const tests = {
    assertionsPass: { reply: (args) => answer(args, { trial: ALLOWED }) },
    controlCrashes: { reply: early(ALLOWED) },
    cleanUpFails: { reply: undone(ALLOWED) },
    crashWithoutLeak: { reply: early(REFUSED) },
    cleanUpFailsWithoutLeak: { reply: undone(REFUSED) },
  };
  const lab = await scriptedLab(context, tests);
  const runs = [];
  for (const name of Object.keys(tests)) runs.push(await lab.run(name));
  expect(runs.map(({ verdict }) => verdict)).toEqual([
    'violated',
    'violated',
    'violated',
    'error',
    'error',
  ]);
  expect(JSON.stringify(runs)).not.toContain(SERIAL);
});
