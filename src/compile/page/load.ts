import { stat } from 'node:fs/promises';
import { join } from 'node:path';
import { glob } from 'tinyglobby';
import { DpcError } from '../../common/errors.js';
import { readTextFile } from '../../files/text-file.js';
import type { Page } from './document.js';
import { download } from './download.js';
import { parsePage } from './parse-page.js';
import { findUnfitness } from './unfit.js';

/** A real page, saved by a browser with all its scripts, is well under 1 MB. */
const LIMIT_BYTES = 5 * 2 ** 20;
const ADDRESS = /^https?:\/\//i;
const PAGES = '**/*.{html,htm,md,markdown,md.txt}';
/** A browser saves a page's frames, which are HTML too, in NAME_files. */
const NOT_PAGES = ['**/*_files', '**/node_modules'];

/** Reads the pages of an Android release from files, folders and addresses. */
export async function loadPages(inputs: string[], release: number): Promise<Page[]> {
  const sources = new Set((await Promise.all(inputs.map(listSources))).flat());
  const pages: Page[] = [];
  for (const source of sources) pages.push(await loadPage(source, release));
  return pages;
}

/** Reads one page, in HTML or Markdown, from a file or an address. */
export async function loadPage(source: string, release: number): Promise<Page> {
  const isAddress = ADDRESS.test(source);
  const text = await (isAddress ? download : readTextFile)(source, LIMIT_BYTES);
  const read = parsePage(source, text);
  const page = {
    ...read,
    source,
    url: read.url ?? (isAddress ? publicAddress(source) : undefined),
  };
  const unfitness = findUnfitness(page, release);
  if (unfitness) throw new DpcError('PAGE_INVALID', `${source} ${unfitness}`);
  return page;
}

async function listSources(input: string): Promise<string[]> {
  const isFolder = await stat(input).then(
    (entry) => entry.isDirectory(),
    () => false,
  );
  if (!isFolder) return [input];
  const names = await glob(PAGES, { cwd: input, ignore: NOT_PAGES, caseSensitiveMatch: false });
  if (names.length > 0) return names.sort().map((name) => join(input, name));
  throw new DpcError('PAGE_INVALID', `${input} holds no page. Save them as .html or .md files.`);
}

/** The address goes into specs, so it loses its query, which may hold a token. */
function publicAddress(address: string): string {
  const { origin, pathname } = new URL(address);
  return origin + pathname.replace(/\.md\.txt$/, '');
}
