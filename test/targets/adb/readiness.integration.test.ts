import { expect, onTestFinished, test, vi } from 'vitest';
import { whyUnable } from '../../../src/targets/abilities.js';
import { INSTALLS_BLOCKED } from '../../../src/targets/harness/protocol.js';
import { ENFORCED } from './endings.js';
import { answer, scriptedLab } from './scripted-lab.js';

const PIN = { showing: true, secure: true };
const failing = (reason) => (args) =>
  answer(args, { trial: { kind: 'error', reason }, control: undefined }, -2);

test('all that is wrong with a device is said at once, before anything is installed', async (context) => {
  const { device, run, open } = await scriptedLab(context, { good: {} });
  Object.assign(device, { keyguard: { ...PIN }, verifier: 'com.android.vending' });
  Object.assign(device.properties, { 'gsm.sim.state': 'ABSENT', 'persist.sys.locale': 'de-DE' });
  device.features.push('android.hardware.bluetooth');
  device.settings.set('global/wifi_on', '3').set('global/bluetooth_on', '2');
  device.settings.set('secure/location_mode', '0');
  const { message } = await run('good').catch((error) => error);
  expect(message.split('\n- ').slice(1)).toEqual(
    [
      /screen is locked. Set the screen lock to None/,
      /Play Protect.*put global verifier_verify_adb_installs 0"/,
      /Wi-Fi is off.*svc wifi enable/,
      /Bluetooth is off.*svc bluetooth enable/,
      /no SIM.*Insert/,
      /not English.*Choose/,
      /location is off.*Turn it on/,
    ].map((words) => expect.stringMatching(words)),
  );
  expect(device.apks).toEqual([]);

  device.settings.set('global/verifier_verify_adb_installs', '0');
  device.keyguard.showing = false;
  await expect(open().run('good')).rejects.toThrow(/will lock when it goes off/);
  device.settings.set('global/stay_on_while_plugged_in', '7');
  expect(await open().run('good')).toMatchObject(ENFORCED);
});

test('a command that fails is named with its remedy, and hides nothing else', async (context) => {
  const { device, run } = await scriptedLab(context, { good: {} });
  Object.assign(device, { keyguard: { ...PIN }, verifier: 'com.android.vending' });
  device.properties['gsm.sim.state'] = 'ABSENT';
  const stack = '\tat android.os.Parcel.createException(Parcel.java:2074)\n'.repeat(20);
  device.inject(/^input/, {
    err: `java.lang.SecurityException: INJECT_EVENTS\n${stack}`,
    status: 255,
  });
  device.inject(/^settings get global wifi_on/, { err: 'no service', status: 20 });
  const { message } = await run('good').catch((error) => error);
  expect(message.split('\n- ').slice(1)).toEqual(
    [
      /screen is locked/,
      /^"input keyevent KEYCODE_WAKEUP" failed: .*INJECT_EVENTS. Allow that/,
      /Play Protect.*"adb( -L \S+)? shell settings put/,
      /^"settings get global wifi_on" failed: no service. Check/,
      /no SIM/,
    ].map((words) => expect.stringMatching(words)),
  );
});

test('a lock screen without a PIN is dismissed, and an unprepared device is left out', async (context) => {
  const said = vi.spyOn(process.stderr, 'write').mockReturnValue(true);
  onTestFinished(() => said.mockRestore());
  const { devices, run, open } = await scriptedLab(context, { good: {} }, { builds: [{}, {}] });
  devices[0].verifier = 'com.android.vending';
  devices[1].keyguard.showing = true;
  devices[1].inject(/^input/, { err: 'java.lang.SecurityException', status: 255 });
  expect(await run('good')).toMatchObject(ENFORCED);
  expect(said.mock.calls.join()).toContain(`leaving out ${devices[0].address}`);
  expect(said.mock.calls.join()).toContain(`-s ${devices[0].address} shell settings put`);
  const serials = devices.map(({ address }) => address);
  await expect(open({ serials }).run('good')).rejects.toThrow(/Play Protect/);
});

test('a case skips for a state that the device is not in, whatever the lab declares', async (context) => {
  const { device, target } = await scriptedLab(context, {}, { fixtures: ['sim', 'english'] });
  Object.assign(device.properties, { 'gsm.sim.state': 'ABSENT', 'persist.sys.locale': 'de-DE' });
  device.settings.set('global/wifi_on', '0');
  const [{ abilities }] = await target.rigsFor(29);
  const why = (call, needs?) => whyUnable({ call, needs, expect: { allowed: true } }, abilities);
  expect(
    [
      why('android.telephony.TelephonyManager#getSubscriberId()'),
      why('android.telephony.SubscriptionInfo#getSubscriptionId()'),
      why('a.B#c()', ['sim']),
      why('a.B#c()', ['english']),
      why('android.net.wifi.WifiManager#getScanResults()'),
      why('android.telephony.TelephonyManager#getImei()'),
      why('a.B#c()', ['location-fix']),
    ].map((skip) => skip?.reason),
  ).toEqual([
    ...Array(3).fill('the device has no SIM that is ready'),
    "the device's language is not English",
    'Wi-Fi is off',
    undefined,
    undefined,
  ]);
});

test.for([
  ['locks', 'the screen is locked', { keyguard: PIN }],
  ['blocks installs', `${INSTALLS_BLOCKED}an install did not end`, {}],
])(
  'a device that %s during a run costs one case, and is left clean',
  async ([, reason, change], context) => {
    const reply = (args, device) => Object.assign(device, change) && failing(reason)(args);
    const { device, run, target } = await scriptedLab(context, { first: { reply }, second: {} });
    expect(await run('first')).toMatchObject({ verdict: 'error', reason });
    await expect(run('second')).rejects.toThrow(reason);
    await target.finishRun();
    expect(device.commands.flat()).not.toContain('a.B#second');
    expect(device.commands.at(-1)).toEqual(['pm', 'uninstall', 'dpc.driver']);
  },
);
