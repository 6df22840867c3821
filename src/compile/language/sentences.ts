import nlp from 'compromise/two';
import { collapseSpaces, passagesOf, type Block, type Span } from '../page/document.js';
import type { Platform } from '../platform.js';
import { recognise, referenceOf, type Mention, type MentionKind, type Scope } from './mentions.js';
import { replaceVersions } from './versions.js';

/** A sentence in the form that the rules match. */
export interface Sentence {
  /**
   * Its words as dictionary forms, with a token for each name and commas as words:
   * `if your app do not have the PERMISSION0 permission , API1 return LITERAL2`.
   */
  words: string;
  /** What the tokens of the whole section stand for, by their number. */
  mentions: Mention[];
  /** The verb and object of an opening "To …". */
  purpose?: string;
  /** The sentence that introduces the list or table that this one is in. */
  lead?: Sentence;
  /** The sentences of the list or table that this one introduces. */
  items: Sentence[];
  /** The sentence before this one in its paragraph. */
  previous?: Sentence;
  /** The heading or the line of its own that says which versions this part is about. */
  label?: Sentence;
  isNote: boolean;
  /** Of the release for which the page is read. */
  apiLevel: number;
}

interface Term {
  text: string;
  normal: string;
  post: string;
  root?: string;
  implicit?: string;
}

interface Context {
  scope: Scope;
  mentions: Mention[];
  lead?: Sentence;
  label?: Sentence;
  isNote: boolean;
  apiLevel: number;
}

/** Where compromise gives no dictionary form, or one that loses the word's meaning. */
const DICTIONARY_FORMS = new Map([
  ['is', 'be'],
  ['are', 'be'],
  ['does', 'do'],
  ['previously', 'previously'],
  ['longer', 'longer'],
  ['following', 'following'],
  ['has', 'have'],
]);
const VERSION_LINE = /^VERSION\d+(?: (?:,|and|or|to|VERSION\d+))*$/;
const TOKEN = /^(API|FIELD|CLASS|PERMISSION|ATTRIBUTE|EXCEPTION|LITERAL|VERSION|CODE)\d+$/;

/** The sentences of a section, in reading order. */
export function readSentences(blocks: Block[], { sdk, apiLevel }: Platform): Sentence[] {
  const spans = passagesOf(blocks).flat();
  const references = spans.flatMap((span) => referenceOf(span, sdk) ?? []);
  return readBlocks(blocks, { scope: { sdk, references }, mentions: [], isNote: false, apiLevel });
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
      lead = paragraph.at(-1);
      if (!outer.lead && VERSION_LINE.test(lead?.words ?? '')) context = { ...outer, label: lead };
    } else if (block.kind === 'note') {
      sentences.push(...readBlocks(block.blocks, { ...context, isNote: true }));
    } else if (block.kind === 'list' || block.kind === 'table') {
      const items = block.kind === 'list' ? block.items : block.rows.map(rowAsItem);
      const inner = lead ? under(lead, context) : context;
      const read = items.flatMap((item) => readBlocks(item, inner));
      lead?.items.push(...read.filter(({ isNote }) => isNote === context.isNote));
      sentences.push(...read);
    } else if (block.kind === 'heading') {
      const [heading] = readParagraph([{ text: block.text }], outer);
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
  return { ...context, lead, scope: { ...context.scope, owner } };
}

function rowAsItem(cells: Span[][]): Block[] {
  return [{ kind: 'paragraph', spans: cells.flatMap((cell) => [...cell, { text: ', ' }]) }];
}

function readParagraph(spans: Span[], context: Context): Sentence[] {
  const { mentions, lead, label, isNote, apiLevel } = context;
  const sentences: Sentence[] = [];
  const document = nlp(tokenise(spans, context));
  document.compute('root');
  document.forEach((view) => {
    const terms = view.termList() as Term[];
    const opening = view.splitAfter('@hasComma').first();
    const purpose = opening.match('^to #Verb #Determiner? #Hyphenated* #Adjective? #Noun+');
    sentences.push({
      words: terms.map(wordOf).filter(Boolean).join(' '),
      mentions,
      purpose: purpose.not('(^to|#Determiner|#Hyphenated)').text('root') || undefined,
      lead,
      items: [],
      previous: sentences.at(-1),
      label,
      isNote,
      apiLevel,
    });
  });
  return sentences;
}

/** Puts a token in the place of each name, since the tagger would trip over dots and brackets. */
function tokenise(spans: Span[], { scope, mentions }: Context): string {
  const token = (mention: Mention): string => ` ${mention.kind}${mentions.push(mention) - 1} `;
  const pieces = spans.map((span, index) => {
    const mention = recognise(span, spans[index + 1]?.text ?? '', scope);
    return mention ? token(mention) : span.text;
  });
  const text = replaceVersions(collapseSpaces(pieces.join('')), (version) =>
    token({ kind: 'VERSION', names: [version] }),
  )
    .replace(/(?<=\breturns? )(null|true|false|-?\d+)(?=[.,;]|$| (?:if|when|or|for)\b)/g, (value) =>
      token({ kind: 'LITERAL', names: [value] }),
    )
    .replace(/\bsecurity exception\b/g, () =>
      token({ kind: 'EXCEPTION', names: ['java.lang.SecurityException'] }),
    );
  return collapseSpaces(text.replaceAll('—', ' ')).replace(/ (?=[.,:;)])/g, '');
}

function wordOf({ text, normal, post, root, implicit }: Term): string {
  const form = TOKEN.test(text) ? text : (root ?? implicit ?? normal);
  const word = DICTIONARY_FORMS.get(normal) ?? DICTIONARY_FORMS.get(form) ?? form;
  return /[,;]/.test(post) ? `${word} ,` : word;
}
