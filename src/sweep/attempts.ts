import { OTHER_PACKAGE } from '../model/other-package.js';
import type { Hint, Method, Parameter } from './protocol.js';

/** Two names that are never installed. What differs between them says nothing of the other app. */
export const ABSENT_PACKAGES = ['dpc.absent', 'dpc.never.installed'] as const;

/** One call, or three that differ in one name: absent, installed, absent. */
export interface Attempt {
  calls: Hint[][];
}

const OWN = '$package';
const MOST_CONSTANTS = 16;
const NAME_BEARER =
  /^(java\.util\.List<)?(java\.lang\.String|android\.content\.(ComponentName|Intent)|android\.net\.Uri)(>|\[\])?$/;
const TEXT = /^java\.lang\.(String|CharSequence)$/;
const NUMBER = /^(int|long)(\[\])?$/;
/** What a parameter of such a name takes. The first is the usual one. */
const KNOWN: [type: RegExp, name: RegExp, hints: Hint[]][] = [
  [NUMBER, /uids?$/i, ['$uid', '$otherUid']],
  [NUMBER, /pids?$/i, ['$pid']],
  [NUMBER, /user(id|handle)?s?$|displayid|deviceid|phoneid|slot(id|index)/i, [0]],
  [NUMBER, /sub(scription)?id/i, [1]],
  [/^int\[\]$/, /^events$/, [1, 3, 5, 6, 7, 9, 11, 13, 22, 23]],
  [/^int$/, /^events$/, [0x1, 0x4, 0x10, 0x20, 0x40, 0x100, 0x400, 0x1000, 0x200000, 0x400000]],
  [TEXT, /feature(id)?$|attribution|resolvedType|volumeUuid/i, [null]],
  [TEXT, /^provider(Name)?$/, ['network', 'gps', 'fused']],
  [TEXT, /^perm(ission)?(Name)?$/, ['android.permission.INTERNET', 'android.permission.CAMERA']],
  [TEXT, /package|pkg/i, [OWN]],
];
/** A bare transaction gets a name wherever it reads a text, and a number wherever it reads one. */
const BARE: Parameter[] = [{ type: 'java.lang.String' }, { type: 'int' }];

export function isBare({ id }: Pick<Method, 'id'>): boolean {
  return id.startsWith('#');
}

/** The calls to make of a method. Only an app that may not see the other one has names to compare. */
export function attemptsOf(method: Method, compares: boolean): Attempt[] {
  const parameters = isBare(method) ? BARE : method.parameters;
  const choices = parameters.map((parameter) => choicesOf(parameter, method));
  const usual = choices.map(([first]) => first ?? null);
  const raised = parameters.map((one, at) =>
    isOpen(one) ? (choices[at]![1] ?? usual[at]!) : usual[at]!,
  );
  const varied = choices.flatMap((hints, at) => hints.slice(1).map((hint) => usual.with(at, hint)));
  const plain = [usual, raised, ...varied].map((hints) => ({ calls: [hints] }));
  const withOtherUid = usual.map((hint, at) =>
    choices[at]!.includes('$otherUid') && hint === '$uid' ? '$otherUid' : hint,
  );
  const compared = parameters.flatMap(({ type }, at) =>
    NAME_BEARER.test(type) && usual[at] === OWN
      ? [usual, raised, withOtherUid].map((hints) => comparison(hints, at))
      : [],
  );
  const all = compares ? [...plain, ...compared] : plain;
  return [...new Map(all.map((attempt) => [JSON.stringify(attempt), attempt])).values()];
}

/** The same, from an app that gives another's name as its own. */
export function claiming(name: string, { calls }: Attempt): Attempt {
  return { calls: calls.map((hints) => hints.map((hint) => (hint === OWN ? name : hint))) };
}

export function isComparison({ calls }: Attempt): boolean {
  return calls.length > 1;
}

function comparison(hints: Hint[], at: number): Attempt {
  const [absent, alsoAbsent] = ABSENT_PACKAGES;
  return { calls: [absent, OTHER_PACKAGE, alsoAbsent].map((name) => hints.with(at, name)) };
}

function choicesOf(parameter: Parameter, { words, numbers }: Method): Hint[] {
  const { type, name } = parameter;
  const known = knownFor(parameter);
  if (known) return known;
  if (type === 'boolean') return [false, true];
  if (TEXT.test(type)) return [OWN, ...words.slice(0, MOST_CONSTANTS)];
  if (!NUMBER.test(type)) return [NAME_BEARER.test(type) ? OWN : 0];
  const mayBeUid = name === undefined ? ['$uid', '$otherUid'] : [];
  return [...new Set([0, 1, ...mayBeUid, ...numbers.slice(0, MOST_CONSTANTS)])];
}

/** A number or a boolean of which nothing is known. */
function isOpen(parameter: Parameter): boolean {
  return !knownFor(parameter) && (parameter.type === 'boolean' || NUMBER.test(parameter.type));
}

function knownFor({ type, name = '' }: Parameter): Hint[] | undefined {
  return KNOWN.find(([types, names]) => types.test(type) && names.test(name))?.[2];
}
