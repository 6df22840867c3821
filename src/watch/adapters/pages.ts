import { NoAnswer, Refusal, type Item, type ListReading } from './reading.js';

export interface Page<T extends Item> {
  items: T[];
  /** The address of the next page. A short or empty page may have one too. */
  next?: URL;
  /** The list goes on, though there is no address to read it at. */
  isCutShort?: boolean;
  total?: number;
}

const DEFAULT_MAX_PAGES = 25;

/** Reads a list to its end, or as far as `maxPages`. Half a list is no answer. */
export async function readPages<T extends Item>(
  first: URL,
  readPage: (url: URL, itemsSoFar: number) => Promise<Page<T>>,
  maxPages = DEFAULT_MAX_PAGES,
): Promise<Omit<ListReading, 'items'> & { items: T[] }> {
  const items = new Map<string, T>();
  const visited = new Set<string>();
  let total: number | undefined;
  let isCutShort = false;
  let url: URL | undefined = first;
  while (url && visited.size < maxPages) {
    visited.add(url.href);
    const page: Page<T> = await readPage(url, items.size).catch((error: unknown) => {
      const isMidway = error instanceof Refusal && visited.size > 1;
      throw isMidway ? new NoAnswer('unexpected', 'a later page was refused') : error;
    });
    const before = items.size;
    for (const item of page.items) items.set(item.id, item);
    total ??= page.total;
    isCutShort = page.isCutShort ?? false;
    url = page.next;
    if (url && visited.has(url.href)) {
      if (items.size > before) throw new NoAnswer('unexpected', 'the pages run in a circle');
      url = undefined;
    }
  }
  if (url && items.size === 0) {
    throw new NoAnswer('unexpected', 'the pages that were read are empty; raise maxPages');
  }
  if (isCutShort && items.size === 0) {
    throw new NoAnswer('unexpected', 'the list is empty and goes on, but names no next page');
  }
  const isPartial = url !== undefined || isCutShort;
  return { kind: 'list', items: [...items.values()], total, isPartial };
}

export function nextLink(headers: Headers): string | undefined {
  return /<([^>]*)>[^,<]*\brel="?next\b/.exec(headers.get('link') ?? '')?.[1];
}

export function withParameter(url: URL, name: string, value: string): URL {
  const next = new URL(url);
  next.searchParams.set(name, value);
  return next;
}

/**
 * Our own address with the query of the server's link. Behind a proxy the link names another host,
 * and Facebook's holds the token.
 */
export function withQueryOf(url: URL, link: unknown): URL | undefined {
  if (typeof link !== 'string') return undefined;
  const next = new URL(url);
  next.search = /\?[^#]*/.exec(link)?.[0] ?? '';
  next.searchParams.delete('access_token');
  return next;
}
