import { simpleName, sourceName } from '../../model/names/type-names.js';
import type { Sdk } from '../../sdk/api.js';
import { blankLiterals, outline, rewriteCode, withoutComments } from '../java/source-text.js';

/** Some servers leave the opening tag in the prompt. */
const REASONING = /^[^]*<\/(?:think|thinking|thought|reasoning)>/;
const FENCED = /```[ \t]*(\w*)[^\n`]*\n([^]*?)(?:```|$)/g;
const INLINE = /^\s*`+([^`]+)`+\s*$/gm;
/** They change nothing that runs, and most come from libraries that a probe does not have. */
const ANNOTATION = /^@[\w.]+\s*(\(_*\))?\s*/;
/** A line of several words that ends as a sentence does, and as no statement can. */
const CHATTER = /^[A-Z][\w']*[,;!]? [^=\n]*[.:!?]$/gm;
export const IMPORT = /^\s*import\s+(?:static\s+)?([\w.]+)(?:\.\*)?;/gm;

/**
 * The statements in an answer, with each class named in full. Of namesakes, those in `known` win,
 * then those that the answer imports.
 */
export function codeIn(answer: string, sdk: Sdk, known: string[]): string {
  const text = withoutAnnotations(withoutComments(unwrap(answer)));
  const imported = [...text.matchAll(IMPORT)].map(([, type]) => type!);
  const preferred = [...known, ...imported.filter((type) => sdk.findClass(type))];
  const qualify = (name: string): string =>
    sourceName(preferred.find((type) => simpleName(type) === name) ?? findClass(sdk, name) ?? name);
  return rewriteCode(text.replace(IMPORT, ''), (code) =>
    code.replace(/(?<![\w.])[A-Z]\w*/g, qualify),
  ).trim();
}

/** An answer without its reasoning and its chatter: its last fence in that language, if it has one. */
export function unwrap(answer: string, language = /^java$/i): string {
  const said = answer.replace(REASONING, '').replaceAll('\r', '');
  const fences = [...said.matchAll(FENCED)].filter(([, , code]) => code!.trim());
  const fence =
    fences.findLast(([, tag]) => language.test(tag!)) ??
    fences.findLast(([, tag]) => !tag) ??
    fences[0];
  return fence?.[2] ?? said.replace(CHATTER, '').replace(INLINE, '$1');
}

function withoutAnnotations(text: string): string {
  let kept = '';
  let rest = text;
  // Only an outline tells code from a literal, and where an annotation's arguments end.
  for (let at; (at = blankLiterals(rest).search(/@(?!Override\b)\w/)) >= 0;) {
    kept += rest.slice(0, at);
    rest = rest.slice(at + ANNOTATION.exec(outline(rest.slice(at)))![0].length);
  }
  return kept + rest;
}

/** Of namesakes, the everyday one has the shortest name: `java.util.List`. */
function findClass(sdk: Sdk, name: string): string | undefined {
  const namesakes = sdk
    .classNames()
    .filter((type) => type.endsWith(`.${name}`) && !sdk.findClass(type)!.hidden);
  // Android's own hides `java.lang.Process` in any app that imports it.
  const own = namesakes.find((type) => type === `android.os.${name}`);
  return own ?? namesakes.sort((one, other) => one.length - other.length)[0];
}
