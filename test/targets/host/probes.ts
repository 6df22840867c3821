import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Trial } from '../../../src/model/experiment/trial.js';
import { fullPermissionName } from '../../../src/model/names/permission.js';
import type { App } from '../../../src/model/spec/app.js';
import { fetchFramework, requireRelease } from '../../../src/sdk/releases.js';
import { cacheKey, cached } from '../../../src/toolchain/cache.js';
import { harnessSources } from '../../../src/toolchain/harness.js';
import { compileJava } from '../../../src/toolchain/jdk.js';

const service = (type: string) => `${type} manager = context.getSystemService(${type}.class);`;
const calling = (type: string, call: string) => `${service(type)} return () -> manager.${call};`;
const doing = (setUp: string, statement: string) =>
  `${setUp} return () -> { ${statement}; return null; };`;

const OPERATION = `PendingIntent operation = PendingIntent.getBroadcast(
  context, 0, new Intent(Session.ACTION), PendingIntent.FLAG_IMMUTABLE);
  long later = System.currentTimeMillis() + 3_600_000;`;
const ALARMS = service('AlarmManager') + OPERATION;
const NOTIFICATION = `${service('NotificationManager')}
  manager.createNotificationChannel(new NotificationChannel("c", "c", NotificationManager.IMPORTANCE_DEFAULT));
  Notification notification = new Notification.Builder(context, "c")
    .setSmallIcon(android.R.drawable.ic_delete).setContentTitle("title").build();`;
const RECEIVER = `BroadcastReceiver receiver = session.keep(new BroadcastReceiver() {
  public void onReceive(Context c, Intent intent) { session.record("onReceive", c, intent); } });`;
const SUBSCRIPTION = `${service('SubscriptionManager')}
  SubscriptionInfo info = manager.getActiveSubscriptionInfoList().get(0);`;

/** The bodies of `Probe#prepare`, written for these tests. */
const BODIES = {
  serial: 'return () -> Build.getSerial();',
  simSerial: calling('TelephonyManager', 'getSimSerialNumber()'),
  subscriberId: calling('TelephonyManager', 'getSubscriberId()'),
  deviceId: calling('TelephonyManager', 'getDeviceId(0)'),
  iccId: `${SUBSCRIPTION} return () -> info.getIccId();`,
  number: `${SUBSCRIPTION} return () -> info.getNumber();`,
  subscriptions: calling('SubscriptionManager', 'getActiveSubscriptionInfoList()'),
  paste: calling('ClipboardManager', 'getPrimaryClip()'),
  pasteText: calling('ClipboardManager', 'getText()'),
  hasClip: calling('ClipboardManager', 'hasPrimaryClip()'),
  copy: doing(
    service('ClipboardManager'),
    'manager.setPrimaryClip(ClipData.newPlainText("a", "b"))',
  ),
  clearClip: doing(service('ClipboardManager'), 'manager.clearPrimaryClip()'),
  packages: 'return () -> context.getPackageManager().getInstalledPackages(0);',
  otherPackage:
    'return () -> context.getPackageManager().getPackageInfo(Session.OTHER_PACKAGE, 0);',
  lastLocation: calling('LocationManager', 'getLastKnownLocation("gps")'),
  locationUpdates: doing(
    `${service('LocationManager')} LocationListener listener = session.keep(new LocationListener() {
      public void onLocationChanged(Location fix) { session.record("onLocationChanged", fix); } });`,
    'manager.requestLocationUpdates("gps", 0, 0, listener, session.handler().getLooper())',
  ),
  currentLocation: doing(
    service('LocationManager'),
    'manager.getCurrentLocation("gps", null, session.executor(), (fix) -> session.record("accept", fix))',
  ),
  exactAlarm: doing(ALARMS, 'manager.setExact(AlarmManager.RTC, later, operation)'),
  idleAlarm: doing(
    ALARMS,
    'manager.setExactAndAllowWhileIdle(AlarmManager.RTC_WAKEUP, later, operation)',
  ),
  inexactAlarm: doing(ALARMS, 'manager.set(AlarmManager.RTC, later, operation)'),
  alarmClock: doing(
    ALARMS,
    'manager.setAlarmClock(new AlarmManager.AlarmClockInfo(later, operation), operation)',
  ),
  canScheduleExact: calling('AlarmManager', 'canScheduleExactAlarms()'),
  notify: doing(NOTIFICATION, 'manager.notify(1, notification)'),
  notifyEarly: `${NOTIFICATION} manager.notify(1, notification); return () -> manager.areNotificationsEnabled();`,
  pendingIntent: `return () -> PendingIntent.getBroadcast(
    context, 0, new Intent(Session.ACTION), (int) session.longArg("flags"));`,
  listen: doing(
    `${service('TelephonyManager')} PhoneStateListener listener = session.keep(new PhoneStateListener(session.executor()) {
      public void onCallStateChanged(int state, String number) { session.record("onCallStateChanged", state, number); }
      public void onCellInfoChanged(List<CellInfo> cells) { session.record("onCellInfoChanged", cells); } });`,
    'manager.listen(listener, (int) session.longArg("events"))',
  ),
  telephonyCallback: doing(
    `${service('TelephonyManager')}
    class Calls extends TelephonyCallback implements TelephonyCallback.CallStateListener {
      public void onCallStateChanged(int state) { session.record("onCallStateChanged", state); } }
    Calls calls = session.keep(new Calls());`,
    'manager.registerTelephonyCallback(session.executor(), calls)',
  ),
  broadcast: doing('', 'context.sendBroadcast(new Intent(session.stringArg("action")))'),
  receive: `${RECEIVER} return () -> context.registerReceiver(
    receiver, new IntentFilter(Session.ACTION), (int) session.longArg("flags"));`,
  startActivity: doing(
    `String owner = session.booleanArg("own") ? context.getPackageName() : Session.OTHER_PACKAGE;`,
    'context.startActivity(new Intent().setClassName(owner, Session.ACTIVITY).addFlags(Intent.FLAG_ACTIVITY_NEW_TASK))',
  ),
  foregroundService:
    'return () -> context.startForegroundService(new Intent().setClassName(context, Session.SERVICE));',
  killOther: doing(
    service('ActivityManager'),
    'manager.killBackgroundProcesses(Session.OTHER_PACKAGE)',
  ),
  usbSerial: `${service('android.hardware.usb.UsbManager')}
    android.hardware.usb.UsbDevice device = manager.getDeviceList().values().iterator().next();
    return () -> device.getSerialNumber();`,
  networkJob: `${service('android.app.job.JobScheduler')}
    android.app.job.JobInfo job = new android.app.job.JobInfo.Builder(1, new ComponentName(context, Session.SERVICE))
      .setRequiredNetworkType(android.app.job.JobInfo.NETWORK_TYPE_ANY).build();
    return () -> manager.schedule(job);`,
  usageEvents: `${service('android.app.usage.UsageStatsManager')} return () -> {
    android.app.usage.UsageEvents events = manager.queryEvents(0, System.currentTimeMillis() + 1000);
    if (events != null && events.hasNextEvent()) session.record("event"); return null; };`,
  line1Number: calling('TelephonyManager', 'getLine1Number()'),
  phoneNumber: calling('SubscriptionManager', 'getPhoneNumber(1)'),
  fullScreen: doing(
    `${NOTIFICATION} ${OPERATION} notification.fullScreenIntent = operation;`,
    'manager.notify(1, notification)',
  ),
  implicitActivity: doing(
    '',
    'context.startActivity(new Intent("dpc.action.OPEN").addFlags(Intent.FLAG_ACTIVITY_NEW_TASK))',
  ),
  otherPermission:
    'return () -> context.getPackageManager().getPermissionInfo("dpc.bystander.PERMISSION", 0);',
  accounts: calling('android.accounts.AccountManager', 'getAccounts()'),
  keyboards: calling('android.view.inputmethod.InputMethodManager', 'getInputMethodList()'),
  track: calling(
    'android.media.session.MediaSessionManager',
    'getActiveSessions(null).get(0).getMetadata()',
  ),
  shortcuts: calling(
    'android.content.pm.LauncherApps',
    'getShortcuts(new android.content.pm.LauncherApps.ShortcutQuery().setQueryFlags(1), android.os.Process.myUserHandle())',
  ),
  observe: doing(
    'android.net.Uri uri = android.net.Uri.parse(session.stringArg("uri"));',
    'context.getContentResolver().registerContentObserver(uri, false, new android.database.ContentObserver(null) { })',
  ),
  getters: `Class<?> type = Class.forName(session.stringArg("manager"));
    Object manager = type == android.content.pm.PackageManager.class
      ? context.getPackageManager() : context.getSystemService(type);
    List<String> names = List.of(session.stringArg("methods").split(" "));
    Map<Class<?>, Object> given = new HashMap<>(Map.of(
      int.class, manager instanceof SubscriptionManager ? 1 : 0, long.class, System.currentTimeMillis(), boolean.class, false,
      String.class, manager instanceof LocationManager ? "gps" : context.getPackageName(),
      Intent.class, new Intent(Intent.ACTION_MAIN), UserHandle.class, android.os.Process.myUserHandle(),
      ComponentName.class, new ComponentName(context, Session.ACTIVITY)));
    return () -> { for (java.lang.reflect.Method method : type.getMethods()) {
      Class<?>[] types = method.getParameterTypes();
      if (!names.contains(method.getName()) || !given.keySet().containsAll(List.of(types))) continue;
      try { method.invoke(manager, Arrays.stream(types).map(given::get).toArray()); }
      catch (java.lang.reflect.InvocationTargetException refused) { } } return null; };`,
  shareUri: doing(
    'android.net.Uri uri = android.net.Uri.parse(session.stringArg("uri"));',
    'context.grantUriPermission(Session.OTHER_PACKAGE, uri, Intent.FLAG_GRANT_READ_URI_PERMISSION)',
  ),
  checkPermission: 'return () -> context.checkSelfPermission(session.stringArg("permission"));',
  transact: `IBinder binder = ServiceManager.getService(session.stringArg("service"));
    return () -> { Parcel in = Parcel.obtain(), out = Parcel.obtain(); in.writeString("com.acme.IAcme");
      binder.transact(1, in, out, 0); return out.readString(); };`,

  wifiScan: calling('android.net.wifi.WifiManager', 'getScanResults()'),
  imei: calling('TelephonyManager', 'getImei()'),
  operator: calling('TelephonyManager', 'getSimOperator()'),
  voiceMail: calling('TelephonyManager', 'getVoiceMailNumber()'),
  bluetooth: `${service('android.bluetooth.BluetoothManager')} return () -> manager.getAdapter().getAddress();`,
  cameras: calling('android.hardware.camera2.CameraManager', 'getCameraIdList()'),
  sensors: calling('android.hardware.SensorManager', 'getSensorList(-1)'),
  androidId:
    'return () -> android.provider.Settings.Secure.getString(context.getContentResolver(), "android_id");',
  contacts: `return () -> context.getContentResolver().query(
    android.provider.ContactsContract.Contacts.CONTENT_URI, null, null, null, null);`,
  interactive: calling('PowerManager', 'isInteractive()'),
  readFile: 'return () -> new java.io.File("/proc/net/tcp").canRead();',

  interactiveInPool: `${service('PowerManager')} java.util.concurrent.ExecutorService pool =
    java.util.concurrent.Executors.newSingleThreadExecutor();
    return () -> { pool.execute(() -> session.record("run", manager.isInteractive())); return null; };`,

  soilStatics: `java.lang.reflect.Field model = Build.class.getField("MODEL");
    if (session.booleanArg("lingers")) session.keep(new Timer());
    return () -> { List<Object> found = List.of(System.identityHashCode(Build.class), Build.MODEL.equals("soiled"),
        Intent.EXTRA_TEXT, android.net.Uri.parse("a:b").buildUpon().build().toString(),
        android.graphics.Bitmap.CompressFormat.valueOf("PNG") == android.graphics.Bitmap.CompressFormat.PNG,
        Build.SUPPORTED_ABIS[0]);
      Build.SUPPORTED_ABIS[0] = "soiled"; model.set(null, "soiled"); return found; };`,

  failEarly: 'throw new SecurityException("on the way");',
  nullReceiver: 'ClipData clip = null; return () -> clip.getItemCount();',
  nested: `return () -> { Bundle inner = new Bundle(); inner.putByteArray("bytes", "in-bytes".getBytes());
    inner.putLong("long", Long.MAX_VALUE); inner.putDouble("nan", Double.NaN);
    Intent intent = new Intent().putExtra("inner", inner).setData(android.net.Uri.parse("tel:in-uri"));
    intent.setClipData(ClipData.newPlainText("label", "in-clip"));
    List<Object> loop = new ArrayList<>(); loop.add(loop);
    return List.of(intent, loop, context, context.getSystemService(ClipboardManager.class)); };`,
  endless: `return () -> { List<Object> list = new ArrayList<>();
    for (int depth = 0; depth < 500; depth++) list = new ArrayList<>(List.of(list)); return list; };`,
  environment: `return () -> System.class.getMethod("getenv").invoke(null);`,
  swallowExit: `return () -> { try { System.exit(0); } catch (Throwable refused) { } return "fine"; };`,
  wrappedError: 'return () -> { throw new SecurityException(new NoClassDefFoundError("lost")); };',
  swallowedError: doing(
    '',
    'FileUtils.closeQuietly(() -> { throw new Exception(new NoSuchMethodError("gone")); })',
  ),
  crashCallback: doing(
    '',
    'session.handler().post(() -> { throw new IllegalStateException("in a callback"); })',
  ),
  hang: 'return () -> { System.out.println("hanging"); Thread.sleep(600_000); return null; };',
  haltJvm: `return () -> Runtime.class.getMethod("halt", int.class).invoke(Runtime.getRuntime(), 7);`,
};
export type ProbeName = keyof typeof BODIES;

const IMPORTS = [
  'android.app',
  'android.content',
  'android.location',
  'android.os',
  'android.telephony',
  'java.util',
  'dpc.probe',
];

let compiled: Promise<string> | undefined;

export type TestApp = Partial<App> & Partial<Pick<Trial, 'awaitsCallback' | 'timeoutMs'>>;

export async function trialOf(
  name: ProbeName,
  app: TestApp & { targetSdk: number },
): Promise<Trial> {
  const { awaitsCallback = false, timeoutMs = 30_000, targetSdk } = app;
  const full = (names: string[] = []) => names.map(fullPermissionName);
  return {
    app: {
      targetSdk,
      granted: full(app.granted),
      requested: full(app.requested),
      declared: full(app.declared),
      state: app.state ?? 'foreground',
      args: app.args ?? {},
      manifest: app.manifest ?? {},
    },
    probe: {
      className: `probes.${name}`,
      source: sourceOf(name),
      classes: await (compiled ??= compileAll()),
    },
    awaitsCallback,
    timeoutMs,
  };
}

function sourceOf(name: ProbeName) {
  return `package probes; ${IMPORTS.map((from) => `import ${from}.*;`).join(' ')}
    public final class ${name} implements Probe {
      public Call prepare(Context context, Session session) throws Exception { ${BODIES[name]} } }`;
}

function compileAll() {
  const names = Object.keys(BODIES) as ProbeName[];
  return cached(`tests/host-probes-${cacheKey(...names.map(sourceOf))}`, async (output) => {
    await mkdir(join(output, 'src'));
    const fileOf = (name: string) => join(output, 'src', `${name}.java`);
    await Promise.all(names.map((name) => writeFile(fileOf(name), sourceOf(name))));
    const complaints = await compileJava({
      sources: [...names.map(fileOf), ...(await harnessSources('probe-api'))],
      classPath: [await fetchFramework(requireRelease(13))],
      output,
      flags: ['--release', '11'],
    });
    if (complaints) throw new Error(complaints);
  });
}
