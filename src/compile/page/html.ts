import { posix } from 'node:path';
import { load, type CheerioAPI } from 'cheerio/slim';
import { collapseSpaces, textOf, type Block, type Page, type Span } from './document.js';

type Node = ReturnType<ReturnType<CheerioAPI>['contents']>[number];

/** Where the article is, the surest first. */
const ARTICLE = ['.devsite-article-body', 'article', 'main', 'body'];
const FURNITURE =
  'head, title, script, style, template, nav, footer, button, devsite-toc, figcaption, .nocontent';
/** What a reader does not see, or sees struck out. */
const WITHDRAWN =
  'del, s, strike, [hidden], [style*="display:none"], [style*="display: none"], [style*="visibility:hidden"], [style*="visibility: hidden"], [style*="line-through"]';
const INLINE = /^(a|abbr|b|br|code|em|i|kbd|mark|nobr|small|span|strong|sub|sup|tt|u|var|wbr)$/;
const NOTE_LABEL = /^\s*(?:\[!\w+\]\s*)?(?:Note|Caution|Warning|Important|Tip|Key point):\s*/i;
// Asterisks are left where bold text runs into the next word.
const CAPTION = /^\**(Figure|Table) \d+\s*[.:]/;

export function readHtml(html: string): Page {
  const $ = load(html);
  const head = {
    url: $('link[rel=canonical]').attr('href') ?? $('meta[property="og:url"]').attr('content'),
    title: collapseSpaces($('title').first().text()).split('|')[0]?.trim() || undefined,
    language: $('html').attr('lang'),
  };
  const selector = ARTICLE.find((one) => $(one).length > 0);
  const article = selector ? $(selector).first() : $.root();
  $(`${FURNITURE}, ${WITHDRAWN}`, article).remove();
  return { ...head, blocks: readBlocks($, childrenOf(article[0])) };
}

function readBlocks($: CheerioAPI, nodes: Node[]): Block[] {
  const blocks: Block[] = [];
  let spans: Span[] = [];
  for (const node of nodes) {
    if (!('tagName' in node) || (INLINE.test(node.tagName) && !hasImage(node))) {
      spans.push(...readSpans($, node));
    } else {
      blocks.push(...paragraph(spans), ...readElement($, node, node.tagName));
      spans = [];
    }
  }
  return [...blocks, ...paragraph(spans)];
}

function hasImage(node: Node): boolean {
  return 'tagName' in node && (node.tagName === 'img' || node.children.some(hasImage));
}

function readElement($: CheerioAPI, node: Node, tag: string): Block[] {
  const element = $(node);
  const inside = (parent: Node): Block[] => readBlocks($, childrenOf(parent));
  if (/^h[1-6]$/.test(tag)) {
    const text = collapseSpaces(element.attr('data-text') ?? element.text()).trim();
    return [{ kind: 'heading', level: Number(tag[1]), text, anchor: element.attr('id') }];
  }
  switch (tag) {
    case 'ul':
    case 'ol':
    case 'dd': {
      const items = tag === 'dd' ? [node] : element.children('li').toArray();
      return [{ kind: 'list', items: items.map(inside) }];
    }
    case 'aside':
    case 'blockquote': {
      const blocks = inside(node).flatMap((one) => (one.kind === 'note' ? one.blocks : [one]));
      return [{ kind: 'note', blocks }];
    }
    case 'table': {
      const cellsOf = (row: Node): Span[][] =>
        [...$(row).children('th, td')].map((cell) => joinPlainText(readContents($, cell)));
      return [{ kind: 'table', rows: element.find('tr').toArray().map(cellsOf) }];
    }
    case 'pre':
      return [{ kind: 'code', text: element.text().trim() }];
    case 'img':
      return [{ kind: 'figure', file: posix.basename(element.attr('src') ?? '') }];
    default:
      return inside(node);
  }
}

function readSpans($: CheerioAPI, node: Node): Span[] {
  if (node.nodeType === 3) return [{ text: collapseSpaces(node.data) }];
  if (!('tagName' in node)) return [];
  if (node.tagName === 'br') return [{ text: ' ' }];
  const element = $(node);
  if (node.tagName === 'code') {
    const text = collapseSpaces(element.text()).trim();
    return [{ text, isCode: true, href: addressOf(element.find('a').attr('href')) }];
  }
  if (node.tagName === 'a') {
    const href = addressOf(element.attr('href'));
    return readContents($, node).map((span) => ({ ...span, href }));
  }
  const spans = readContents($, node);
  return INLINE.test(node.tagName) ? spans : [...spans, { text: ' ' }];
}

/** As in a browser, an address may be wrapped over lines. */
function addressOf(href: string | undefined): string | undefined {
  return href?.replace(/[\t\n\r]/g, '').trim();
}

function readContents($: CheerioAPI, parent: Node): Span[] {
  return childrenOf(parent).flatMap((child) => readSpans($, child));
}

function childrenOf(node: Node | undefined): Node[] {
  return node && 'children' in node ? node.children : [];
}

/** Converters drop the markup of notes and captions, and leave only their labels. */
function paragraph(pieces: Span[]): Block[] {
  const spans = joinPlainText(pieces);
  const text = textOf(spans);
  const [first, ...rest] = spans;
  if (!first || !text || CAPTION.test(text)) return [];
  if (!NOTE_LABEL.test(first.text)) return [{ kind: 'paragraph', spans }];
  const unlabelled = [{ ...first, text: first.text.replace(NOTE_LABEL, '') }, ...rest];
  return [{ kind: 'note', blocks: paragraph(unlabelled) }];
}

function joinPlainText(pieces: Span[]): Span[] {
  const spans: Span[] = [];
  for (const piece of pieces) {
    const last = spans.at(-1);
    if (last && !last.isCode && !piece.isCode && last.href === piece.href) last.text += piece.text;
    else spans.push({ ...piece });
  }
  return spans;
}
