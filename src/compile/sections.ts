import { digestOf as digestOfText } from '../common/digest.js';
import { proseOf, type Block, type Page } from './page/document.js';

/** A heading and what follows it, up to the next heading of the same or a higher level. */
export interface Section {
  heading: string;
  anchor?: string;
  /** Of its heading; 1 for the page itself. */
  level: number;
  /** What comes before the first subsection. */
  blocks: Block[];
  subsections: Section[];
}

/** Markdown has no tabs or boxes, so exports turn the labels of devsite's widgets into headings. */
const WIDGET_LABEL = /^(kotlin|java|groovy|kts|xml|change details|how to toggle)$/i;

/** The page as a tree. The root holds the introduction. */
export function splitSections(page: Page): Section {
  const root: Section = { heading: page.title ?? '', level: 1, blocks: [], subsections: [] };
  const open: Section[] = [];
  const current = (): Section => open.at(-1) ?? root;
  for (const block of page.blocks) {
    if (block.kind !== 'heading') {
      current().blocks.push(block);
    } else if (block.level === 1 && root.subsections.length === 0) {
      root.heading ||= block.text;
    } else if (!WIDGET_LABEL.test(block.text)) {
      while ((open.at(-1)?.level ?? 0) >= block.level) open.pop();
      const { text, anchor, level } = block;
      const section = { heading: text, anchor, level, blocks: [], subsections: [] };
      current().subsections.push(section);
      open.push(section);
    }
  }
  root.heading ||= titleFromAddress(page.url);
  return root;
}

/** The section's heading, its blocks and those of its subsections. */
export function contentOf({ heading, blocks, subsections }: Section, level = 1): Block[] {
  const nested = subsections.flatMap((one) => contentOf(one, level + 1));
  return [{ kind: 'heading', level, text: heading }, ...blocks, ...nested];
}

/** Its content after the headings above it, one of which may say which versions it is about. */
export function blocksUnder(topics: string[], section: Section): Block[] {
  const above = topics.map((text, level): Block => ({ kind: 'heading', level, text }));
  return [...above, ...contentOf(section, topics.length)];
}

/** A digest of the prose's letters and digits, since converters differ in spaces and punctuation. */
export function digestOf(section: Section): string {
  const text = proseOf(contentOf(section)).replace(/[^\p{L}\p{N}]/gu, '');
  return digestOfText(text);
}

/** "Foreground services" for `…/privacy/foreground-services`. */
function titleFromAddress(url = ''): string {
  const path = url.replace(/^\w+:\/\/[^/]+|[?#].*/g, '');
  const words = path.split('/').findLast(Boolean)?.replaceAll('-', ' ') ?? 'untitled';
  return words.charAt(0).toUpperCase() + words.slice(1);
}
