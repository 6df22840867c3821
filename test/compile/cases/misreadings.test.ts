import { expect, test } from 'vitest';
import { compilePages } from '../../../src/compile/compile.js';
import { readMarkdown } from '../../../src/compile/page/markdown.js';
import { findRestrictions, readText } from '../../../src/compile/proposals/restrictions.js';
import { BADGES, changeOf, platform } from '../sample.js';

const OWNER = '`BadgeManager.getOwner()`';
const NUMBER = '`BadgeManager.getNumber()`';
const EXCEPTION = 'a `SecurityException`';
const THROWS = { throws: 'SecurityException' };
const BOTH = `These methods change:\n\n- ${OWNER}\n- ${NUMBER}\n\n`;
const TWO_LISTS = `These methods are restricted:\n\n- ${OWNER}\n\nThese are open to every app:\n\n- ${NUMBER}\n\n`;
const table = (cell) => `| Method | Permission |\n|---|---|\n| ${OWNER} | ${cell} |`;

function restrictionsOf(text) {
  const page = readMarkdown(`## Privacy\n\n### Badges\n\n${text}`);
  const [source] = compilePages([page], platform).sources;
  return findRestrictions(readText(source, platform), source);
}

test.each([
  [`${OWNER} returns \`null\` instead of throwing ${EXCEPTION}`, { returns: null }],
  [`rather than throwing ${EXCEPTION}, ${OWNER} returns \`null\``, { returns: null }],
  [`${OWNER} throws ${EXCEPTION} rather than returning \`null\``, THROWS],
])('expects only what happens: %s', (claim, outcome) => {
  const text = `Without \`CAMERA\`, ${claim}.`;
  expect(changeOf(text).cases.map((one) => one.expect)).toEqual([outcome]);
  expect(restrictionsOf(text).map((one) => one.expect)).toEqual([outcome]);
});

test.each([
  `${BOTH}These APIs, other than \`getNumber()\`, require \`CAMERA\`.`,
  `${BOTH}Except for ${NUMBER}, these APIs require \`CAMERA\`.`,
  `${TWO_LISTS}The restricted methods above require \`CAMERA\`.`,
  `These are affected:\n\n- ${OWNER}\n\nThese are not affected:\n\n- ${NUMBER}\n\nThe affected APIs require \`CAMERA\`.`,
  `${OWNER} throws ${EXCEPTION} for callers that lack \`CAMERA\`.`,
  `Callers of ${OWNER} that lack \`CAMERA\` get ${EXCEPTION}.`,
  table('`CAMERA` or `READ_CARD`'),
])('tests the method that the rule is for, and no other: %s', (text) => {
  expect(changeOf(text).cases.map(({ call }) => call)).toEqual([`${BADGES}#getOwner()`]);
});

const NO_RULES = [
  `${BOTH}None of these APIs require \`CAMERA\`.`,
  `It isn't true that ${OWNER} requires \`CAMERA\`.`,
  `No app needs \`CAMERA\` to call ${OWNER}.`,
  `${OWNER} used to throw ${EXCEPTION} without \`CAMERA\`.`,
  `${OWNER} formerly required \`CAMERA\`.`,
  `Without \`CAMERA\`, ${OWNER} threw ${EXCEPTION}.`,
  `Does ${OWNER} require \`CAMERA\`? No.`,
  `~~${OWNER} requires \`CAMERA\`.~~ That was withdrawn.`,
  `Badges. <span hidden>${OWNER} requires \`CAMERA\`.</span>`,
  `${OWNER} requires \`CAMERA\`. This applies only to apps in a work profile.`,
  `${OWNER} requires \`CAMERA\`.\n\nNote: This rule only affects watches.`,
  `Without \`CAMERA\`, ${OWNER} returns \`null\` more than once a minute.`,
  `An app in the background can't call ${OWNER} more than twice per hour.`,
];

test.each([
  ...NO_RULES,
  table('None (was `CAMERA`)'),
  table('`CAMERA` (optional)'),
  `${TWO_LISTS}These APIs require \`CAMERA\`.`,
  `${OWNER} and ${NUMBER} require \`CAMERA\` and \`READ_CARD\`, respectively.`,
  `Without \`CAMERA\`, ${OWNER} returns \`null\` or throws ${EXCEPTION}.`,
])('makes no case of: %s', (text) => {
  expect(changeOf(text)).toMatchObject({ cases: [], omissions: { length: 1 } });
});

test.each(NO_RULES)('stages nothing for: %s', (text) => {
  expect(restrictionsOf(text)).toEqual([]);
});

test('a later sentence may confine a rule to a target SDK', () => {
  const text = `${OWNER} requires \`CAMERA\`. This only affects apps that target Android 12 or lower.`;
  expect(changeOf(text).cases).toMatchObject([{ app: { targetSdk: 31 } }]);
});

test('of two permissions that are demanded together, neither is said to have been enough', () => {
  const text = `Apps that target Android 13 must hold both \`CAMERA\` and \`READ_CARD\` to call ${OWNER}.`;
  const expectations = changeOf(text).cases.map((one) => one.expect);
  expect(expectations).toEqual([{ withheld: true }, { withheld: true }]);
});

test.each([
  "Apps don't get the `CAMERA` permission automatically any more.",
  'Apps no longer automatically receive `CAMERA`.',
])('the app declares the permission after: %s', (text) => {
  const { cases } = changeOf(`${text} ${OWNER} requires \`CAMERA\`.`);
  expect(cases).toMatchObject([{ app: { declared: ['CAMERA'] } }]);
});
