/** A place in a file that a person wrote. Lines and columns count from 1. */
export interface Position {
  file: string;
  line: number;
  column: number;
}

/** A failure that the user can act on: the message names the cause and the fix. */
export class DpcError extends Error {
  override readonly name: string = 'DpcError';

  constructor(
    /** Stable, for scripts: `JDK_MISSING`, `SPEC_INVALID`. */
    readonly code: string,
    message: string,
    readonly position?: Position,
  ) {
    super(message);
  }
}

/** The text to show for anything that was thrown. */
export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** The same, behind `file:line:column` if the error has a place. */
export function locatedMessageOf(error: unknown): string {
  if (!(error instanceof DpcError) || !error.position) return messageOf(error);
  const { file, line, column } = error.position;
  return `${file}:${line}:${column}: ${error.message}`;
}
