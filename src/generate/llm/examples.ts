import type { CaseContext } from '../request.js';

interface Example {
  version: number;
  call: string;
  context: CaseContext;
  answer: string;
}

/** Five privacy changes of Android 8 and 9, which cover the four kinds of prompt. */
export const EXAMPLES: Example[] = [
  {
    version: 8,
    call: 'android.provider.Settings$Secure#getString(android.content.ContentResolver,java.lang.String)',
    context: { title: 'Each app has an ANDROID_ID of its own' },
    answer: `ContentResolver resolver = context.getContentResolver();
String name = Settings.Secure.ANDROID_ID;
Settings.Secure.getString(resolver, name);`,
  },
  {
    version: 9,
    call: 'android.hardware.SensorManager#requestTriggerSensor(android.hardware.TriggerEventListener,android.hardware.Sensor)',
    context: { app: { state: 'background' } },
    answer: `SensorManager sensorManager = context.getSystemService(SensorManager.class);
Sensor sensor = sensorManager.getDefaultSensor(Sensor.TYPE_SIGNIFICANT_MOTION);
TriggerEventListener listener = session.keep(new TriggerEventListener() {
  public void onTrigger(TriggerEvent event) {
    session.record("onTrigger", event);
  }
});
sensorManager.requestTriggerSensor(listener, sensor);`,
  },
  {
    version: 9,
    call: 'android.net.TrafficStats#getUidRxBytes(int)',
    context: {},
    answer: `int uid = android.os.Process.myUid();
TrafficStats.getUidRxBytes(uid);`,
  },
  {
    version: 9,
    call: 'android.net.wifi.WifiInfo#getSSID()',
    context: { control: { granted: ['ACCESS_FINE_LOCATION'] } },
    answer: `WifiManager wifiManager = context.getSystemService(WifiManager.class);
WifiInfo wifiInfo = wifiManager.getConnectionInfo();
wifiInfo.getSSID();`,
  },
  {
    version: 8,
    call: 'android.accounts.AccountManager#getAccounts()',
    context: { app: { targetSdk: 26 }, control: { granted: ['GET_ACCOUNTS'] } },
    answer: `AccountManager accountManager = context.getSystemService(AccountManager.class);
accountManager.getAccounts();`,
  },
];
