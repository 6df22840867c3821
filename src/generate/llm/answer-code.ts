import { simpleName, sourceName } from '../../model/type-names.js';
import type { Sdk } from '../../sdk/api.js';
import { rewriteCode, withoutComments } from '../java/source-text.js';

const REASONING = /<think>[^]*?<\/think>/;
const FENCED = /```[^\n]*\n([^]*?)(?:```|$)/;
/** A line of several words that ends as a sentence does, and as no statement can. */
const CHATTER = /^[A-Z][\w']*[,;!]? [^=\n]*[.:!?]$/gm;
export const IMPORT = /^\s*import\s+(?:static\s+)?([\w.]+)(?:\.\*)?;/gm;

/**
 * The statements in an answer, with each class named in full. Of namesakes, those in `known` win,
 * then those that the answer imports.
 */
export function codeIn(answer: string, sdk: Sdk, known: string[]): string {
  const text = withoutComments(unwrap(answer));
  const imported = [...text.matchAll(IMPORT)].map(([, type]) => type!);
  const preferred = [...known, ...imported.filter((type) => sdk.findClass(type))];
  const qualify = (name: string): string =>
    sourceName(preferred.find((type) => simpleName(type) === name) ?? findClass(sdk, name) ?? name);
  return rewriteCode(text.replace(IMPORT, ''), (code) =>
    code.replace(/(?<![\w.])[A-Z]\w*/g, qualify),
  ).trim();
}

/** An answer without its reasoning, its code fence and its chatter. */
export function unwrap(answer: string): string {
  const said = answer.replace(REASONING, '').replaceAll('\r', '');
  return FENCED.exec(said)?.[1] ?? said.replace(CHATTER, '');
}

/** Of namesakes, the one with the shortest name is the everyday one: `java.util.List`. */
function findClass(sdk: Sdk, name: string): string | undefined {
  return sdk
    .classNames()
    .filter((type) => type.endsWith(`.${name}`) && !sdk.findClass(type)!.hidden)
    .sort((one, other) => one.length - other.length)[0];
}
