import type { Position } from '../common/errors.js';

/** An error whose only frame is a line of a spec, for which Vitest then draws a code frame. */
export function errorAt(name: string, message: string, { file, line, column }: Position): Error {
  const error = new Error(message);
  error.name = name;
  // Vitest would take a Java frame in the message for the error's place, so the stack omits it.
  error.stack = `${name}\n    at ${file}:${line}:${column}`;
  return error;
}
