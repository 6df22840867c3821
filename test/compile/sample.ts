import { compilePages } from '../../src/compile/compile.js';
import { readSentences } from '../../src/compile/language/sentences.js';
import { readMarkdown } from '../../src/compile/page/markdown.js';
import { requireRelease } from '../../src/sdk/releases.js';

export const BADGES = 'android.badge.BadgeManager';
export const REFERENCE = 'https://example.com/reference/android/badge/BadgeManager';

const RADIO = 'android.permission.USE_RADIO';
const READ = 'android.permission.READ_BADGE';

const methods = [
  { name: 'getNumber' },
  { name: 'getNumber', types: ['int'] },
  { name: 'getNumber', types: ['long'], hidden: 'it is a system API' },
  { name: 'getOwner' },
  { name: 'getSecret', hidden: 'it is a system API' },
  { name: 'getProfile', returnType: 'android.badge.Profile', requires: { allOf: [READ] } },
  { name: 'scan', returnType: 'boolean', requires: { allOf: [RADIO, READ] } },
  { name: 'pair', returnType: 'boolean' },
  { name: 'onSwipe', returnType: 'void' },
].map(({ types = [], ...method }) => ({
  className: BADGES,
  parameters: types.map((type) => ({ name: 'slot', type })),
  returnType: 'java.lang.String',
  ...method,
}));
const fields = [
  { className: BADGES, name: 'BADGE_LOST', value: 2 },
  { className: BADGES, name: 'OWNER_UNKNOWN', value: 'nobody' },
];
const classes = new Map([[BADGES, { name: BADGES, methods, fields }]]);
const permissions = [
  'READ_BADGE',
  'READ_CARD',
  'USE_RADIO',
  'CAMERA',
  'READ_PHONE_STATE',
  'READ_PRIVILEGED_PHONE_STATE',
].map((name) => `android.permission.${name}`);

/** A made-up API, as of Android 13. */
export const sdk = {
  release: requireRelease(13),
  classNames: () => [...classes.keys()],
  findClass: (name) => classes.get(name),
  findMethods: (owner, name) => methods.filter((one) => owner === BADGES && one.name === name),
  findField: (owner, name) => fields.find((one) => owner === BADGES && one.name === name),
  ancestry: () => [],
  findSuppliers: () => [],
  systemServices: new Set([BADGES]),
  permissions: new Map(permissions.map((name) => [name, { name, protection: ['dangerous'] }])),
};

export const platform = { version: 13, apiLevel: 33, sdk, annotated: sdk };

export const SECTION = `
Starting in Android 13, apps must hold the \`READ_BADGE\` permission to learn a badge's number.
The affected methods are these:

- \`BadgeManager\`
  - [\`getNumber()\`](${REFERENCE}#getNumber(int))

If your app doesn't hold the permission, the result depends on its target:

- If your app targets Android 13 or higher, a \`SecurityException\` is thrown.
- If your app targets API level 32 or lower, the method returns \`null\` or placeholder data if
  the app holds the \`READ_CARD\` permission. Otherwise, a \`SecurityException\` is thrown.
`;

export function sentencesOf(markdown) {
  return readSentences(readMarkdown(markdown).blocks, platform);
}

/** The change that a section with this text compiles to. */
export function changeOf(markdown, introduction = '') {
  const page = readMarkdown(`${introduction}\n\n## Privacy\n\n### Badge numbers\n\n${markdown}`);
  return compilePages([page], platform).changes.at(-1);
}
