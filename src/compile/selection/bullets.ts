import { passagesOf, textOf, type Block } from '../page/document.js';
import type { Section } from '../sections.js';

/** Deeper than any heading. */
const BULLET_LEVEL = 7;
const QUALIFIER = /^(?:[A-Z]\w*[a-z]\w*[.#])+/;
const TITLE = /^((?:[\w'-]+ ){0,5}[\w'-]+) ?: \S/;

/** The items of a section's lists, each as a section, less those that only point at other pages. */
export function splitBullets({ heading, blocks }: Section): Section[] {
  const items = blocks.flatMap((block) => (block.kind === 'list' ? block.items : []));
  return items.flatMap((item, index) =>
    isPointer(item)
      ? []
      : {
          heading: titleOf(item, heading, index),
          level: BULLET_LEVEL,
          blocks: item,
          subsections: [],
        },
  );
}

/** An item without a title is named after its first piece of code, never after its sentence. */
function titleOf(item: Block[], heading: string, index: number): string {
  const passages = passagesOf(item);
  const code = passages
    .flat()
    .find(({ isCode }) => isCode)
    ?.text.replace(QUALIFIER, '');
  return TITLE.exec(textOf(passages[0] ?? []))?.[1] ?? `${heading}: ${code ?? `item ${index + 1}`}`;
}

export function isPointer(item: Block[]): boolean {
  const spans = passagesOf(item).flat();
  const callsMethod = spans.some(({ isCode, text }) => isCode && text.endsWith(')'));
  return !callsMethod && /\/versions\//.test(spans[0]?.href ?? '');
}
