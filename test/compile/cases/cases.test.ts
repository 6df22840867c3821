import { expect, test } from 'vitest';
import { BADGES, changeOf, SECTION } from '../sample.js';

const OWNER = '`BadgeManager.getOwner()`';
const experimentsOf = (text) =>
  changeOf(text).cases.map(({ app, expect, control }) => [app, expect, control]);

test('each overload is tested under each condition, with the permission as the control', () => {
  const control = { granted: ['READ_CARD', 'READ_BADGE'] };
  const each = [
    [{ targetSdk: 33, granted: ['READ_CARD'] }, { throws: 'SecurityException' }, control],
    [{ targetSdk: 32, granted: ['READ_CARD'] }, { withheld: true }, control],
    [{ targetSdk: 32, granted: [] }, { throws: 'SecurityException' }, { granted: ['READ_BADGE'] }],
  ];
  expect(experimentsOf(SECTION)).toEqual([...each, ...each]);
  expect(changeOf(SECTION).cases[3]).toMatchObject({
    name: 'BadgeManager.getNumber(int) throws SecurityException at target 33 with READ_CARD',
    origin: 'compiled',
    call: `${BADGES}#getNumber(int)`,
  });
});

test('with no form of refusal it expects withheld, and both apps hold what else the call needs', () => {
  expect(experimentsOf('`BadgeManager.scan()` requires `READ_BADGE`.')).toEqual([
    [
      { targetSdk: 33, granted: ['USE_RADIO'] },
      { withheld: true },
      { granted: ['USE_RADIO', 'READ_BADGE'] },
    ],
  ]);
});

test('a replaced permission still works below the boundary', () => {
  const text = `If you target Android 12, you need \`CAMERA\` instead of \`READ_CARD\` to call ${OWNER}.`;
  const granted = ['READ_CARD'];
  expect(experimentsOf(text)).toEqual([
    [{ targetSdk: 31, granted }, { withheld: true }, { granted: ['READ_CARD', 'CAMERA'] }],
    [{ targetSdk: 30, granted }, { allowed: true }, { granted: ['READ_CARD', 'CAMERA'] }],
  ]);
});

test('a rule for a target SDK has the one before as its control', () => {
  const text = 'If your app targets Android 13, `BadgeManager.scan()` returns `false`.';
  expect(experimentsOf(text)).toEqual([
    [
      { targetSdk: 33, granted: ['USE_RADIO', 'READ_BADGE'] },
      { returns: false },
      { targetSdk: 32 },
    ],
  ]);
});

test('several forms of refusal become anyOf', () => {
  const { cases } = changeOf(`Without \`CAMERA\`, ${OWNER} returns \`null\` or an empty string.`);
  expect(cases[0].expect).toEqual({ anyOf: [{ returns: null }, { returns: 'empty' }] });
});

test.each([
  ['Badges are private.', 'names no method'],
  [`${OWNER} is new.`, 'ties no permission or result'],
  [`${OWNER} returns \`null\`.`, 'names no app for which the call succeeds'],
  [`If the badge is lost, ${OWNER} requires \`CAMERA\`.`, 'cannot set up'],
  [`On Android 12 and lower, ${OWNER} requires \`CAMERA\`.`, 'cannot set up'],
  [`**Android 9:**\n\n${OWNER} requires \`CAMERA\`.`, 'cannot set up'],
  [`#### In Android 14\n\n##### Owners\n\n${OWNER} requires \`CAMERA\`.`, 'cannot set up'],
  [`${OWNER} requires \`CAMERA\`, unlike \`BadgeManager.getNumber()\`.`, 'cannot set up'],
  [`If your app is a carrier app, ${OWNER} requires \`CAMERA\`.`, 'carrier apps'],
  [`To read the surname from ${OWNER}, you need \`CAMERA\`.`, 'only a part'],
  [`${OWNER} requires \`android.permission.FLY\`.`, 'does not define FLY'],
  ['`BadgeManager.onSwipe()` requires `CAMERA`.', 'the system calls'],
  ['`BadgeManager.pair()` requires `CAMERA`.', 'all that a control needs'],
  ['`BadgeManager.getProfile()` requires `CAMERA`.', 'may only be redacted'],
])('makes no case, and says why: %s', (text, reason) => {
  const { cases, omissions } = changeOf(text);
  expect(cases).toEqual([]);
  expect(omissions.map((one) => one.reason)).toEqual([expect.stringContaining(reason)]);
});
