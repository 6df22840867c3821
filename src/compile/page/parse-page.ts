import { runInNewContext } from 'node:vm';
import { DpcError } from '../../common/errors.js';
import { passagesOf, textOf, type Page } from './document.js';
import { readHtml } from './html.js';
import { readMarkdown } from './markdown.js';
import { fillTemplate, isTemplate } from './template.js';

const HTML_START = /^\s*(<!--.*?-->\s*)?<(!doctype|html)/is;
/** Each is several times what the longest real page has. */
const LIMITS = { tags: 30_000, markdown: 500_000, prose: 300_000, paragraph: 10_000 };
/** A real page takes milliseconds. Some short runs of markup take the parsers hours. */
const LIMIT_SECONDS = 10;

/** Reads a page's HTML or Markdown, within limits on the time and memory that it can cost. */
export function parsePage(source: string, text: string): Page {
  const limit = (amount: number, most: number, unit: string): void => {
    if (amount <= most) return;
    const message = `${source} is over the limit of ${most} ${unit}. Split it.`;
    throw new DpcError('FILE_TOO_LARGE', message);
  };
  const isHtml = /\.html?$/i.test(source) || HTML_START.test(text);
  limit(text.match(/<[a-z]/gi)?.length ?? 0, LIMITS.tags, 'tags');
  if (!isHtml) limit(text.length, LIMITS.markdown, 'characters of Markdown');
  const read = isHtml ? readHtml : readMarkdown;
  const page = guarded(source, () =>
    isTemplate(text) ? { ...read(fillTemplate(text)), spansReleases: true } : read(text),
  );
  let prose = 0;
  for (const { length } of passagesOf(page.blocks).map(textOf)) {
    limit(length, LIMITS.paragraph, 'characters in a paragraph');
    limit((prose += length), LIMITS.prose, 'characters of prose');
  }
  return page;
}

function guarded(source: string, read: () => Page): Page {
  try {
    return runInNewContext('read()', { read }, { timeout: LIMIT_SECONDS * 1000 }) as Page;
  } catch (error) {
    const isSlow = (error as NodeJS.ErrnoException).code === 'ERR_SCRIPT_EXECUTION_TIMEOUT';
    if (!isSlow && !(error instanceof RangeError)) throw error;
    const fault = isSlow
      ? `has markup that takes over ${LIMIT_SECONDS} s to read`
      : 'is nested too deeply to be a page';
    throw new DpcError('PAGE_INVALID', `${source} ${fault}. Save it again.`);
  }
}
