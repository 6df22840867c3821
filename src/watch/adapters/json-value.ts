import type { JsonApi, JsonField } from '../schema.js';
import { checkForFailure, reportsError } from './notice.js';
import {
  counterReading,
  flagReading,
  NoAnswer,
  pick,
  textReading,
  type Reading,
} from './reading.js';

/** A text, a counter or a flag. An answer without it hides it, unless that answer is a notice. */
export function valueIn(body: unknown, field: JsonField, api: JsonApi, subject: string): Reading {
  const value = pick(body, field.at);
  if (field.kind === 'flag') return flagReading(value, field.openWhen);
  const reading = field.kind === 'counter' ? counterReading(value) : textReading(value);
  if (reading.kind !== 'text' || reading.text !== '') return reading;
  // An account's own words, such as its status, may sound like a notice.
  if (namesAccount(body, field, subject) && !reportsError(body)) return reading;
  checkForFailure(body);
  if (hasShape(body, field, api)) return reading;
  const fix = `if it is the account's, give the field an "id" that it has`;
  throw new NoAnswer(
    'unexpected',
    `the answer has neither "${field.at}" nor "${field.id}"; ${fix}`,
  );
}

/** Whether an object on the way to the field has an id, or the subject's name. */
function namesAccount(body: unknown, { at, id }: JsonField, subject: string): boolean {
  const isSubject = (value: unknown): boolean =>
    typeof value === 'string' && value.toLowerCase() === subject.toLowerCase();
  return at
    .split('.')
    .map((_, depth, keys) => pick(body, keys.slice(0, depth).join('.')))
    .some(
      (parent) => pick(parent, id) !== undefined || Object.values(parent ?? {}).some(isSubject),
    );
}

/** Whether the answer has any field that the watch file expects of its path, or has nothing at all. */
function hasShape(body: unknown, { path }: JsonField, api: JsonApi): boolean {
  const expected = Object.values(api.fields).filter((field) => field.path === path);
  const isBare = path !== api.profile && JSON.stringify(body) === '{}';
  return isBare || expected.some(({ at }) => pick(body, at) !== undefined);
}
