import { expect, test } from 'vitest';
import { whyDeviceOnly } from '../../src/model/device-only.js';

const ORDINARY = { name: 'a', call: 'a.B#c()', expect: { withheld: true }, app: {}, control: {} };

test.for([
  { expect: { prompts: false } },
  { expect: { hides: 'text' } },
  { expect: { shows: 'text' } },
  { expect: { rateAtMost: 200 } },
  { steps: { class: 'Copy' } },
  { seed: 'contact' },
  { app: { updatedFrom: {} } },
  { app: { allowListed: false } },
  { control: { signer: 'known' } },
  { control: { unused: 'before-call' } },
])('a case with %j needs a device', (keys) => {
  expect(whyDeviceOnly({ ...ORDINARY, ...keys })).toMatch(/^needs a device/);
});

test('an ordinary case does not', () => {
  expect(whyDeviceOnly({ ...ORDINARY, seed: 'clipboard' })).toBeUndefined();
});
