import { expect, test } from 'vitest';
import { compilePages } from '../../src/compile/compile.js';
import { readMarkdown } from '../../src/compile/page/markdown.js';
import { BADGES, changeOf, platform } from './sample.js';

test.each([
  ['`BadgeManager.getSecret()` is private.', 'absent-api', `${BADGES}#getSecret()`],
  ['`BadgeManager.fly()` is private.', 'absent-api', `${BADGES}#fly()`],
  ['You need the `FLY_HIGH` permission.', 'undefined-permission', 'FLY_HIGH'],
  ['`BadgeManager.scan()` requires `CAMERA`.', 'annotation-disagrees', `${BADGES}#scan()`],
])('%s is a fault', (text, kind, subject) => {
  expect(changeOf(text).faults).toMatchObject([{ kind, subject }]);
});

test.each([
  '`BadgeManager.scan()` requires `READ_BADGE`.',
  'You need the [`AD_TAG`](https://example.com/reference/com/ads/Ads.Permission#AD_TAG) permission.',
  'Call [`Tags.read()`](https://example.com/reference/androidx/tag/Tags#read()).',
])('%s is none', (text) => {
  expect(changeOf(text).faults).toEqual([]);
});

test('a rule for a method that the SDK lacks becomes a case that expects it to be absent', () => {
  const { cases } = changeOf('`BadgeManager.getSecret()` requires `CAMERA`.');
  expect(cases).toMatchObject([{ call: `${BADGES}#getSecret()`, expect: { absent: true } }]);
});

test('in a release without a jar, new names are unresolved and no fault', () => {
  const page = readMarkdown(
    '## Flight\n\n`BadgeManager.fly()` requires the `FLY_HIGH` permission.',
  );
  const { changes } = compilePages([page], { ...platform, version: 14, apiLevel: 34 });
  expect(changes).toMatchObject([
    { unresolved: [`${BADGES}#fly()`, 'FLY_HIGH'], faults: [], cases: [] },
  ]);
});

test.each([
  'Android 14 goes further. You will need the `FLY_HIGH` permission.',
  'Hi.\n\n#### Enforcement in Android 14\n\n`BadgeManager.fly()` requires `CAMERA`.',
  '| Android 13 | Android 14 |\n|-|-|\n| None | The `FLY_HIGH` permission |',
])('what is said of a later release is not held against this one: %s', (text) => {
  expect(changeOf(text)).toMatchObject({ faults: [], cases: [] });
});
