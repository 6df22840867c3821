import {
  isMap,
  isNode,
  isScalar,
  isSeq,
  LineCounter,
  parseDocument,
  type Document,
  type YAMLError,
} from 'yaml';
import type { z } from 'zod';
import { DpcError, messageOf, type Position } from '../common/errors.js';
import { explainIssues } from './schema-issues.js';
import { readTextFile } from './text-file.js';
import { checkAliasesAndKeys, checkSize, type Refuse } from './yaml-limits.js';

const LIMIT_BYTES = 2 ** 20;

export type KeyPath = readonly PropertyKey[];

/** A versioned kind of file that people write. */
export interface YamlFormat<T> {
  /** As in "This spec is empty". */
  noun: string;
  /** Of the errors that its faults raise. */
  code: string;
  versionKey: string;
  version: number;
  schema: z.ZodType<T>;
}

export interface YamlFile<T> {
  path: string;
  text: string;
  data: T;
  /** Where a key or an item stands; for one that is missing, its nearest parent. */
  locate(keys: KeyPath): Position;
}

/**
 * Reads and validates a file, or gives its earlier reading if the text is the same. A fault is a
 * `DpcError` that points at its line.
 */
export async function readYamlFile<T>(
  path: string,
  format: YamlFormat<T>,
  earlier?: YamlFile<T>,
): Promise<YamlFile<T>> {
  const text = await readTextFile(path, LIMIT_BYTES);
  return earlier?.text === text ? earlier : parseYamlFile(path, text, format);
}

export function parseYamlFile<T>(path: string, text: string, format: YamlFormat<T>): YamlFile<T> {
  const lineCounter = new LineCounter();
  for (const { index } of text.matchAll(/(?<![^\n])/g)) lineCounter.addNewLine(index);
  const positionAt = (offset: number): Position => {
    const { line, col } = lineCounter.linePos(offset);
    return { file: path, line, column: col };
  };
  const refuse: Refuse = (offset, message) => {
    throw new DpcError(format.code, message, positionAt(offset));
  };
  checkSize(text, refuse);
  const document = parseDocument(text, { merge: true, prettyErrors: false, uniqueKeys: false });
  const locate = (keys: KeyPath): Position => positionAt(offsetOf(document, keys));

  const [syntax] = [...document.errors, ...document.warnings];
  if (syntax) refuse(syntax.pos[0], explainSyntax(syntax, text, format));
  checkAliasesAndKeys(document, refuse);
  const content = contentOf(document, format, locate);
  const parsed = format.schema.safeParse(content, { reportInput: true });
  if (parsed.success) return { path, text, data: parsed.data, locate };
  const faults = explainIssues(parsed.error.issues, format.schema);
  throw faultsError(
    format.code,
    faults.map(({ keys, message }) => ({ message, position: locate(keys) })),
  );
}

/** One error for all of a file's faults, so that one round of editing can fix them. */
export function faultsError(
  code: string,
  faults: { message: string; position: Position }[],
): DpcError {
  const [first, ...others] = faults;
  const rest = others.map(({ message, position }) => `\nAlso, line ${position.line}: ${message}`);
  return new DpcError(code, `${first?.message}${rest.join('')}`, first?.position);
}

function explainSyntax(error: YAMLError, text: string, { noun }: YamlFormat<unknown>): string {
  if (error.code === 'MULTIPLE_DOCS') {
    return `A file holds one ${noun}. Move what follows "---" to a file of its own.`;
  }
  const fault = `This is not valid YAML: ${error.message}.`;
  // Both come with text that was copied from a web page, and the parser's words hide them.
  if (/^\s*```/.test(text)) return `${fault} Remove the \`\`\` lines around it.`;
  const hasNoBreakSpace = /(^ *|:|-)\u00A0/m.test(text);
  return hasNoBreakSpace ? `${fault} Replace its no-break spaces with plain ones.` : fault;
}

function contentOf(
  document: Document,
  { noun, code, versionKey, version }: YamlFormat<unknown>,
  locate: (keys: KeyPath) => Position,
): unknown {
  if (!isMap(document.contents)) {
    const message = `This is not a ${noun}. One begins with "${versionKey}: ${version}".`;
    throw new DpcError(code, message, locate([]));
  }
  const written = document.get(versionKey);
  if (typeof written === 'number' && written > version) {
    const message =
      `This ${noun} has format ${written}, and this vitest-dpc reads up to ${version}. ` +
      'Upgrade vitest-dpc.';
    throw new DpcError('FORMAT_TOO_NEW', message, locate([versionKey]));
  }
  try {
    return document.toJS({ maxAliasCount: -1 });
  } catch (error) {
    throw new DpcError(code, `This is not valid YAML: ${messageOf(error)}.`, locate([]));
  }
}

function offsetOf(document: Document, keys: KeyPath): number {
  let node: unknown = document.contents;
  let offset = document.contents?.range?.[0] ?? 0;
  for (const key of keys) {
    const pair = isMap(node)
      ? node.items.find((item) => isScalar(item.key) && String(item.key.value) === key)
      : undefined;
    const item: unknown = isSeq(node) && typeof key === 'number' ? node.items[key] : undefined;
    const start = pair?.key ?? item;
    if (!isNode(start)) break;
    offset = start.range?.[0] ?? offset;
    node = pair ? pair.value : item;
  }
  return offset;
}
