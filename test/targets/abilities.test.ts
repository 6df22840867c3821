import { expect, test } from 'vitest';
import { whyUnable } from '../../src/targets/abilities.js';
import { DRIVER_ABILITIES } from '../../src/targets/harness/abilities.js';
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

test.for([
  { expect: { sameAs: { targetSdk: 30 } } },
  { expect: { differsFrom: { targetSdk: 30 } } },
  { seed: 'cell' },
  { app: { package: 'a.b' } },
  { app: { before: [{ leave: true }] } },
  { control: { after: [{ restart: true }] } },
])('a case with %j needs the host', (keys) => {
  expect(whyUnable({ ...ORDINARY, ...keys }, HOST_ABILITIES)).toBeUndefined();
  expect(whyUnable({ ...ORDINARY, ...keys }, DRIVER_ABILITIES).reason).toMatch(/^needs the host/);
});

test('the app that is compared with counts as a control does', () => {
  const written = { ...ORDINARY, control: undefined, expect: { differsFrom: { signer: 'known' } } };
  expect(whyUnable(written, HOST_ABILITIES).reason).toContain('"signer"');
});

test('an ordinary case needs neither', () => {
  expect(whyUnable({ ...ORDINARY, seed: 'clipboard' }, HOST_ABILITIES)).toBeUndefined();
});
