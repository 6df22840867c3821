import { describe, expect, test } from 'vitest';
import { parseSignature } from '../../src/model/names/signature.js';
import { loadSdk } from '../../src/sdk/load.js';
import { requireRelease } from '../../src/sdk/releases.js';
import { explainUnknownCall, findOverload, takesCallback } from '../../src/sdk/resolve-call.js';

const android10 = await loadSdk(requireRelease(10));
const android13 = await loadSdk(requireRelease(13));
const find = (call, sdk = android13) => findOverload(sdk, parseSignature(call));

describe('the index', () => {
  test('is loaded once', async () => {
    expect(await loadSdk(requireRelease(13))).toBe(android13);
  });

  test('has parameter names, generics and required permissions', () => {
    expect(find('android.telephony.TelephonyManager#getImei(int)')).toMatchObject({
      parameters: [{ name: 'slotIndex', type: 'int' }],
      returnType: 'java.lang.String',
      requires: { allOf: ['android.permission.READ_PRIVILEGED_PHONE_STATE'] },
    });
    expect(find('android.net.wifi.WifiManager#getScanResults()').genericReturnType).toEqual({
      name: 'java.util.List',
      arguments: [{ name: 'android.net.wifi.ScanResult' }],
    });
  });

  test('names the parameters of an abstract method', () => {
    const method = find('android.content.pm.PackageManager#getPackageInfo(java.lang.String,int)');
    expect(method.parameters.map(({ name }) => name)).toEqual(['packageName', 'flags']);
  });

  test('finds inherited members, but no inherited constructor', () => {
    expect(find('android.app.Activity#getPackageName()').className).toBe(
      'android.content.ContextWrapper',
    );
    expect(android13.findField('android.app.Activity', 'RECEIVER_EXPORTED').value).toBe(2);
    expect(find('android.content.ContextWrapper#<init>(android.content.Context)')).toBeDefined();
    expect(find('android.app.Activity#<init>(android.content.Context)')).toBeUndefined();
  });

  test("has Java's library and not the server", () => {
    expect(find('java.net.NetworkInterface#getHardwareAddress()').returnType).toBe('byte[]');
    expect(android13.findClass('org.json.JSONObject')).toBeDefined();
    expect(android13.classNames().filter((name) => name.startsWith('com.android.'))).toEqual([]);
  });

  test("has each release's permissions", () => {
    const protection = (sdk, name) => sdk.permissions.get(`android.permission.${name}`)?.protection;
    expect(protection(android10, 'READ_PRIVILEGED_PHONE_STATE')).toEqual([
      'signature',
      'privileged',
    ]);
    expect(protection(android10, 'POST_NOTIFICATIONS')).toBeUndefined();
    expect(protection(android13, 'POST_NOTIFICATIONS')).toEqual(['dangerous', 'instant']);
    expect(protection(android13, 'SCHEDULE_EXACT_ALARM')).toEqual(['normal', 'appop']);
  });

  test('has the system services, those of updatable modules too', () => {
    expect([...android13.systemServices]).toEqual(
      expect.arrayContaining(['android.app.AlarmManager', 'android.net.wifi.WifiManager']),
    );
    expect(android13.systemServices.has('android.content.pm.PackageManager')).toBe(false);
  });

  test.each([
    ['android.telephony.TelephonyManager#getAvailableNetworks()', /no SDK lists it/],
    [
      'android.net.wifi.aware.WifiAwareManager#attach(android.os.Handler,android.net.wifi.aware.ConfigRequest,android.net.wifi.aware.AttachCallback,android.net.wifi.aware.IdentityChangedListener)',
      /no SDK lists it/,
    ],
    ['android.os.Process#killProcessQuiet(int)', /no SDK lists it/],
    ['android.app.ActivityThread#currentApplication()', /@UnsupportedAppUsage/],
    ['android.app.ActivityManager#forceStopPackage(java.lang.String)', /@SystemApi/],
  ])('knows that %s is hidden', (call, reason) => {
    expect(find(call, android10).hidden).toMatch(reason);
  });

  test.each([
    'android.telephony.TelephonyManager#getDeviceId()',
    'android.telephony.SubscriptionInfo#getIccId()',
    'android.app.Activity#getSystemService(java.lang.String)',
    'android.content.res.Resources#getXml(int)',
    'android.util.Xml#newPullParser()',
  ])('takes %s for public', (call) => {
    for (const sdk of [android10, android13]) expect(find(call, sdk).hidden).toBeUndefined();
  });
});

test.each([
  ['android.os.Biuld#getSerial()', 'Did you mean android.os.Build?'],
  ['AlarmManager#cancel()', 'Did you mean android.app.AlarmManager?'],
  ['android.app.Notification.Builder#build()', 'nested class: android.app.Notification$Builder.'],
  ['android.os.Build#getSeral()', 'Did you mean getSerial?'],
  ['android.os.Build#SERIAL()', 'That is a field'],
  ['android.content.Intent#Intent()', 'written <init>'],
  ['android.os.Build#getSerial(int)', 'Use one of: android.os.Build#getSerial().'],
  [
    'android.app.NotificationManager#notify(int,Notification)',
    'in full, with $ before a nested class: android.app.NotificationManager#notify(int,android.app.Notification).',
  ],
  ['android.telephony.TelephonyManager#getAvailableNetworks()', 'not in the public SDK'],
])('explains %s', (call, fix) => {
  expect(explainUnknownCall(android10, parseSignature(call))).toContain(fix);
});

test.each([
  ['android.content.Context', 'registerReceiver', true],
  ['android.content.Context', 'unregisterReceiver', false],
  ['android.net.wifi.p2p.WifiP2pManager', 'discoverPeers', true],
  ['android.location.LocationManager', 'getCurrentLocation', true],
  ['android.telephony.TelephonyManager', 'listen', true],
  ['android.app.AlarmManager', 'setAlarmClock', false],
])('whether %s#%s takes a callback: %s', (className, name, expected) => {
  const method = android13.findMethods(className, name).find(({ hidden }) => !hidden);
  expect(takesCallback(android13, method)).toBe(expected);
});
