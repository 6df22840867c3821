import { expect, test } from 'vitest';
import { loadSdk } from '../../../src/sdk/load.js';
import { describeBuild } from '../../../src/targets/host/describe-build.js';
import { hostRelease, readInputs } from '../../../src/targets/host/host-build.js';
import { Jvm } from '../../../src/targets/host/jvm.js';
import { requestFor } from '../../../src/targets/host/protocol.js';
import { reviewOf } from '../../../src/targets/host/reviewed.js';
import { ALL_LEVELS, THOROUGH } from './levels.js';
import { trialOf } from './probes.js';

const MANAGERS = [
  'android.accounts.AccountManager',
  'android.app.ActivityManager',
  'android.app.AlarmManager',
  'android.app.AppOpsManager',
  'android.app.NotificationManager',
  'android.app.WallpaperManager',
  'android.app.admin.DevicePolicyManager',
  'android.app.job.JobScheduler',
  'android.app.usage.StorageStatsManager',
  'android.app.usage.UsageStatsManager',
  'android.appwidget.AppWidgetManager',
  'android.companion.CompanionDeviceManager',
  'android.content.ClipboardManager',
  'android.content.pm.LauncherApps',
  'android.content.pm.PackageManager',
  'android.content.pm.ShortcutManager',
  'android.hardware.usb.UsbManager',
  'android.location.LocationManager',
  'android.media.session.MediaSessionManager',
  'android.os.UserManager',
  'android.telephony.SubscriptionManager',
  'android.telephony.TelephonyManager',
  'android.view.accessibility.AccessibilityManager',
  'android.view.inputmethod.InputMethodManager',
];
const GETTER = /^(get|is|has|can|are|query|check|resolve|unsafeCheck|should)/;
const GRANTED = [
  'ACCESS_FINE_LOCATION',
  'ACCESS_COARSE_LOCATION',
  'READ_PHONE_STATE',
  'READ_PHONE_NUMBERS',
  'POST_NOTIFICATIONS',
  'PACKAGE_USAGE_STATS',
];

test.for(ALL_LEVELS)(
  "API %i's getters meet only reviewed defaults",
  async (level, { skip, onTestFinished }) => {
    skip(!THOROUGH, 'DPC_TEST_ALL_LEVELS is not set');
    const sdk = await loadSdk(hostRelease(level));
    const jvm = await Jvm.start(await describeBuild(level, await readInputs({})));
    onTestFinished(() => jvm.stop());
    expect(Object.keys(jvm.interfaces).length).toBeGreaterThanOrEqual(level < 33 ? 35 : 40);
    const asked = new Set<string>();
    for (const manager of MANAGERS) {
      const getters = sdk
        .findClass(manager)!
        .methods.filter(({ hidden, name }) => !hidden && GETTER.test(name));
      const args = { manager, methods: getters.map(({ name }) => name).join(' ') };
      const trial = await trialOf('getters', { targetSdk: level, granted: GRANTED, args });
      const { trace, faults } = await jvm.run(requestFor(trial));
      const defaults = trace.filter(({ kind, byApp }) => !byApp && /DEFAULT|ABSENT/.test(kind));
      expect
        .soft([...faults, ...defaults.filter((event) => !reviewOf(event))], manager)
        .toEqual([]);
      for (const { kind, name } of trace) if (kind === 'DECIDED_BY') asked.add(name);
      expect(await jvm.isReady()).toBe(true);
    }
    expect(asked.size).toBeGreaterThan(100);
  },
);
