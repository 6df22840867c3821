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
  { app: { after: [{ tap: 'OK' }] } },
  { others: { diary: { signer: 'known' } } },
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
  { seed: 'cell' },
  { control: { before: [{ broadcast: 'android.intent.action.BOOT_COMPLETED' }] } },
])('a case with %j needs the host', (keys) => {
  expect(whyUnable({ ...ORDINARY, ...keys }, HOST_ABILITIES)).toBeUndefined();
  expect(whyUnable({ ...ORDINARY, ...keys }, DRIVER_ABILITIES).reason).toMatch(/^needs the host/);
});

test('the app that is compared with counts as a control does', () => {
  const written = { ...ORDINARY, control: undefined, expect: { differsFrom: { signer: 'known' } } };
  expect(whyUnable(written, HOST_ABILITIES).reason).toContain('"signer"');
});

test.for([
  { seed: 'clipboard' },
  { expect: { sameAs: { targetSdk: 30 } } },
  { expect: { differsFrom: { targetSdk: 30 } } },
  { app: { package: 'a.b', user: 'work', updatedFrom: {} } },
  { app: { before: [{ leave: true }] }, others: { diary: { after: [{ restart: true }] } } },
])('a case with %j runs on both', (keys) => {
  expect(whyUnable({ ...ORDINARY, ...keys }, HOST_ABILITIES)).toBeUndefined();
  expect(whyUnable({ ...ORDINARY, ...keys }, DRIVER_ABILITIES)).toBeUndefined();
});
