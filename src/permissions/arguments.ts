import { USER } from '../generate/supplied-argument.js';
import { OTHER_PACKAGE } from '../model/names/other-package.js';
import type { Literal } from '../model/spec/literal.js';
import type { ApiParameter } from '../sdk/api.js';

export type Args = Record<string, Literal>;

/** The id of the first user that a device adds. Most services refuse before they look for it. */
const OTHER_USER = 10;
const ALL_USERS = -1;
const SYSTEM_UID = 1000;
const UID_OF_OTHER_USER = 1_010_000;

type Values = (parameter: ApiParameter) => Literal | undefined;

/** Arguments that name someone other than the app, to try where its own need no permission. */
export function foreignArguments(parameters: ApiParameter[]): Args[] {
  return argumentsFrom(parameters, [
    foreign(OTHER_USER, SYSTEM_UID),
    foreign(ALL_USERS, UID_OF_OTHER_USER),
  ]);
}

/** Arguments that a service may take where it rejects the synthesizer's. */
export function plainArguments(parameters: ApiParameter[]): Args[] {
  const named: Values = ({ name, type }) => {
    if (!type.startsWith('java.lang.String')) return undefined;
    if (/^(app)?op(s|Str|Name)?$/i.test(name)) return 'android:camera';
    if (/(mac|device)Address$/i.test(name)) return '02:00:00:00:00:01';
    if (/^perm/.test(name)) return 'android.permission.CAMERA';
    return /provider/i.test(name) ? 'gps' : undefined;
  };
  const isChoice = (one: ApiParameter): boolean =>
    one.type === 'int' && foreign(0, 0)(one) === undefined;
  return argumentsFrom(parameters, [named, (one) => (isChoice(one) ? 1 : named(one))]);
}

/** Whether the need for a permission may depend on whom or what the call is about. */
export function mayNameParty(parameters: ApiParameter[]): boolean {
  const isPlain = ({ type }: ApiParameter): boolean => /^(boolean|long|float)$/.test(type);
  return !parameters.every(isPlain);
}

function argumentsFrom(parameters: ApiParameter[], choices: Values[]): Args[] {
  return choices
    .map((valueOf) => parameters.map((one) => [one.name, valueOf(one)] as const))
    .map((entries) => entries.filter((entry): entry is [string, Literal] => entry[1] !== undefined))
    .filter((entries) => entries.length > 0)
    .map((entries) => Object.fromEntries(entries));
}

function foreign(user: number, uid: number): Values {
  return (parameter) => {
    const { name, type } = parameter;
    if (/^(calling|caller|op)[A-Z]/.test(name)) return undefined;
    if (isUser(parameter)) return user;
    if (type === 'int' && /^uid$|Uid$/.test(name)) return uid;
    const isPackage = type === 'java.lang.String' && /(package|pkg)(Name)?$/i.test(name);
    return isPackage ? OTHER_PACKAGE : undefined;
  };
}

function isUser({ name, type }: ApiParameter): boolean {
  return type === USER || (type === 'int' && /^user$|user(Id|Handle)$/i.test(name));
}
