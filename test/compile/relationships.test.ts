import { expect, test } from 'vitest';
import { BADGES, changeOf, SECTION } from './sample.js';

const OWNER = '`BadgeManager.getOwner()`';
const apis = [`${BADGES}#getOwner()`];
const relationshipsOf = (...text) => changeOf(...text).relationships;

test('merges nested conditions, and resolves "the permission" and "otherwise"', () => {
  const listed = [`${BADGES}#getNumber()`, `${BADGES}#getNumber(int)`];
  const lacking = { apis: listed, lacks: ['READ_BADGE'] };
  const throws = { throws: 'SecurityException' };
  expect(relationshipsOf(SECTION).map(Object.values)).toEqual([
    ['api-permission', { apis: listed }, { requires: ['READ_BADGE'] }],
    ['api-permission-exception', { ...lacking, minTargetSdk: 33 }, throws],
    [
      'api-return',
      { ...lacking, maxTargetSdk: 32, holds: ['READ_CARD'] },
      { returns: ['null', 'placeholder data'] },
    ],
    [
      'api-permission-exception',
      { ...lacking, maxTargetSdk: 32, lacks: ['READ_BADGE', 'READ_CARD'] },
      throws,
    ],
  ]);
});

test.each([
  [`${OWNER} requires \`CAMERA\`.`, {}, { requires: ['CAMERA'] }],
  [`The \`CAMERA\` permission isn't required for ${OWNER}.`, {}, { waives: ['CAMERA'] }],
  [
    `To call ${OWNER}, you need either \`CAMERA\` or \`READ_CARD\`.`,
    {},
    { requires: ['CAMERA', 'READ_CARD'] },
  ],
  [
    `Unless your app holds \`CAMERA\`, ${OWNER} returns an empty string.`,
    { lacks: ['CAMERA'] },
    { returns: ['empty string'] },
  ],
  [
    `If you call ${OWNER} without the \`CAMERA\` permission, the system throws a \`SecurityException\`.`,
    { lacks: ['CAMERA'] },
    { throws: 'SecurityException' },
  ],
  [
    `Apps that target Android 12 see no owners. ${OWNER} returns \`null\`.`,
    { minTargetSdk: 31 },
    { returns: ['null'] },
  ],
  [`When an app calls ${OWNER}, the system shows a toast.`, {}, { effect: 'show toast' }],
  [`To find the owner, call ${OWNER}.`, {}, { effect: 'find owner' }],
])('%s', (text, condition, validation) => {
  expect(relationshipsOf(text)).toEqual([
    { kind: expect.stringMatching(/^api-/), payload: { apis, ...condition }, validation },
  ]);
});

test('a demand without a method is on the app, and may list its permissions in a table', () => {
  const text = `Your app must request one of the following permissions instead of \`CAMERA\`:

| Kind | Permission |\n|---|---|\n| Badge | \`READ_BADGE\` |\n| Card | \`READ_CARD\` |`;
  expect(relationshipsOf(text)).toEqual([
    {
      kind: 'application-permission',
      payload: {},
      validation: { requires: ['READ_BADGE', 'READ_CARD'], replaces: ['CAMERA'] },
    },
  ]);
});

test("a table's header ties each row's method to its permission, under the lead's condition", () => {
  const text = `If your app targets Android 13 or higher, these methods are guarded. Otherwise they are not.

| Required permission | Method |\n|---|---|\n| \`READ_BADGE\` | ${OWNER} |`;
  expect(relationshipsOf(text).map(Object.values)).toEqual([
    ['api-permission', { apis, minTargetSdk: 33 }, { requires: ['READ_BADGE'] }],
  ]);
  expect(relationshipsOf(text.replace('Required permission', 'Related permission'))).toEqual([]);
});

test("a page's introduction can confine every change to a target SDK", () => {
  const introduction = 'These changes apply exclusively to apps that target Android 13 or higher.';
  const [{ payload }] = relationshipsOf(`${OWNER} returns \`null\`.`, introduction);
  expect(payload).toEqual({ apis, minTargetSdk: 33 });
});

test.each([
  `Unlike \`CAMERA\`, \`READ_BADGE\` is new, as is ${OWNER}.`,
  `${OWNER} no longer throws a \`SecurityException\`.`,
  `${OWNER} doesn't return \`null\`.`,
  `Previously, ${OWNER} required \`CAMERA\`.`,
])('finds none in: %s', (text) => {
  expect(relationshipsOf(text)).toEqual([]);
});

test.each(['BadgeManager#getOwner', 'android.badge.BadgeManager#getOwner()'])(
  'reads %s in plain text',
  (name) => {
    expect(relationshipsOf(`Calling ${name} requires \`CAMERA\`.`)).toMatchObject([
      { payload: { apis }, validation: { requires: ['CAMERA'] } },
    ]);
  },
);

test.each([
  ['These APIs require `CAMERA`.', apis],
  ['It is new.\n\nThe methods listed above require `CAMERA`.', apis],
  ['Prefer `BadgeManager.pair()`.\n\nThese methods require `CAMERA`.', undefined],
])('after a list, reads: %s', (text, expected) => {
  const list = `Android 13 changes:\n\n- ${OWNER}, unlike \`BadgeManager.scan()\``;
  expect(relationshipsOf(`${list}\n\n${text}`).at(-1).payload.apis).toEqual(expected);
});
