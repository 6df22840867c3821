import type { z } from 'zod';
import { DpcError, messageOf } from '../common/errors.js';
import { explainIssues } from './schema-issues.js';
import { readTextFile } from './text-file.js';

const LIMIT_BYTES = 256 * 2 ** 20;

/** A kind of file that we write, with its version under the key `format`. */
export interface JsonFormat<T> {
  /** As in "This is not a run's results.json". */
  noun: string;
  code: string;
  version: number;
  schema: z.ZodType<T>;
}

export async function readJsonFile<T>(file: string, kind: JsonFormat<T>): Promise<T> {
  const { noun, code, version, schema } = kind;
  const content = parse(file, await readTextFile(file, LIMIT_BYTES), code);
  const { format } = Object(content) as { format?: unknown };
  if (typeof format === 'number' && format > version) {
    const fault = `${file} has format ${format}, and this vitest-dpc reads up to ${version}.`;
    throw new DpcError('FORMAT_TOO_NEW', `${fault} Upgrade vitest-dpc.`);
  }
  const parsed = schema.safeParse(content, { reportInput: true });
  if (parsed.success) return parsed.data;
  const [fault] = explainIssues(parsed.error.issues, schema);
  throw new DpcError(code, `${file} is not ${noun}: ${fault?.message}`);
}

function parse(file: string, text: string, code: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    const message = `${file} is cut short, or is not JSON: ${messageOf(error)}. Copy it again.`;
    throw new DpcError(code, message);
  }
}
