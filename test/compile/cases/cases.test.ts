import { expect, test } from 'vitest';
import { BADGES, changeOf, SECTION } from '../sample.js';

const OWNER = '`BadgeManager.getOwner()`';
const THROWS = { throws: 'SecurityException' };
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

test.each([
  [
    `If you target Android 13, ${OWNER} requires \`READ_PRIVILEGED_PHONE_STATE\`.`,
    { withheld: true },
  ],
  [
    `If your app lacks \`READ_PRIVILEGED_PHONE_STATE\`, ${OWNER} throws a \`SecurityException\`.`,
    THROWS,
  ],
])(
  'the app holds the ordinary permission that a privileged one has replaced: %s',
  (text, refusal) => {
    const granted = ['READ_PHONE_STATE'];
    expect(experimentsOf(text)).toEqual([
      [
        { targetSdk: 33, granted },
        refusal,
        { granted: [...granted, 'READ_PRIVILEGED_PHONE_STATE'] },
      ],
    ]);
  },
);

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
  `${OWNER} is now protected by the \`CAMERA\` permission.`,
  `Access to ${OWNER} is restricted to apps that hold \`CAMERA\`.`,
  `Only apps with the \`CAMERA\` permission can call ${OWNER}.`,
  `Apps can no longer call ${OWNER} unless they hold \`CAMERA\`.`,
  `Apps can't call ${OWNER} without the \`CAMERA\` permission.`,
  `After declaring the \`CAMERA\` permission, an app can call ${OWNER}.`,
  `Before calling ${OWNER}, your app must hold \`CAMERA\`.`,
])('reads a demand in: %s', (text) => {
  expect(experimentsOf(text)).toEqual([
    [{ targetSdk: 33, granted: [] }, { withheld: true }, { granted: ['CAMERA'] }],
  ]);
});

test.each([
  [`Calling ${OWNER} without \`CAMERA\` throws a \`SecurityException\`.`, THROWS],
  [`${OWNER} throws a \`SecurityException\` for apps that don't hold \`CAMERA\`.`, THROWS],
  [
    `${OWNER} requires \`CAMERA\`. Calling it without this permission results in a \`SecurityException\`.`,
    THROWS,
  ],
  [`Apps that lack the \`CAMERA\` permission get \`null\` from ${OWNER}.`, { returns: null }],
  [`For apps that don't have \`CAMERA\`, ${OWNER} returns \`null\`.`, { returns: null }],
  [`Without \`CAMERA\`, ${OWNER} returns \`BadgeManager.OWNER_UNKNOWN\`.`, { returns: 'nobody' }],
  [`Without \`CAMERA\`, ${OWNER} returns \`02:00:00:00:00:00\`.`, { returns: '02:00:00:00:00:00' }],
])('reads a refusal in: %s', (text, refusal) => {
  expect(experimentsOf(text)).toEqual([
    [{ targetSdk: 33, granted: [] }, refusal, { granted: ['CAMERA'] }],
  ]);
});

test('"lower than" a release means the level below it', () => {
  const text = `For apps that target a version lower than Android 13, ${OWNER} requires \`CAMERA\`.`;
  expect(changeOf(text).cases).toMatchObject([{ app: { targetSdk: 32 } }]);
});

test('a call that a target SDK can no longer make is withheld', () => {
  const text = 'Apps that target Android 13 can no longer call `BadgeManager.scan()`.';
  expect(changeOf(text).cases).toMatchObject([
    { expect: { withheld: true }, control: { targetSdk: 32 } },
  ]);
});

test('a toast is expected as an effect', () => {
  const text = `When an app calls ${OWNER} for the first time, the system shows a toast.`;
  expect(changeOf(text).cases).toMatchObject([{ expect: { allowed: true }, effect: 'toast' }]);
});

test('if one permission only adds to a result, no other is taken to withhold it', () => {
  const { cases } = changeOf(
    '`BadgeManager.getProfile()` requires `READ_BADGE`.\n\n`BadgeManager.getProfile()` requires `CAMERA`.',
  );
  expect(cases).toEqual([]);
});

test.each([
  ['Badges are private.', 'names no method'],
  ['`Elsewhere.Kit` has `fly()`.', 'could not find the methods that it names'],
  ['Like so:\n\n```\nkit.fly();\n```', 'no method outside its code samples'],
  [`${OWNER} is new.`, 'ties no permission or result'],
  [`${OWNER} returns \`null\`.`, 'names no app for which the call succeeds'],
  [`If the badge is lost, ${OWNER} requires \`CAMERA\`.`, 'cannot set up'],
  [`On Android 12 and lower, ${OWNER} requires \`CAMERA\`.`, 'cannot set up'],
  [`**Android 9:**\n\n${OWNER} requires \`CAMERA\`.`, 'cannot set up'],
  [`#### In Android 12\n\n##### Owners\n\n${OWNER} requires \`CAMERA\`.`, 'cannot set up'],
  [`${OWNER} requires \`CAMERA\`, unlike \`BadgeManager.getNumber()\`.`, 'cannot set up'],
  [`On Wear OS devices, ${OWNER} requires \`CAMERA\`.`, 'cannot set up'],
  [`Without \`CAMERA\`, ${OWNER} returns \`null\` in a work profile.`, 'cannot set up'],
  [`Apps that target Android 13 and use a VPN get \`null\` from ${OWNER}.`, 'cannot set up'],
  [`When you call ${OWNER} for a badge of another app, you need \`CAMERA\`.`, 'cannot set up'],
  [`Without \`CAMERA\`, ${OWNER} returns \`BadgeManager.BADGE_LOST\`.`, 'may not be a refusal'],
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

test('an app declares the permission that an install no longer grants', () => {
  const { cases } = changeOf(
    `The \`CAMERA\` permission is now denied by default.\n\n${OWNER} requires \`CAMERA\`.`,
  );
  expect(cases).toMatchObject([
    { app: { declared: ['CAMERA'] }, control: { granted: ['CAMERA'] } },
  ]);
});
