import { expect, test } from 'vitest';
import { deviceNeedsOf } from '../../../src/targets/harness/needs.js';

const MEID = 'android.telephony.TelephonyManager#getMeid()';

test('an MEID is needed where its absence would look like a refusal', () => {
  expect(deviceNeedsOf({ call: MEID, expect: { withheld: true } })).toContain('meid');
  expect(deviceNeedsOf({ call: MEID, expect: { throws: 'SecurityException' } })).toEqual([
    'android.hardware.telephony',
  ]);
});
