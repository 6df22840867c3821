import { expect, test } from 'vitest';
import { BADGES, changeOf, SECTION } from './sample.js';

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
