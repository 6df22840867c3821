import { expect, test } from 'vitest';
import { replaceVersions } from '../../../src/compile/language/versions.js';

test.each([
  ['Android 13', '33'],
  ['Android 12 and higher', '>=31'],
  ['Android 8.0 or earlier', '<=26'],
  ['Android 99 (API level 120) or lower', '<=120'],
  ['API level 30+', '>=30'],
  ['Android 99', 'Android 99'],
])('%s is %s', (text, version) => {
  expect(replaceVersions(text, (found) => found)).toBe(version);
});
