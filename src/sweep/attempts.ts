import { OTHER_PACKAGE } from '../model/names/other-package.js';
import type { Hint, Method, Parameter } from './protocol.js';

/** Two names that are never installed. What differs between them says nothing of the other app. */
export const ABSENT_PACKAGES = ['dpc.absent', 'dpc.never.installed'] as const;

/** One call, or three that differ in one name: absent, installed, absent. */
export interface Attempt {
  calls: Hint[][];
}

export const OWN = '$package';
/** The other app's, and root's, for which services skip the check that a name belongs to a uid. */
const OTHER_UIDS = ['$otherUid', 0];
const MOST_CONSTANTS = { stock: 16, own: 64 };
/** Of the attempts that combine two choices, which only the build's own code gets. */
const MOST_PAIRS = 200;
const NAME_BEARER =
  /^(java\.util\.List<)?(java\.lang\.String|android\.content\.(ComponentName|Intent)|android\.net\.Uri)(>|\[\])?$/;
const TEXT = /^(java\.util\.List<)?java\.lang\.(String|CharSequence)(>|\[\])?$/;
const ONE_TEXT = /^java\.lang\.(String|CharSequence)$/;
const NUMBER = /^(int|long)(\[\])?$/;
const BUNDLE = /^(android\.os\.(Persistable)?Bundle|java\.util\.Map(<.*)?)$/;
/** What a parameter of such a name takes. The first is the usual one. */
const KNOWN: [type: RegExp, name: RegExp, hints: Hint[]][] = [
  [NUMBER, /uids?$/i, ['$uid', ...OTHER_UIDS]],
  [NUMBER, /pids?$/i, ['$pid']],
  [NUMBER, /user(id|handle)?s?$|displayid|deviceid|phoneid|slot(id|index)/i, [0]],
  [NUMBER, /sub(scription)?id/i, [1]],
  [/^int\[\]$/, /^events$/, [1, 3, 5, 6, 7, 9, 11, 13, 22, 23]],
  [/^int$/, /^events$/, [0x1, 0x4, 0x10, 0x20, 0x40, 0x100, 0x400, 0x1000, 0x200000, 0x400000]],
  [ONE_TEXT, /feature(id)?$|attribution|resolvedType|volumeUuid/i, [null]],
  [ONE_TEXT, /^provider(Name)?$/, ['network', 'gps', 'fused']],
  [
    ONE_TEXT,
    /^perm(ission)?(Name)?$/,
    ['android.permission.INTERNET', 'android.permission.CAMERA'],
  ],
  [TEXT, /package|pkg/i, [OWN]],
];

export function isBare({ id }: Pick<Method, 'id'>): boolean {
  return id.startsWith('#');
}

/**
 * The calls to make of a method. Only an app that may not see the other one has names to compare.
 * `given` replaces the usual values of the first parameters.
 */
export function attemptsOf(method: Method, compares: boolean, given: Hint[] = []): Attempt[] {
  const { parameters } = method;
  const choices = parameters.map((parameter) => choicesOf(parameter, method));
  const usual = choices.map(([first], at) => given[at] ?? first ?? null);
  const raised = parameters.map((one, at) =>
    isOpen(one) ? (choices[at]![1] ?? usual[at]!) : usual[at]!,
  );
  const variedFrom = (hints: Hint[]): Hint[][] =>
    choices.flatMap((some, at) => some.slice(1).map((hint) => hints.with(at, hint)));
  const varied = variedFrom(usual);
  const withOtherUids = OTHER_UIDS.map((uid) =>
    usual.map((hint) => (hint === '$uid' ? uid : hint)),
  );
  const compared = (hints: Hint[]): Attempt[] =>
    compares ? parameters.flatMap((_, at) => comparisonsAt(at, hints, method)) : [];
  const single = (hints: Hint[]): Attempt => ({ calls: [hints] });
  const deeper = method.isOwn ? varied : [];
  return distinct([
    ...[usual, raised, ...varied].map(single),
    ...[usual, raised, ...withOtherUids].flatMap(compared),
    ...deeper.flatMap(compared).slice(0, MOST_PAIRS),
    ...distinct(deeper.flatMap(variedFrom).map(single)).slice(0, MOST_PAIRS),
  ]);
}

/** The same, from an app that gives another's name as its own. Undefined if it gives none. */
export function claiming(name: string, { calls }: Attempt): Attempt | undefined {
  if (!calls[0]!.includes(OWN)) return undefined;
  return { calls: calls.map((hints) => hints.map((hint) => (hint === OWN ? name : hint))) };
}

export function isComparison({ calls }: Attempt): boolean {
  return calls.length > 1;
}

export function distinct(attempts: Attempt[]): Attempt[] {
  return [...new Map(attempts.map((attempt) => [JSON.stringify(attempt), attempt])).values()];
}

function comparisonsAt(at: number, hints: Hint[], method: Method): Attempt[] {
  const { parameters, keys, jsonKeys = [] } = method;
  const [absent, alsoAbsent] = ABSENT_PACKAGES;
  const { type, name = '', isOwn } = parameters[at]!;
  const naming = (hintFor: (name: string) => Hint): Attempt => ({
    calls: [absent, OTHER_PACKAGE, alsoAbsent].map((one) => hints.with(at, hintFor(one))),
  });
  if (BUNDLE.test(type) && keys.length > 0) return [naming((one) => bundleOf(keys, one))];
  if (isOwn) return [naming((text) => ({ ...(hints[at] as object), text }))];
  const inJson =
    TEXT.test(type) && jsonKeys.length > 0 ? [naming((one) => jsonOf(jsonKeys, one))] : [];
  // The name of a permission, a group or a provider begins with that of its app.
  const bears = NAME_BEARER.test(type) && (hints[at] === OWN || /^perm/.test(name));
  return bears ? [naming((one) => one), ...inJson] : inJson;
}

function choicesOf(parameter: Parameter, method: Method): Hint[] {
  const { type, name } = parameter;
  const most = MOST_CONSTANTS[method.isOwn ? 'own' : 'stock'];
  const [words, numbers] = [method.words.slice(0, most), method.numbers.slice(0, most)];
  const known = knownFor(parameter);
  // A vendor may give a known parameter a value of its own, but an app's name is tried as its name.
  const added = !method.isOwn || known?.[0] === OWN ? [] : TEXT.test(type) ? words : numbers;
  if (known) return [...new Set([...known, ...added])];
  if (type === 'boolean') return [false, true];
  if (parameter.isOwn) return fieldsOf(words, numbers);
  const { jsonKeys = [] } = method;
  const inJson =
    jsonKeys.length > 0 ? [true, ...numbers, ...words].map((one) => jsonOf(jsonKeys, one)) : [];
  if (TEXT.test(type)) return [OWN, ...words, ...inJson];
  if (BUNDLE.test(type) && method.keys.length > 0)
    return [0, ...[true, 1, OWN, ...words].map((value) => bundleOf(method.keys, value))];
  if (!NUMBER.test(type)) return [NAME_BEARER.test(type) ? OWN : 0];
  const mayBeUid = name === undefined ? ['$uid', '$otherUid'] : [];
  return [...new Set([0, 1, ...mayBeUid, ...numbers])];
}

function bundleOf(keys: string[], value: string | number | boolean): Hint {
  return Object.fromEntries(keys.map((key) => [key, value]));
}

function jsonOf(keys: string[], value: string | number | boolean): Hint {
  return JSON.stringify(bundleOf(keys, value));
}

/** Each text and each number alone, and then in pairs. */
function fieldsOf(words: string[], numbers: number[]): Hint[] {
  const all = [...new Set([0, 1, ...numbers])];
  const pairs = words.flatMap((text) => all.map((number) => ({ text, number })));
  return [
    ...all.map((number) => ({ text: OWN, number })),
    ...words.map((text) => ({ text, number: 0 })),
    ...pairs.slice(0, MOST_PAIRS),
  ];
}

/** A number or a boolean of which nothing is known. */
function isOpen(parameter: Parameter): boolean {
  return !knownFor(parameter) && (parameter.type === 'boolean' || NUMBER.test(parameter.type));
}

function knownFor({ type, name = '' }: Parameter): Hint[] | undefined {
  return KNOWN.find(([types, names]) => types.test(type) && names.test(name))?.[2];
}
