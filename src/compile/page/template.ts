/** How a page begins in the repository from which source.android.com is built. */
const SOURCE_HEAD = /^\s*(?:<html devsite\b|(?:Project|Book): \/)/;
const HEADER_LINES = /^\s*(?:(?:Project|Book|Description):.*\n)+/;
const STATEMENT = /\{%[^%]*%\}|\{#[^#]*#\}/g;
const VERSION = /\{\{\s*android([A-Z])VersionNumber\s*\}\}/g;
/** Releases have a letter each, in order. */
const Q = { letter: 'Q'.charCodeAt(0), version: 10 };

export function isTemplate(text: string): boolean {
  return SOURCE_HEAD.test(text);
}

/** Such a page as the site shows it: with its releases' numbers, and without its directives. */
export function fillTemplate(text: string): string {
  return text
    .replace(HEADER_LINES, '')
    .replace(STATEMENT, '')
    .replace(VERSION, (_, letter: string) => String(letter.charCodeAt(0) - Q.letter + Q.version));
}
