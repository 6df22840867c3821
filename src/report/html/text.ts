import { markup, type Content, type Markup } from './markup.js';

const LETTER = String.raw`[\p{scx=Hebrew}\p{sc=Arabic}\p{sc=Syriac}\p{sc=Thaana}\p{sc=Nko}\p{sc=Adlam}]`;
/** Right-to-left words with what lies between them, up to a quote or a letter of another script. */
export const RIGHT_TO_LEFT = String.raw`${LETTER}(?:[^\p{L}"\n]*${LETTER})*\p{M}*`;
const RUNS = new RegExp(`(${RIGHT_TO_LEFT})`, 'u');
/** These reorder the text around them, and one of them ends an isolation. */
const CONTROLS = /\p{Bidi_Control}/gu;

/** A name in any script. It keeps its own direction, and moves nothing around it. */
export function isolated(name: string): Markup {
  return markup`<bdi>${showControls(name)}</bdi>`;
}

/** A sentence or a value that runs left to right, with its right-to-left parts isolated. */
export function leftToRight(text: string): Content {
  return showControls(text)
    .split(RUNS)
    .map((part, at) => (at % 2 ? markup`<bdi>${part}</bdi>` : part));
}

function showControls(text: string): string {
  return text.replace(CONTROLS, (sign) => `\\u${sign.charCodeAt(0).toString(16).padStart(4, '0')}`);
}
