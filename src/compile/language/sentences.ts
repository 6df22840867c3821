import type { Block, Span } from '../page/document.js';
import type { Platform } from '../platform.js';
import type { Mention, MentionKind, Scope } from './mention.js';
import { rowsAsItems } from './tables.js';
import { tag } from './tagger.js';
import { scopeOf, tokenise } from './tokens.js';

/** A sentence in the form that the rules match. */
export interface Sentence {
  /**
   * Its words as dictionary forms, with a token for each name and commas as words:
   * `if your app do not have the PERMISSION0 permission , API1 return LITERAL2`.
   */
  words: string;
  /** What the tokens of the whole section stand for, by their number. */
  mentions: Mention[];
  /** For a paragraph's first sentence: what its links in ordinary words point at. */
  linked: Mention[];
  /** The verb and object of an opening "To …". */
  purpose?: string;
  /** It is a question, or in the past tense. */
  isMoot?: boolean;
  /** The sentence that introduces the list or table that this one is in. */
  lead?: Sentence;
  /** The sentences of the list or table that this one introduces. */
  items: Sentence[];
  /** The sentence before this one in its paragraph. */
  previous?: Sentence;
  /** The heading or the line of its own that says which versions this part is about. */
  label?: Sentence;
  /** Stands for the outermost list or table that it is in. */
  list?: Block;
  isNote: boolean;
  /** Of the release for which the page is read. */
  apiLevel: number;
}

interface Context {
  scope: Scope;
  mentions: Mention[];
  lead?: Sentence;
  label?: Sentence;
  list?: Block;
  isNote: boolean;
  apiLevel: number;
}

const VERSION_LINE = /^VERSION\d+(?: (?:,|and|or|to|VERSION\d+))*$/;

/** The sentences of a section, in reading order. */
export function readSentences(blocks: Block[], { sdk, apiLevel }: Platform): Sentence[] {
  return readBlocks(blocks, { scope: scopeOf(blocks, sdk), mentions: [], isNote: false, apiLevel });
}

/** The full names behind the tokens of one kind in a sentence, or in a part of it. */
export function namesIn(sentence: Sentence, kind: MentionKind, words = sentence.words): string[] {
  const tokens = [...words.matchAll(new RegExp(String.raw`\b${kind}(\d+)`, 'g'))];
  return [...new Set(tokens.flatMap(([, index]) => sentence.mentions[Number(index)]?.names ?? []))];
}

function readBlocks(blocks: Block[], outer: Context): Sentence[] {
  const sentences: Sentence[] = [];
  const labels: (Sentence | undefined)[] = [outer.label];
  let context = outer;
  let lead: Sentence | undefined;
  for (const block of blocks) {
    if (block.kind === 'paragraph') {
      const paragraph = readParagraph(block.spans, context);
      sentences.push(...paragraph);
      // "Otherwise …" is the alternative to what a list or a table goes on to say.
      lead = paragraph.findLast(({ words }) => !/^otherwise\b/.test(words));
      if (!outer.lead && VERSION_LINE.test(lead?.words ?? '')) context = { ...outer, label: lead };
    } else if (block.kind === 'note') {
      sentences.push(...readBlocks(block.blocks, { ...context, isNote: true }));
    } else if (block.kind === 'list' || block.kind === 'table') {
      const items = block.kind === 'list' ? block.items : rowsAsItems(block.rows);
      const inner = { list: block, ...(lead ? under(lead, context) : context) };
      const read = items.flatMap((item) => readBlocks(item, inner));
      lead?.items.push(...read.filter(({ isNote }) => isNote === context.isNote));
      sentences.push(...read);
    } else if (block.kind === 'heading') {
      const spans = /\d/.test(block.text) ? [{ text: block.text }] : [];
      const [heading] = readParagraph(spans, { ...outer, mentions: [] });
      labels.length = block.level;
      labels.push(heading?.words.includes('VERSION') ? heading : undefined);
      context = { ...outer, label: labels.findLast(Boolean) };
      lead = undefined;
    }
  }
  return sentences;
}

function under(lead: Sentence, context: Context): Context {
  const [owner] = /^CLASS\d+$/.test(lead.words) ? namesIn(lead, 'CLASS') : [];
  return {
    ...context,
    lead,
    scope: { ...context.scope, owner, introduced: namesIn(lead, 'CLASS') },
  };
}

function readParagraph(spans: Span[], context: Context): Sentence[] {
  const { mentions, lead, label, list, isNote, apiLevel } = context;
  const sentences: Sentence[] = [];
  const { text, linked } = tokenise(spans, context.scope, mentions);
  for (const { words, purpose, isMoot } of tag(text)) {
    sentences.push({
      words,
      mentions,
      linked: sentences.length === 0 ? linked : [],
      purpose,
      isMoot,
      lead,
      items: [],
      previous: sentences.at(-1),
      label,
      list,
      isNote,
      apiLevel,
    });
  }
  return sentences;
}
