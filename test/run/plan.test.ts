import { describe, expect, test } from 'vitest';
import { parseSpecFile } from '../../src/files/spec-file.js';
import { outOfScope } from '../../src/run/applicability.js';
import { planSpec } from '../../src/run/plan.js';
import { SERIAL_SPEC } from '../support/specs.js';

const RECEIVER_SPEC = `dpc: 1
title: Receivers
release: 13
cases:
  - name: not exported
    call: android.content.Context#registerReceiver(android.content.BroadcastReceiver,android.content.IntentFilter,int)
    app: { requested: [CAMERA], args: { flags: android.content.Context#RECEIVER_NOT_EXPORTED } }
    expect: { withheld: true }
    control: { granted: [android.permission.CAMERA], args: { flags: 2 } }
`;
const plan = (text) => planSpec(parseSpecFile('a.dpc.yaml', text));

test("fills in defaults, resolves constants, and lets the control's keys replace the app's", async () => {
  const [{ app, control }] = (await plan(RECEIVER_SPEC)).cases;
  const common = { targetSdk: 33, state: 'foreground', declared: [], manifest: {} };
  const camera = ['android.permission.CAMERA'];
  expect(app).toEqual({ ...common, granted: [], requested: camera, args: { flags: 4 } });
  expect(control).toEqual({ ...common, granted: camera, requested: [], args: { flags: 2 } });
});

test('takes a permission that an app or a module defines', async () => {
  const name = 'com.google.android.gms.permission.AD_ID';
  const { cases } = await plan(SERIAL_SPEC.replace('READ_PHONE_STATE', name));
  expect(cases[0].app.granted).toEqual([name]);
});

test('takes text for a type that a probe can make from it, and for no other', async () => {
  const giving = (name) => RECEIVER_SPEC.replace(/flags: [^ ]+/g, `${name}: some.text`);
  expect((await plan(giving('filter'))).cases[0].app.args).toEqual({ filter: 'some.text' });
  await expect(plan(giving('receiver'))).rejects.toThrow('is a android.content.BroadcastReceiver');
});

test('a probe that a person wrote takes a text for any object', async () => {
  const spec = RECEIVER_SPEC.replace(/flags: [^ }\n]+/g, 'receiver: quiet');
  await expect(plan(spec)).rejects.toThrow('receiver is a android.content.BroadcastReceiver');
  const { cases } = await plan(spec.replace('    call:', '    probe: Mine\n    call:'));
  expect(cases[0].app.args).toEqual({ receiver: 'quiet' });
});

test("an earlier release's case may hold the permission that its notification will need", async () => {
  const spec = SERIAL_SPEC.replace('READ_PHONE_STATE', 'POST_NOTIFICATIONS');
  const { cases } = await plan(
    spec.replace('    expect:', '    effect: notification\n    expect:'),
  );
  expect(cases[0].app.granted).toEqual(['android.permission.POST_NOTIFICATIONS']);
});

describe('a name that the release lacks is a fault at its line', () => {
  test.each([
    [SERIAL_SPEC, 'READ_PHONE_STATE', 'READ_PHONE_STAT', 7, 'Did you mean READ_PHONE_STATE?'],
    [SERIAL_SPEC, '[READ_PHONE', '[android.permision.READ_PHONE', 7, 'android.permission.READ_'],
    [SERIAL_SPEC, 'PRIVILEGED', 'PRIVILEDGED', 9, 'Did you mean READ_PRIVILEGED_PHONE_STATE?'],
    [SERIAL_SPEC, 'READ_PHONE_STATE', 'POST_NOTIFICATIONS', 7, 'Android 10 has no permission'],
    [SERIAL_SPEC, 'targetSdk: 29', 'requested: [READ_PHONE_STATE]', 7, 'is in granted too'],
    [SERIAL_SPEC, 'getSerial', 'getSerail', 6, 'Did you mean getSerial?'],
    [SERIAL_SPEC, 'getSerial()', 'getSerial(int)', 6, 'android.os.Build#getSerial()'],
    [
      SERIAL_SPEC,
      'os.Build#getSerial',
      'telephony.TelephonyManager#getAvailableNetworks',
      6,
      'public SDK',
    ],
    [SERIAL_SPEC, 'SecurityException', 'SecurtyExeption', 8, 'Did you mean SecurityException?'],
    [SERIAL_SPEC, 'throws: S', 'throws: java.lang.s', 8, 'mean java.lang.SecurityException?'],
    ...[
      ['permissions: { CAMERA: { android:maxSdkVersion: 28 } }', 'does not ask for CAMERA'],
      ['attributes: { package: a.b }', 'package cannot be set'],
      ['application: { android:hasCode: true }', 'hasCode cannot be set'],
      ['components: [{ tag: service, attributes: { exported: true } }]', 'Write android:exported'],
      ['elements: [{ tag: uses-sdk }]', 'Use "targetSdk"'],
    ].map(([keys, message]) => [SERIAL_SPEC, 'targetSdk: 29', `manifest: { ${keys} }`, 7, message]),
    [SERIAL_SPEC, 'release: 10', 'release: 29', 3, '29 is an API level: write 10'],
    [RECEIVER_SPEC, /flags/g, 'flag', 7, 'It has: receiver, filter, flags'],
    [RECEIVER_SPEC, 'NOT_EXPORTED', 'PRIVATE', 7, 'has no constant'],
    [RECEIVER_SPEC, 'flags: 2', 'flags: RECEIVER_EXPORTED', 9, 'a constant as pkg.Class#NAME'],
    [RECEIVER_SPEC, '{ flags: 2 }', '{}', 9, 'the same names in args'],
  ])('fault %#', async (spec, from, to, line, message) => {
    const fault = await plan(spec.replace(from, to)).catch((error) => error);
    expect(fault.message).toContain(message);
    expect(fault.position.line).toBe(line);
  });
});

test.each([
  'android.provider.Settings.Secure#getString(android.content.ContentResolver,java.lang.String)',
  'android.provider.Settings$Secure#getString(ContentResolver,String)',
])('%s is misspelt, and not absent', async (call) => {
  const text = `dpc: 1\ntitle: A\nrelease: 13\ncases: [{ name: a, call: '${call}', expect: { absent: true } }]`;
  await expect(plan(text)).rejects.toThrow(/not absent.*Settings\$Secure#getString\(android/);
});

test.each(['EOFException', 'PackageManager.NameNotFoundException', 'NoSuchPromiseException'])(
  'the exception %s is no misspelling',
  async (name) => {
    expect((await plan(SERIAL_SPEC.replace('SecurityException', name))).cases).toHaveLength(1);
  },
);

test.each([
  [{ release: 11 }, 29, /earlier/],
  [{ release: 11 }, 36, /held/],
  [{ release: 11, until: 12 }, 32, /held/],
  [{ release: 11, until: 12 }, 33, /later/],
])('a promise of %j on API %i: %s', (spec, apiLevel, expected) => {
  expect(outOfScope(spec, { apiLevel }) ?? 'held').toMatch(expected);
});
