const LITERAL_OR_COMMENT = /("(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|\/\/.*|\/\*[^]*?\*\/)/g;

/** Rewrites Java code, and leaves its string literals and comments as they are. */
export function rewriteCode(source: string, rewrite: (code: string) => string): string {
  return source
    .split(LITERAL_OR_COMMENT)
    .map((part, index) => (index % 2 === 0 ? rewrite(part) : part))
    .join('');
}

export function withoutComments(source: string): string {
  return source.replace(LITERAL_OR_COMMENT, (part) => (part.startsWith('/') ? '' : part));
}

/** The text, as long as it was, with its literals and comments blanked out. */
export function blankLiterals(source: string): string {
  return source.replace(LITERAL_OR_COMMENT, (part) => '_'.repeat(part.length));
}

/** The text with what lies in literals and between brackets blanked out, so that it can be searched. */
export function outline(source: string): string {
  let depth = 0;
  return blankLiterals(source).replace(/[^]/g, (character) => {
    if (')]}'.includes(character)) depth--;
    const shown = depth > 0 ? '_' : character;
    if ('([{'.includes(character)) depth++;
    return shown;
  });
}

/** Splits at each separator that is outside literals and brackets. */
export function splitOutermost(source: string, separator: string): string[] {
  let at = 0;
  return outline(source)
    .split(separator)
    .map(({ length }) => source.slice(at, (at += length + 1) - 1).trim());
}

export function indent(text: string, columns = 2): string {
  return text.replace(/^(?=.)/gm, ' '.repeat(columns));
}

export function capitalise(word: string): string {
  return word.charAt(0).toUpperCase() + word.slice(1);
}

/** The lower-case words of `camelCase` or `SNAKE_CASE`. */
export function wordsOf(name: string): string[] {
  return (name.match(/[A-Z]+\d*(?![a-z])|[A-Z]?[a-z][a-z\d]*/g) ?? []).map((word) =>
    word.toLowerCase(),
  );
}
