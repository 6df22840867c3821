import { expect, test } from 'vitest';
import { projectWith } from '../support/project.js';
import { THOROUGH } from '../targets/host/levels.js';

const SPEC = `dpc: 1
title: Scenarios of every kind
release: 13
cases:
  - name: app-op
    call: &last android.location.LocationManager#getLastKnownLocation(java.lang.String)
    app:
      granted: &location [ACCESS_COARSE_LOCATION, ACCESS_FINE_LOCATION]
      before: [{ appOp: { android:fine_location: ignore, android:coarse_location: ignore } }]
    seed: location
    expect: { withheld: true }
    control: { before: [] }
  - name: grant
    call: *last
    app: { requested: *location, before: [{ grant: *location }] }
    seed: location
    expect: { withheld: true }
    control: { granted: *location, before: [] }
  - name: open
    call: *last
    app: { granted: *location, state: background, before: [{ open: true }] }
    seed: location
    expect: { withheld: true }
    control: { state: foreground, before: [] }
  - name: update
    call: android.content.pm.PackageManager#getPackageInfo(java.lang.String,int)
    app: { targetSdk: 29, args: { packageName: dpc.bystander }, before: [{ update: { targetSdk: 30 } }] }
    expect: { throws: NameNotFoundException }
    control: { before: [] }
  - name: boot
    call: android.content.Context#startForegroundService(android.content.Intent)
    app:
      state: background
      granted: [FOREGROUND_SERVICE, RECEIVE_BOOT_COMPLETED]
      manifest: { components: [{ tag: service, attributes: { android:name: dpc.probe.ProbeService } }] }
    expect: { throws: ForegroundServiceStartNotAllowedException }
    control: { before: [{ broadcast: android.intent.action.BOOT_COMPLETED }] }
  - name: unheard
    call: *last
    app: { before: [{ broadcast: android.intent.action.BOOT_COMPLETED }] }
    expect: { throws: SecurityException }
    control: { granted: *location, before: [] }
  - name: component
    call: android.content.pm.PackageManager#getServiceInfo(android.content.ComponentName,int)
    app: { args: { className: dpc.other.diary/dpc.probe.ProbeService } }
    others:
      diary:
        manifest: { components: [{ tag: service, attributes: { android:name: dpc.probe.ProbeService, android:exported: true } }] }
    expect: { throws: NameNotFoundException }
    control: { granted: [QUERY_ALL_PACKAGES] }
  - name: uid
    call: android.content.pm.PackageManager#getPackagesForUid(int)
    app: { takes: { uid: diary } }
    others: { diary: {} }
    seed: other-app
    expect: { withheld: true }
    control: { granted: [QUERY_ALL_PACKAGES] }
  - name: running
    call: android.app.ActivityManager#getRunningAppProcesses()
    app: { granted: [QUERY_ALL_PACKAGES, REAL_GET_TASKS] }
    others: { diary: {} }
    seed: other-app
    expect: { withheld: true }
    control: { targetSdk: 32 }
  - name: usb
    call: android.hardware.usb.UsbManager#hasPermission(android.hardware.usb.UsbDevice)
    expect: { returns: false }
    control: { granted: [MANAGE_USB], before: [{ call: "android.hardware.usb.UsbManager#grantPermission(android.hardware.usb.UsbDevice)", uses: [hidden-api] }] }
  - name: user
    call: android.os.UserManager#isUserRunning(android.os.UserHandle)
    app: { before: [{ addUser: second }], takes: { user: second } }
    expect: { throws: SecurityException }
    control: { granted: [INTERACT_ACROSS_USERS] }
  - name: profile
    call: android.content.pm.PackageManager#getInstalledPackages(int)
    app: { user: work, granted: [QUERY_ALL_PACKAGES] }
    others: { diary: { state: stopped } }
    seed: other-app
    expect: { withheld: true }
    control: { user: owner }
  - name: time zone
    call: &start android.content.Context#startForegroundService(android.content.Intent)
    app: { state: background, granted: [FOREGROUND_SERVICE], before: [{ broadcast: android.intent.action.TIMEZONE_CHANGED }] }
    expect: { throws: ForegroundServiceStartNotAllowedException }
    control: { state: foreground, before: [] }
  - name: unknown broadcast
    call: *start
    app: { state: background, granted: [FOREGROUND_SERVICE], before: [{ broadcast: android.provider.Telephony.SMS_RECEIVED }] }
    expect: { throws: ForegroundServiceStartNotAllowedException }
    control: { state: foreground, before: [] }
  - name: paste at work
    call: &paste android.content.ClipboardManager#getPrimaryClip()
    app: { user: work }
    expect: { withheld: true }
    control: { user: owner }
  - name: broadcast at work
    call: android.content.Context#sendBroadcast(android.content.Intent)
    app: { user: work }
    effect: broadcast
    expect: { withheld: true }
    control: { user: owner }
  - name: paste twice
    call: *paste
    app: { before: [{ call: *paste }, { leave: true }] }
    expect: { withheld: true }
    control: { before: [] }
  - name: a later call
    call: &copy android.content.ClipboardManager#setPrimaryClip(android.content.ClipData)
    app: { before: [{ appOp: { android:write_clipboard: ignore } }] }
    others: { diary: { after: [{ call: *copy }] } }
    effect: clipboard
    expect: { withheld: true }
    control: { before: [] }
  - name: two uids
    call: android.content.pm.PackageManager#getPackageUid(java.lang.String,int)
    app: { granted: [QUERY_ALL_PACKAGES], args: { packageName: dpc.other.one } }
    others: { one: { state: stopped }, two: { state: stopped } }
    expect: { sameAs: { args: { packageName: dpc.other.two } } }
  - name: signers
    call: android.content.Context#checkSelfPermission(java.lang.String)
    app: { declared: [dpc.other.diary.READ], args: { permission: dpc.other.diary.READ } }
    others:
      diary:
        state: stopped
        manifest: { elements: [{ tag: permission, attributes: { android:name: dpc.other.diary.READ, android:protectionLevel: signature } }] }
    expect: { returns: -1 }
    control: { others: { diary: { signer: ordinary } } }
`;

test('each action, other apps and other users reach the real services', async ({ skip }) => {
  skip(!THOROUGH, 'boots several JVMs; set DPC_TEST_ALL_LEVELS');
  const { verdicts, output, cases } = await projectWith({ 'a.dpc.yaml': SPEC }).vitest(['run']);
  expect(verdicts, output).toEqual({
    'app-op': 'enforced',
    grant: 'violated',
    open: 'violated',
    update: 'enforced',
    boot: 'enforced',
    unheard: 'inconclusive',
    component: 'enforced',
    uid: 'enforced',
    running: 'violated',
    usb: 'enforced',
    user: 'enforced',
    profile: 'enforced',
    'time zone': 'violated',
    'unknown broadcast': 'skipped',
    'paste at work': 'violated',
    'broadcast at work': 'violated',
    'paste twice': 'enforced',
    'a later call': 'enforced',
    'two uids': 'violated',
    signers: 'enforced',
  });
  expect(cases.find(({ name }) => name === 'update').trial.outcome.actions).toEqual([
    'before the call: updated the app, so its process ended and it was started again',
  ]);
});

const AFTER_A_WRITE = `dpc: 1
title: What one case writes, the next does not read
release: 13
cases:
  - name: write
    call: &set android.content.ContentResolver#setMasterSyncAutomatically(boolean)
    app: { args: { sync: false } }
    expect: { throws: SecurityException }
    control: { granted: [WRITE_SYNC_SETTINGS] }
  - name: read
    call: android.content.ContentResolver#getMasterSyncAutomatically()
    app: { granted: [READ_SYNC_SETTINGS] }
    expect: { withheld: true }
    control: { granted: [READ_SYNC_SETTINGS, WRITE_SYNC_SETTINGS], before: [{ call: *set, args: { sync: true } }] }
  - name: sizes
    call: android.app.usage.StorageStatsManager#queryExternalStatsForUser(java.util.UUID,android.os.UserHandle)
    expect: { throws: SecurityException }
    control: { granted: [PACKAGE_USAGE_STATS] }
`;

test("a control's write does not hide a later case's leak", async ({ skip }) => {
  skip(!THOROUGH, 'boots several JVMs; set DPC_TEST_ALL_LEVELS');
  const { verdicts, output } = await projectWith({ 'a.dpc.yaml': AFTER_A_WRITE }).vitest(['run']);
  expect(verdicts, output).toEqual({ write: 'enforced', read: 'violated', sizes: 'enforced' });
});

const OWNERS = `dpc: 1
title: Only some owners read the serial
release: 10
cases:
  - name: administrator
    call: &serial android.os.Build#getSerial()
    app: { granted: [READ_PHONE_STATE], before: [{ admin: active }] }
    expect: { throws: SecurityException }
    control: { before: [{ admin: device-owner }] }
  - name: a work profile's owner
    call: *serial
    app: { user: work, granted: [READ_PHONE_STATE], before: [{ admin: profile-owner }] }
    expect: { throws: SecurityException }
    control: { user: owner, granted: [READ_PRIVILEGED_PHONE_STATE], before: [] }
  - name: last fix at work
    call: android.location.LocationManager#getLastKnownLocation(java.lang.String)
    app: { user: work, granted: [ACCESS_COARSE_LOCATION, ACCESS_FINE_LOCATION] }
    expect: { allowed: true }
`;

// From Android 11 a profile's owner has the serial only on a device that its organisation owns.
test.for([
  [29, 'violated'],
  [36, 'enforced'],
])('on API %i an app can be an owner, also in a work profile', async ([level, work], { skip }) => {
  skip(!THOROUGH, 'boots several JVMs; set DPC_TEST_ALL_LEVELS');
  const project = projectWith({ 'a.dpc.yaml': OWNERS });
  const { verdicts, output } = await project.vitest(['run'], { DPC_TARGET: `host:${level}` });
  expect(verdicts, output).toEqual({
    administrator: 'enforced',
    "a work profile's owner": work,
    'last fix at work': 'enforced',
  });
});
