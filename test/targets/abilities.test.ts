import { expect, test } from 'vitest';
import { whyUnable } from '../../src/targets/abilities.js';
import { HOST_ABILITIES } from '../../src/targets/host/abilities.js';

const ORDINARY = { name: 'a', call: 'a.B#c()', expect: { withheld: true }, app: {}, control: {} };

test.for([
  { expect: { prompts: false } },
  { expect: { hides: 'text' } },
  { expect: { shows: 'text' } },
  { expect: { rateAtMost: 200 } },
  { steps: { class: 'Copy' } },
  { seed: 'contact' },
  { needs: ['sim'] },
  { app: { updatedFrom: {} } },
  { app: { allowListed: false } },
  { control: { signer: 'known' } },
  { control: { unused: 'before-call' } },
])('a case with %j needs a device', (keys) => {
  expect(whyUnable({ ...ORDINARY, ...keys }, HOST_ABILITIES)).toEqual({
    kind: 'skipped',
    skip: 'needs-device',
    reason: expect.stringMatching(/^needs a device/),
  });
});

test('an ordinary case does not', () => {
  expect(whyUnable({ ...ORDINARY, seed: 'clipboard' }, HOST_ABILITIES)).toBeUndefined();
});
