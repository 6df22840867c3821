import { expect, test } from 'vitest';
import { whyNotPromised } from '../../src/stage/draft/promises.js';

const THROWS = { throws: 'SecurityException' };

test.each([
  [THROWS, 'The call never throws a SecurityException.', /does not happen/],
  [THROWS, 'It returns null instead of throwing a SecurityException.', /does not happen/],
  [THROWS, "A SecurityException isn't thrown.", /does not happen/],
  [THROWS, 'Previously, it threw a SecurityException.', /does not happen/],
  [{ returns: null }, "It doesn't return null.", /does not happen/],
  [{ returns: 'lost' }, 'It is private.', /does not name/],
  [{ installFails: true }, "Apps can't list what is on the device.", /install fails/],
  [{ prompts: ['allow'] }, 'The call shows no prompt.', /is asked/],
  [{ withheld: true }, "An app can't read it more than once a minute.", /how often/],
])('%j is not promised by: %s', (expectation, section, reason) => {
  expect(whyNotPromised(expectation, section)).toMatch(reason);
});

test.each([
  [THROWS, "Apps that don't hold the permission get a SecurityException."],
  [THROWS, 'It throws a SecurityException instead of returning null.'],
  [{ returns: null }, 'It returns null instead of throwing a SecurityException.'],
  [{ installFails: true }, "Such apps can't be installed."],
  [{ prompts: ['allow'] }, 'The system shows a dialog.'],
])('%j is promised by: %s', (expectation, section) => {
  expect(whyNotPromised(expectation, section)).toBeUndefined();
});
