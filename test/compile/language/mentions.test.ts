import { expect, test } from 'vitest';
import { BADGES, REFERENCE, sentencesOf } from '../sample.js';

const lastMention = (markdown) => sentencesOf(markdown)[0].mentions.at(-1);

test.each([
  [`[\`getNumber()\`](${REFERENCE}#getNumber(int))`, ['getNumber()', 'getNumber(int)']],
  [`[\`getNumber(int slot)\`](${REFERENCE}#getNumber(int))`, ['getNumber(int)']],
  [`[\`getNumber()\`](${REFERENCE}#getNumber%28%29)`, ['getNumber()']],
  [
    `[\`getOwner\`](${REFERENCE.replace('reference', 'reference/kotlin')}#getowner)`,
    ['getOwner()'],
  ],
  ['`BadgeManager#getOwner`', ['getOwner()']],
  ['- `BadgeManager`\n  - `getOwner()`', ['getOwner()']],
  ['`BadgeManager` has `getOwner()`', ['getOwner()']],
  ['`BadgeManager.getNothing()`', ['getNothing()']],
])('%s names %j', (markdown, members) => {
  const names = members.map((member) => `${BADGES}#${member}`);
  expect(lastMention(markdown)).toMatchObject({ kind: 'API', names });
});

test.each([
  ['`CAMERA`', 'PERMISSION', 'CAMERA'],
  ['`android.permission.READ_BADGE`', 'PERMISSION', 'READ_BADGE'],
  ['`BADGE_FOUND`', 'CODE', 'BADGE_FOUND'],
  ['[`CAMERA`](/reference/android/Manifest.permission_group#CAMERA)', 'CODE', 'CAMERA'],
  ['`BadgeManager.BADGE_LOST`', 'FIELD', `${BADGES}#BADGE_LOST`],
  ['`<queries>`', 'ATTRIBUTE', '<queries>'],
  ['`android:exported="true"`', 'ATTRIBUTE', 'android:exported'],
  ['the `badgeType` attribute', 'ATTRIBUTE', 'badgeType'],
  ['`LostBadgeException`', 'EXCEPTION', 'LostBadgeException'],
  ['`unknown()`', 'CODE', 'unknown()'],
])('%s is a %s', (markdown, kind, name) => {
  expect(lastMention(markdown)).toEqual({ kind, names: [name] });
});
