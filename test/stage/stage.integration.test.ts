import { expect, test, vi } from 'vitest';
import { propose } from '../../src/compile/proposals/propose.js';
import { requireWorking } from '../../src/stage/experiment.js';
import { stageChanges } from '../../src/stage/stage.js';
import { compiled, labOf } from './support.js';

vi.spyOn(process.stderr, 'write').mockReturnValue(true);

const ALARMS = 'Apps need the `USE_EXACT_ALARM` permission to schedule an exact alarm.';
const CLIPS = 'Apps with `CAMERA` can no longer read the clipboard from the background.';
const SERIAL =
  'Without `READ_PRIVILEGED_PHONE_STATE`, `Build.getSerial()` throws a `SecurityException`.';

async function proposed(text) {
  const { compilation, platform } = await compiled('Limits', text);
  return propose(compilation.sources, platform).map(({ setUps }) => setUps[0].written);
}

async function staged(text, ...lab) {
  const { compilation, platform, change } = await compiled('Limits', text);
  const attempts = await stageChanges(compilation, platform, labOf(...lab));
  return { ...change, outcomes: attempts.map(({ finding }) => finding.kind) };
}

test.each([
  [ALARMS, '#setExact(', { expect: { withheld: true }, control: { granted: ['USE_EXACT_ALARM'] } }],
  [
    'The system blocks an app that launches an activity while it is in the background.',
    '#startActivity(',
    { app: { state: 'background' }, control: { state: 'foreground' }, effect: 'activity' },
  ],
  [
    'An app that targets Android 13 has to pass a flag for each pending intent, or it gets an `IllegalArgumentException`.',
    '#getBroadcast(',
    { app: { args: { flags: 0 } }, expect: { throws: 'IllegalArgumentException' } },
  ],
  [
    'Android 13 adds the runtime permission `READ_MEDIA_AUDIO`.',
    '#checkSelfPermission(',
    { app: { declared: ['READ_MEDIA_AUDIO'] }, expect: { returns: -1 } },
  ],
  [
    '`ClipboardManager.getPrimaryClip()` returns `null` if the app does not have focus.',
    '#getPrimaryClip(',
    { app: { state: 'background' }, expect: { returns: null } },
  ],
  [
    '`ActivityManager.killBackgroundProcesses()` no longer affects other apps.',
    '#killBackgroundProcesses(',
    { effect: 'kill', expect: { withheld: true } },
  ],
  [
    'Unless an app has `POST_NOTIFICATIONS`, `NotificationManager.notify()` does nothing.',
    'NotificationManager#notify(',
    { effect: 'notification', app: { granted: [] } },
  ],
])('proposes a case for: %s', async (text, method, expected) => {
  expect((await proposed(text)).find(({ call }) => call.includes(method))).toMatchObject(expected);
});

test.each([
  'Apps do not need `USE_EXACT_ALARM` to schedule an exact alarm.',
  'Previously, apps could not read the clipboard from the background.',
  'In Android 14, apps cannot read the clipboard from the background.',
  'A foreground service cannot read the clipboard from the background.',
  'Apps can read the clipboard in the background.',
])('proposes nothing for: %s', async (text) => {
  expect(await proposed(text)).toEqual([]);
});

test('searches on until the earlier release lets the app through', async () => {
  const { cases, omissions } = await staged(CLIPS, (release, { app, control }) => {
    if (!control.state) return 'inconclusive';
    return release === 12 && app.granted.includes('CAMERA') ? 'violated' : 'enforced';
  });
  expect(cases).toMatchObject([{ proof: 'earlier-release', app: { granted: ['CAMERA'] } }]);
  expect(omissions).toEqual([]);
});

test('never searches past a red set-up for one that passes', async () => {
  const { cases } = await staged(CLIPS, (release, { app, control }) => {
    if (!control.state) return 'inconclusive';
    return release === 13 && app.granted.includes('CAMERA') ? 'enforced' : 'violated';
  });
  expect(cases).toEqual([]);
});

test.each([
  ['a new permission', ALARMS, 'weakened', ['weakened-check']],
  ['a new permission', ALARMS, undefined, []],
  ['an old one', ALARMS.replace('USE_', 'SCHEDULE_'), 'weakened', []],
])('a weakened check proves a rule only if it is new: %s, %s, %s', async (_, text, way, proofs) => {
  const { cases } = await staged(
    text,
    (release) => (release === 13 ? 'enforced' : 'inconclusive'),
    way,
  );
  expect(cases.map(({ proof }) => proof)).toEqual(proofs);
});

test('leaves out a compiled case that the earlier release passes too, and keeps a red one', async () => {
  const idle = await staged(SERIAL, () => 'enforced', 'weakened');
  expect(idle.cases).toEqual([]);
  expect(idle.omissions).toMatchObject([{ reason: expect.stringContaining('12 passes it too') }]);
  expect(await staged(SERIAL, () => 'violated')).toMatchObject({
    cases: [{ expect: { throws: 'SecurityException' } }],
    outcomes: ['red'],
  });
});

test('a fault of the rig costs no compiled case, and a host that does not work is an error', async () => {
  const { cases, outcomes } = await staged(SERIAL, (release) =>
    release === 13 ? 'enforced' : 'error',
  );
  expect({ cases, outcomes }).toMatchObject({ cases: { length: 1 }, outcomes: ['unsound'] });
  await expect(
    requireWorking(
      labOf(() => 'error'),
      13,
    ),
  ).rejects.toThrow('cannot run Android 13');
});
