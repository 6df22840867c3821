import { mkdtemp, readdir, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, test, vi } from 'vitest';
import { createHostTarget } from '../../../src/targets/host/host-target.js';
import { ALL_LEVELS, THOROUGH } from './levels.js';
import { gist, runOn } from './outcomes.js';
import type { ProbeName, TestApp } from './probes.js';

const LEVELS = THOROUGH ? ALL_LEVELS : [33];

const DENIED = 'SecurityException';
const LACKING = /^skipped: this release lacks .*android\./;
const BEHIND = { state: 'background' } as const;
const PHONE = { granted: ['READ_PHONE_STATE'] };
const PRIVILEGED = { granted: ['READ_PRIVILEGED_PHONE_STATE'] };
const FINE = ['ACCESS_FINE_LOCATION', 'ACCESS_COARSE_LOCATION'];
const EXACT = ['SCHEDULE_EXACT_ALARM'];
const POST = ['POST_NOTIFICATIONS'];
const CLOSE = { args: { action: 'android.intent.action.CLOSE_SYSTEM_DIALOGS' } };
const SERVICE = { granted: ['FOREGROUND_SERVICE'], targetSdk: 31 };
/** A grant to an app that the caller cannot see is dropped, and target 29 sees every app. */
const CONTACTS = { targetSdk: 29, args: { uri: 'content://com.android.contacts/contacts' } };
const PASTED = { 29: 'clipboard', 31: 'clipboard +toast' };
const KILL = ['KILL_BACKGROUND_PROCESSES'];
const NOT_INSTALLED = 'not installed';
const JOBS = serviceWith({ 'android:permission': 'android.permission.BIND_JOB_SERVICE' });
const CAMERA_SERVICE = serviceWith({ 'android:foregroundServiceType': 'camera' });
const CAMERA_TYPE = ['FOREGROUND_SERVICE', 'FOREGROUND_SERVICE_CAMERA'];
const QUERIES = {
  tag: 'queries',
  children: [{ tag: 'package', attributes: { 'android:name': 'dpc.bystander' } }],
};

/** A probe, its app, and what Android's documentation has it get from each API level on. */
type Rule = [ProbeName, TestApp, Record<number, string | RegExp>];

/** Between them, these use every seed, effect and kind of grant. */
const CORE: Rule[] = [
  ['serial', PRIVILEGED, { 29: 'serial' }],
  ['serial', PHONE, { 29: DENIED }],
  ['subscriberId', PRIVILEGED, { 29: 'imsi' }],
  ['iccId', PHONE, { 29: 'iccid', 30: 'nothing' }],
  [
    'subscriptions',
    { granted: ['READ_PRIVILEGED_PHONE_STATE', 'READ_PHONE_STATE'] },
    { 29: 'iccid phone-number' },
  ],
  ['copy', {}, { 29: '+clipboard' }],
  ['paste', {}, PASTED],
  ['paste', BEHIND, { 29: 'nothing' }],
  ['paste', { ...BEHIND, granted: ['READ_CLIPBOARD_IN_BACKGROUND'] }, PASTED],
  ['packages', {}, { 29: 'package', 30: 'nothing' }],
  ['locationUpdates', { granted: FINE, awaitsCallback: true }, { 29: 'location' }],
  ['lastLocation', { granted: FINE, ...BEHIND }, { 29: 'nothing' }],
  ['alarmClock', { granted: EXACT }, { 29: '+alarm' }],
  ['exactAlarm', { requested: EXACT }, { 29: '+alarm', 31: DENIED }],
  ['notify', { granted: POST }, { 29: '+notification' }],
  ['notify', { requested: POST }, { 29: '+notification', 33: 'nothing' }],
  ['broadcast', CLOSE, { 29: '+broadcast', 31: DENIED }],
  ['receive', { args: { flags: 4 } }, { 29: 'broadcast', 33: 'nothing' }],
  ['startActivity', { args: { own: false }, targetSdk: 29 }, { 29: '+activity' }],
  ['startActivity', { args: { own: false }, targetSdk: 29, ...BEHIND }, { 29: 'nothing' }],
  ['foregroundService', SERVICE, { 29: /^\+foreground-service/ }],
  ['telephonyCallback', { ...PHONE, awaitsCallback: true }, { 29: LACKING, 31: 'callback' }],
  ['usbSerial', {}, { 29: DENIED }],
  ['usbSerial', { targetSdk: 28 }, { 29: 'usb-serial' }],
  ['killOther', { granted: KILL }, { 29: '+kill', 34: 'nothing' }],
  ['implicitActivity', filteredActivity({}), { 29: '+activity', 31: NOT_INSTALLED }],
  ['networkJob', JOBS, { 29: /^skipped: needs a device/, 30: '+job', 34: DENIED }],
  ['wifiScan', { granted: FINE }, { 29: /^skipped: needs a device: / }],
  ['imei', PRIVILEGED, { 29: /^skipped: needs a device: .*ITelephony#getImei/ }],
];

const FURTHER: Rule[] = [
  ['serial', { ...PHONE, targetSdk: 28 }, { 29: 'nothing' }],
  ['deviceId', PHONE, { 29: DENIED }],
  ['shareUri', CONTACTS, { 29: DENIED }],
  ['shareUri', { ...CONTACTS, granted: ['READ_CONTACTS'] }, { 29: 'nothing' }],
  [
    'shareUri',
    { ...CONTACTS, args: { uri: 'content://media/1' } },
    { 29: /^skipped: .*provider of a URI/ },
  ],
  ['simSerial', PHONE, { 29: DENIED }],
  ['simSerial', PRIVILEGED, { 29: 'iccid' }],
  ['number', { granted: ['READ_PHONE_STATE', 'READ_PHONE_NUMBERS'] }, { 29: 'phone-number' }],
  ['pasteText', {}, PASTED],
  ['clearClip', {}, { 29: '+clipboard' }],
  ['otherPackage', {}, { 29: 'package', 30: 'NameNotFoundException' }],
  ['otherPackage', { manifest: { elements: [QUERIES] } }, { 29: 'package' }],
  ['lastLocation', {}, { 29: DENIED }],
  ['lastLocation', { granted: FINE }, { 29: 'location' }],
  ['lastLocation', { granted: ['ACCESS_COARSE_LOCATION'] }, { 29: DENIED, 30: 'nothing' }],
  [
    'lastLocation',
    { granted: [...FINE, 'ACCESS_BACKGROUND_LOCATION'], ...BEHIND },
    { 29: 'location' },
  ],
  ['accounts', { granted: ['GET_ACCOUNTS'] }, { 29: 'nothing' }],
  ['accounts', { granted: ['GET_ACCOUNTS_PRIVILEGED'] }, { 29: 'account' }],
  ['keyboards', {}, { 29: 'keyboard', 34: 'nothing' }],
  ['track', {}, { 29: DENIED }],
  ['track', { granted: ['MEDIA_CONTENT_CONTROL'] }, { 29: 'track' }],
  ['shortcuts', {}, { 29: DENIED }],
  ['shortcuts', { granted: ['ACCESS_SHORTCUTS', 'QUERY_ALL_PACKAGES'] }, { 29: 'shortcut' }],
  ['observe', { args: { uri: 'content://com.android.contacts/contacts' } }, { 29: DENIED }],
  ['observe', { args: { uri: 'content://sms' } }, { 29: /^skipped: .*the provider of a URI/ }],
  ['currentLocation', { granted: FINE, awaitsCallback: true }, { 29: LACKING, 30: 'location' }],
  ['exactAlarm', { declared: EXACT }, { 29: '+alarm', 34: DENIED }],
  ['idleAlarm', { granted: EXACT }, { 29: '+alarm' }],
  ['inexactAlarm', {}, { 29: '+alarm' }],
  ['canScheduleExact', {}, { 29: LACKING, 31: 'nothing' }],
  ['pendingIntent', { args: { flags: 0 } }, { 29: 'nothing', 31: 'IllegalArgumentException' }],
  [
    'pendingIntent',
    { args: { flags: 1 << 25 } },
    { 29: 'nothing', 34: 'IllegalArgumentException' },
  ],
  ['listen', { args: { events: 32 }, awaitsCallback: true }, { 29: 'callback', 31: DENIED }],
  [
    'listen',
    { args: { events: 1024 }, granted: [...FINE, 'READ_PHONE_STATE'], awaitsCallback: true },
    { 29: 'callback' },
  ],
  ['broadcast', { ...CLOSE, targetSdk: 30 }, { 29: '+broadcast', 31: 'nothing' }],
  ['broadcast', { ...CLOSE, granted: ['BROADCAST_CLOSE_SYSTEM_DIALOGS'] }, { 29: '+broadcast' }],
  ['receive', { args: { flags: 0 } }, { 29: 'broadcast', 34: DENIED }],
  ['receive', { args: { flags: 2 }, ...BEHIND }, { 29: 'broadcast' }],
  ['startActivity', { args: { own: true } }, { 29: '+activity' }],
  [
    'foregroundService',
    { ...SERVICE, ...BEHIND },
    { 29: /^\+foreground-service/, 31: 'ForegroundServiceStartNotAllowedException' },
  ],
  ['killOther', { granted: [...KILL, 'KILL_ALL_BACKGROUND_PROCESSES'] }, { 29: '+kill' }],
  [
    'foregroundService',
    { ...CAMERA_SERVICE, granted: CAMERA_TYPE },
    { 29: /^\+foreground-service/, 34: 'nothing' },
  ],
  [
    'foregroundService',
    { ...CAMERA_SERVICE, granted: [...CAMERA_TYPE, 'CAMERA'] },
    { 29: /^\+foreground-service/ },
  ],
  ['networkJob', { ...JOBS, granted: ['ACCESS_NETWORK_STATE'] }, { 29: /^skipped/, 30: '+job' }],
  ['usageEvents', {}, { 29: 'nothing' }],
  ['usageEvents', { granted: ['PACKAGE_USAGE_STATS'] }, { 29: 'callback' }],
  ['line1Number', PHONE, { 29: 'phone-number', 30: DENIED }],
  ['phoneNumber', { granted: ['READ_PHONE_NUMBERS'] }, { 29: LACKING, 33: 'phone-number' }],
  ['fullScreen', { granted: POST }, { 29: '+notification' }],
  [
    'fullScreen',
    { granted: [...POST, 'USE_FULL_SCREEN_INTENT'] },
    { 29: '+full-screen-intent +notification' },
  ],
  [
    'implicitActivity',
    filteredActivity({ 'android:exported': false }),
    { 29: '+activity', 34: 'ActivityNotFoundException' },
  ],
  ['hasClip', { targetSdk: 22 }, { 29: 'nothing', 34: NOT_INSTALLED }],
  ['hasClip', { targetSdk: 23 }, { 29: 'nothing', 35: NOT_INSTALLED }],
  ['otherPermission', {}, { 29: 'nothing', 31: 'NameNotFoundException' }],
];

const target = createHostTarget({});
const workFolders = await mkdtemp(join(tmpdir(), 'dpc-test-'));
vi.stubEnv('TMPDIR', workFolders);
afterAll(async () => {
  await target.close();
  await rm(workFolders, { recursive: true });
});

describe.each(LEVELS)('API %i', (level) => {
  test.each(THOROUGH ? [...CORE, ...FURTHER] : CORE)('%s as %j', async (probe, app, byLevel) => {
    const [, expected] = Object.entries(byLevel).findLast(([since]) => Number(since) <= level)!;
    const got = gist(await runOn(target, level, probe, app));
    if (typeof expected === 'string') expect(got).toBe(expected);
    else expect(got).toMatch(expected);
  });

  test('runs beside one other JVM at most', async () => {
    const running = Math.min(LEVELS.indexOf(level) + 1, 2);
    expect(
      (await readdir(workFolders)).filter((name) => name.startsWith('dpc-host-')),
    ).toHaveLength(running);
  });
});

function serviceWith(attributes: Record<string, string>): TestApp {
  const named = { 'android:name': 'dpc.probe.ProbeService', ...attributes };
  return { manifest: { components: [{ tag: 'service', attributes: named }] } };
}

function filteredActivity(attributes: Record<string, boolean>): TestApp {
  const filter = [
    { tag: 'action', attributes: { 'android:name': 'dpc.action.OPEN' } },
    { tag: 'category', attributes: { 'android:name': 'android.intent.category.DEFAULT' } },
  ];
  const activity = {
    tag: 'activity',
    attributes: { 'android:name': 'dpc.Filtered', ...attributes },
    children: [{ tag: 'intent-filter', children: filter }],
  };
  return { manifest: { components: [activity] } };
}
