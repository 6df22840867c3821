import { DpcError } from '../common/errors.js';
import { sourceName } from '../model/names/type-names.js';
import { TAKEN } from '../model/spec/call.js';
import type { ApiParameter, Sdk } from '../sdk/api.js';
import { findOverload } from '../sdk/resolve-call.js';
import type { ProbeRequest } from './request.js';

/** A spec gives one as the user's id. */
export const USER = 'android.os.UserHandle';

const READERS: Record<string, string> = {
  boolean: 'session.booleanArg',
  byte: '(byte) session.longArg',
  short: '(short) session.longArg',
  int: '(int) session.longArg',
  long: 'session.longArg',
  float: '(float) session.doubleArg',
  double: 'session.doubleArg',
  'java.lang.String': 'session.stringArg',
  'java.lang.CharSequence': 'session.stringArg',
};

/** The expression that reads an argument from the session, if the spec gives that argument. */
export function suppliedArgument(
  { sdk, call, args }: ProbeRequest,
  { name, type }: ApiParameter,
): string | undefined {
  if (args.includes(TAKEN + name)) return `session.takenArg("${name}", ${sourceName(type)}.class)`;
  if (!args.includes(name)) return undefined;
  const reader = READERS[type];
  if (reader) return `${reader}("${name}")`;
  // UserHandle.of is not in the public SDK.
  if (type === USER) return `${USER}.getUserHandleForUid(100_000 * ${READERS.int}("${name}"))`;
  const made = madeFromText(sdk, type, `session.stringArg("${name}")`);
  if (made) return made;
  throw new DpcError(
    'ARGUMENT_UNSUPPORTED',
    `The spec gives "${name}" to ${call}, but ${type} cannot be made from a string or a number.`,
  );
}

/** The expression that makes a type such as `Uri` from a string's expression, if there is one. */
export function madeFromText(sdk: Sdk, type: string, text: string): string | undefined {
  if (type === 'java.lang.String[]') return `new String[] { ${text} }`;
  const takesText = (method: string): boolean => {
    const found = findOverload(sdk, {
      className: type,
      method,
      parameterTypes: ['java.lang.String'],
    });
    return found !== undefined && !found.hidden && (found.isStatic || method === '<init>');
  };
  const factory = ['parse', 'valueOf', 'fromString', 'unflattenFromString'].find(takesText);
  if (factory) return `${sourceName(type)}.${factory}(${text})`;
  return takesText('<init>') ? `new ${sourceName(type)}(${text})` : undefined;
}
