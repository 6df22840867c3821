import { expect, test } from 'vitest';
import { BADGES, changeOf, REFERENCE, SECTION } from './sample.js';

test('collects all nine kinds', () => {
  const more = 'Add `<queries>`, and the system shows a dialog.\n\n![Dialog](/img/ask.png)';
  expect(changeOf(`${SECTION}\n${more}`).entities).toEqual({
    versions: ['33', '>=33', '<=32'],
    applications: ['targetSdk>=33', 'targetSdk<=32'],
    apis: [`${BADGES}#getNumber()`, `${BADGES}#getNumber(int)`],
    permissions: [
      { name: 'READ_BADGE', polarity: 'required' },
      { name: 'READ_CARD', polarity: 'mentioned' },
    ],
    attributes: ['<queries>'],
    exceptions: ['SecurityException'],
    returns: ['null', 'placeholder data'],
    figures: ['ask.png'],
    effects: ['show dialog'],
  });
});

test('a permission can be replaced, not needed, or needed only by an exempt app', () => {
  const { entities } = changeOf(`Request \`READ_BADGE\` instead of \`READ_CARD\`.
    You don't need \`CAMERA\`. If your app is a system app, you need \`USE_RADIO\`.`);
  expect(entities.permissions.map(({ polarity }) => polarity)).toEqual([
    'required',
    'removed',
    'not-required',
    'mentioned',
  ]);
});

test.each([
  ['Android 13 introduces the `READ_BADGE` permission.', 'required'],
  ['To read a badge, request the `READ_BADGE` permission.', 'required'],
  ['Apps with the `READ_BADGE` permission can read badges.', 'required'],
  ['You can read badges only if you have the following permissions:\n\n- READ_BADGE', 'required'],
  ['The system automatically adds the `READ_BADGE` permission.', 'mentioned'],
  ['Windows that require the `READ_BADGE` permission are dimmed.', 'mentioned'],
])('%s makes it %s', (text, polarity) => {
  expect(changeOf(text).entities.permissions).toEqual([{ name: 'READ_BADGE', polarity }]);
});

test('names in plain type and behind plain links count, and actions and flags do not', () => {
  const { entities } = changeOf(`BadgeManager.getOwner() throws SecurityExceptions for
    [lost badges](${REFERENCE}#BADGE_LOST). Send [\`ACTION_FIND\`](${REFERENCE}#ACTION_FIND)
    with the [\`LOUD\`](${REFERENCE}#LOUD) flag.`);
  expect(entities.apis).toEqual([`${BADGES}#getOwner()`, `${BADGES}#BADGE_LOST`]);
  expect(entities.exceptions).toEqual(['SecurityException']);
});
