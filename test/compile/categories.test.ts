import { expect, test } from 'vitest';
import { changeOf } from './sample.js';

test.each([
  ['`BadgeManager.pair()` needs `CAMERA`.', ['api', 'permission']],
  ['Set `android:exported`. ![Dialog](ask.png)', ['gui', 'attribute']],
  ['Badges are no longer sorted.', ['miscellaneous']],
])('%s is in %j', (text, categories) => {
  expect(changeOf(text).categories).toEqual(categories);
});
