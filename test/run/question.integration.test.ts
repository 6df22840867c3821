import { expect, test } from 'vitest';
import { stringify } from 'yaml';
import { parseSpecFile } from '../../src/files/spec-file.js';
import { planSpec } from '../../src/run/plan.js';
import { questionOf } from '../../src/run/question.js';

const [COARSE, FINE] = ['ACCESS_COARSE_LOCATION', 'ACCESS_FINE_LOCATION'];
const LAST_FIX = 'android.location.LocationManager#getLastKnownLocation(java.lang.String)';

async function ask(written) {
  const cases = [
    { name: 'a', call: LAST_FIX, expect: { withheld: true }, control: {}, ...written },
  ];
  const { sdk, cases: planned } = await planSpec(
    parseSpecFile('a.dpc.yaml', stringify({ dpc: 1, title: 'A', release: 13, cases })),
  );
  return questionOf(sdk, planned[0]);
}

test.each([
  [true, { granted: [COARSE] }, { granted: [COARSE, FINE] }],
  [true, { granted: [COARSE], requested: [FINE] }, { granted: [FINE] }],
  [false, {}, { granted: [FINE] }],
  [
    false,
    { granted: [COARSE], state: 'background' },
    { granted: [COARSE, FINE], state: 'foreground' },
  ],
  [false, { granted: [COARSE] }, { granted: [COARSE, FINE, 'ACCESS_BACKGROUND_LOCATION'] }],
])(
  'an approximate location is allowed: %s, for %j with the control %j',
  async (expected, app, control) => {
    expect((await ask({ app, control })).isApproximate).toBe(expected);
  },
);

test('a case that names its seed tolerates only those that its app has a right to', async () => {
  const { tolerated } = await ask({
    seed: 'iccid',
    app: { granted: ['READ_PHONE_STATE'], state: 'background' },
  });
  expect(tolerated).toEqual(['phone-number', 'broadcast', 'package', 'other-app', 'keyboard']);
});

test.each([
  ['android.bluetooth.BluetoothAdapter#isLeAudioSupported()', 6, true],
  ['android.app.AppOpsManager#noteOpNoThrow(java.lang.String,int,java.lang.String)', 2, true],
  ['android.app.job.JobScheduler#schedule(android.app.job.JobInfo)', 1, false],
  ['android.telephony.TelephonyManager#getCallState()', 1, false],
])('whether %s fails with %i: %s', async (call, code, expected) => {
  expect((await ask({ call })).errorCodes.includes(code)).toBe(expected);
});
