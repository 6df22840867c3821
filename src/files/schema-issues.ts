import { z } from 'zod';
import { didYouMean } from '../common/suggest.js';

export interface Fault {
  keys: PropertyKey[];
  message: string;
}

/** The faults of a part of a file, from where that part is. */
export function under(place: PropertyKey[], faults: Fault[]): Fault[] {
  return faults.map(({ keys, message }) => ({ keys: [...place, ...keys], message }));
}

const MOST_FAULTS = 20;
const KINDS: Record<string, string> = {
  array: 'a list, such as [A, B]',
  object: 'a set of keys',
  record: 'a set of keys',
  string: 'text',
  number: 'a number',
  int: 'a whole number',
  boolean: 'true or false',
};

/** Zod's issues as sentences that name the key and the fix. It must have run with `reportInput`. */
export function explainIssues(issues: z.core.$ZodIssue[], schema: z.ZodType): Fault[] {
  // A misspelt key causes other issues, such as a missing key, so it is told first and alone.
  const unknown = issues.flatMap((issue) =>
    issue.code === 'unrecognized_keys' ? issue.keys.map((key) => ({ key, path: issue.path })) : [],
  );
  if (unknown.length > 0) {
    return unknown.slice(0, MOST_FAULTS).map(({ key, path }) => unknownKey(key, path, schema));
  }
  return issues
    .slice(0, MOST_FAULTS)
    .map((issue) => ({ keys: issue.path, message: explain(issue) }));
}

function unknownKey(key: string, path: PropertyKey[], schema: z.ZodType): Fault {
  const known = keysAt(schema, path);
  const fix = didYouMean(key, known) || ` The keys here are ${known.join(', ')}.`;
  return { keys: [...path, key], message: `Unknown key "${key}".${known.length ? fix : ''}` };
}

function keysAt(schema: unknown, path: PropertyKey[]): string[] {
  if (
    schema instanceof z.ZodOptional ||
    schema instanceof z.ZodNullable ||
    schema instanceof z.ZodDefault
  ) {
    return keysAt(schema.unwrap(), path);
  }
  if (schema instanceof z.ZodPipe) return [...keysAt(schema.in, path), ...keysAt(schema.out, path)];
  if (schema instanceof z.ZodUnion) {
    return [...new Set(schema.options.flatMap((option) => keysAt(option, path)))];
  }
  const [key, ...rest] = path;
  if (schema instanceof z.ZodArray) return keysAt(schema.element, rest);
  if (schema instanceof z.ZodRecord) return keysAt(schema.valueType, rest);
  if (!(schema instanceof z.ZodObject)) return [];
  return key === undefined ? Object.keys(schema.shape) : keysAt(schema.shape[String(key)], rest);
}

function explain(issue: z.core.$ZodIssue): string {
  const name = nameOf(issue.path);
  const found = JSON.stringify(issue.input)?.slice(0, 80);
  if (issue.code === 'invalid_type' || issue.code === 'invalid_value') {
    const wanted =
      issue.code === 'invalid_type'
        ? (KINDS[issue.expected] ?? issue.expected)
        : issue.values.join(' or ');
    if (issue.input === undefined) return `${name} is missing. Add it: ${wanted}.`;
    return `${name} must be ${wanted}, not ${issue.input === null ? 'empty' : found}.`;
  }
  if (issue.code === 'too_small' && issue.origin !== 'number' && issue.minimum === 1) {
    return `${name} must not be empty.`;
  }
  const cause = issue.code === 'invalid_key' ? (issue.issues[0] ?? issue) : issue;
  return `${name}: ${cause.message}.`;
}

function nameOf(path: PropertyKey[]): string {
  return path.length === 0 ? 'The file' : z.core.toDotPath(path);
}
