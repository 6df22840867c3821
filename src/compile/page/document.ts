/** A page, whatever format it came in. */
export interface Page {
  /** The file or the address from which it was read. */
  source?: string;
  url?: string;
  title?: string;
  /** The language that the page declares, such as `en`. */
  language?: string;
  /** What the converter that made this copy seems to have dropped. */
  lost?: ('links' | 'notes')[];
  /** It follows a feature through the releases, and documents no single one. */
  spansReleases?: boolean;
  blocks: Block[];
}

export type Block =
  | { kind: 'heading'; level: number; text: string; anchor?: string }
  | { kind: 'paragraph'; spans: Span[] }
  | { kind: 'list'; items: Block[][] }
  | { kind: 'note'; blocks: Block[] }
  | { kind: 'table'; rows: Span[][][] }
  | { kind: 'code'; text: string }
  | { kind: 'figure'; file: string };

/** A run of text. A link or a piece of code is always one whole span. */
export interface Span {
  text: string;
  isCode?: boolean;
  href?: string;
}

/** The blocks and all that they contain, in reading order. */
export function flatten(blocks: Block[]): Block[] {
  return blocks.flatMap((block) => {
    if (block.kind === 'list') return [block, ...flatten(block.items.flat())];
    return block.kind === 'note' ? [block, ...flatten(block.blocks)] : [block];
  });
}

/** The spans of every paragraph and table cell. */
export function passagesOf(blocks: Block[]): Span[][] {
  return flatten(blocks).flatMap((block) => {
    if (block.kind === 'table') return block.rows.flat();
    return block.kind === 'paragraph' ? [block.spans] : [];
  });
}

/** The prose, without headings, code samples and captions. */
export function proseOf(blocks: Block[]): string {
  return passagesOf(blocks).map(textOf).join('\n');
}

export function textOf(spans: Span[]): string {
  return collapseSpaces(spans.map(({ text }) => text).join('')).trim();
}

export function collapseSpaces(text: string): string {
  return text.replace(/\s+/g, ' ');
}
