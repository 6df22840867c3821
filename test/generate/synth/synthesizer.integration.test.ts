import { afterAll, expect, test } from 'vitest';
import { createProbeStore } from '../../../src/generate/probe-store.js';
import { createRequest } from '../../../src/generate/request.js';
import { sdkOf, useEmptyProbeCache } from '../support.js';

useEmptyProbeCache(13, 16);
const store = createProbeStore();
afterAll(() => store.close());

const generate = async (call, args = [], version = 13) =>
  store.obtain(createRequest(await sdkOf(version), call, { args }));

test.each([
  ['android.os.Build#getSerial()', ['return () -> Build.getSerial();']],
  ['android.content.Intent#<init>(java.lang.String)', ['return () -> new Intent(action);']],
  ['android.telephony.SubscriptionInfo#getIccId()', ['getActiveSubscriptionInfoList().get(0)']],
  ['android.telephony.CellIdentityGsm#getCid()', ['telephonyManager.getAllCellInfo()']],
  [
    'android.location.Location#getLatitude()',
    ['getLastKnownLocation(LocationManager.GPS_PROVIDER)'],
  ],
  ['android.hardware.usb.UsbDevice#getSerialNumber()', ['usbManager.getDeviceList()']],
  ['android.content.ClipData#getItemAt(int)', ['clipboardManager.getPrimaryClip()']],
  [
    'android.content.pm.PackageManager#getPackageInfo(java.lang.String,int)',
    ['context.getPackageManager()', 'Session.OTHER_PACKAGE'],
  ],
  [
    'android.app.NotificationManager#notify(int,android.app.Notification)',
    ['createNotificationChannel(channel)', 'setSmallIcon'],
  ],
  [
    'android.app.AlarmManager#setExact(int,long,android.app.PendingIntent)',
    ['RTC_WAKEUP', 'System.currentTimeMillis() +', 'FLAG_IMMUTABLE'],
  ],
  [
    'android.location.LocationManager#getCurrentLocation(java.lang.String,android.os.CancellationSignal,java.util.concurrent.Executor,java.util.function.Consumer)',
    ['new Consumer<Location>()', 'session.record("accept", value);'],
  ],
  [
    'android.net.wifi.p2p.WifiP2pManager#discoverPeers(android.net.wifi.p2p.WifiP2pManager$Channel,android.net.wifi.p2p.WifiP2pManager$ActionListener)',
    // Only the callback of the call under test records.
    ['wifiP2pManager.initialize(', 'onChannelDisconnected() {}', 'session.record("onSuccess");'],
  ],
  [
    'android.net.wifi.aware.WifiAwareManager#attach(android.net.wifi.aware.AttachCallback,android.os.Handler)',
    ['session.keep(new AttachCallback()', 'session.record("onAttached", wifiAwareSession);'],
  ],
  [
    'android.net.wifi.rtt.WifiRttManager#startRanging(android.net.wifi.rtt.RangingRequest,java.util.concurrent.Executor,android.net.wifi.rtt.RangingResultCallback)',
    ['.addWifiAwarePeer(', 'session.executor()'],
  ],
])('writes a valid probe for %s', async (call, fragments) => {
  const { reason, source } = await generate(call);
  expect(reason).toBeUndefined();
  for (const fragment of fragments) expect(source).toContain(fragment);
});

test('reads the arguments that the spec gives', async () => {
  const { probe } = await generate(
    'android.content.Context#registerReceiver(android.content.BroadcastReceiver,android.content.IntentFilter,int)',
    ['flags'],
  );
  expect(probe.source).toContain('int flags = (int) session.longArg("flags");');
  expect(probe.source).toContain('new IntentFilter(Session.ACTION)');
  expect(probe.source).toContain('session.record("onReceive", intent);');
});

test("compiles against Android 16's Java 21 class files", async () => {
  expect((await generate('android.os.Build#getSerial()', [], 16)).reason).toBeUndefined();
});

test.each([
  ['android.app.Service#stopSelf()', 'session.service()'],
  ['android.app.Activity#getReferrer()', 'session.activity()'],
  ['android.net.wifi.aware.WifiAwareSession#close()', '.complete(wifiAwareSession);'],
  ['android.location.GnssStatus#getSatelliteCount()', 'registerGnssStatusCallback('],
  ['android.bluetooth.BluetoothA2dp#getConnectedDevices()', 'BluetoothProfile.A2DP'],
  ['android.content.BroadcastReceiver#goAsync()', 'new BroadcastReceiver() {'],
])('finds the receiver of %s', async (call, fragment) => {
  const { reason, source } = await generate(call);
  expect(reason).toBeUndefined();
  expect(source).toContain(fragment);
});

test('makes a receiver that the system should give only if the case declares it', async () => {
  const call = 'android.net.VpnService#protect(int)';
  expect((await generate(call)).reason).toContain('add "uses: [own-receiver]"');
  const request = createRequest(await sdkOf(13), call, { uses: ['own-receiver'] });
  expect((await store.obtain(request)).probe.source).toContain('attachBaseContext(context);');
});

test('does not answer for a method that apps implement', async () => {
  const call = 'android.location.GpsStatus$Listener#onGpsStatusChanged(int)';
  expect((await generate(call)).reason).toContain('Apps implement');
});
