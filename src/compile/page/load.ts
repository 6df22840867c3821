import { DpcError } from '../../model/errors.js';
import { readTextFile } from '../../model/text-file.js';
import { proseOf, type Page } from './document.js';
import { readHtml } from './html.js';
import { readMarkdown } from './markdown.js';

/** A real page, saved by a browser with all its scripts, is well under 1 MB. */
const LIMIT_BYTES = 5 * 2 ** 20;
const HTML_START = /^\s*(<!--.*?-->\s*)?<(!doctype|html)/is;

/** Reads a page of the given Android release from a file in HTML or Markdown. */
export async function loadPage(file: string, release: number): Promise<Page> {
  const text = await readTextFile(file, LIMIT_BYTES);
  const isHtml = /\.html?$/i.test(file) || HTML_START.test(text);
  const page = isHtml ? readHtml(text) : readMarkdown(text);
  const fault = findFault(page, release);
  if (fault) throw new DpcError('PAGE_INVALID', `${file} ${fault}`);
  return page;
}

function findFault(page: Page, release: number): string | undefined {
  if (!proseOf(page.blocks)) return 'has no text. Save the page again, once it has loaded.';
  if (page.language && !/^en(-[a-z]+)?$/i.test(page.language)) {
    return `is in the language "${page.language}". Save the English page: add ?hl=en to its address.`;
  }
  const documented = /\/versions\/(\d+)\b/.exec(page.url ?? '')?.[1];
  if (documented && Number(documented) !== release) {
    return `documents Android ${documented}, not ${release}. Use --release ${documented}.`;
  }
  return undefined;
}
