import { proseOf, type Page } from './document.js';

const ENGLISH_FIX = 'Save the English page: add ?hl=en to its address.';
const ENGLISH_WORD = /^(the|and|of|that|your|with|this|for|you|are|is|to|if|or|can|from|it)$/;
/** English prose has about a quarter. A translation keeps a few, in names and untranslated notes. */
const LEAST_ENGLISH_SHARE = 0.06;
const LEAST_LETTERS_TO_TELL = 120;
/** A page that stands in the way of another says little. */
const OBSTACLE_LETTERS = 2500;
const OBSTACLES: [RegExp, string][] = [
  [
    /before you continue|accept all|reject all|(we|google) uses? cookies|cookie (consent|settings|preferences)/i,
    'is a consent page. Answer it in a browser, then save the page behind it.',
  ],
  [
    /\b(error \d{3}|[45]\d\d\W+(that.s an )?error|^[45]0\d\b|not found|couldn.t find that page|access denied|forbidden|bad gateway|service unavailable|too many requests|unusual traffic|internal server error)/im,
    'is an error page. Check its address, and save it again.',
  ],
  [/^sign in\b/im, 'is a sign-in page. Sign in, then save the page behind it.'],
];
const CODE_NAMES: Record<string, number> = { marshmallow: 6, nougat: 7, oreo: 8, pie: 9 };
/** How often a page must name another release, and never this one, to be about that. */
const LEAST_MENTIONS = 3;

/** Why a page cannot be compiled for a release, and the fix; the sentence lacks its subject. */
export function findUnfitness(page: Page, release: number): string | undefined {
  const prose = proseOf(page.blocks);
  const headings = page.blocks.flatMap((block) => (block.kind === 'heading' ? block.text : []));
  const text = [page.title, ...headings, prose].join('\n');
  const isShort = text.length < OBSTACLE_LETTERS && !/\bAndroid \d|\bapps?\b/.test(prose);
  const obstacle = isShort ? OBSTACLES.find(([pattern]) => pattern.test(text)) : undefined;
  if (obstacle) return obstacle[1];
  if (!prose) return 'has no text. Save the page again, once it has loaded.';
  if (page.language && !/^en(-[a-z]+)?$/i.test(page.language)) {
    return `is in the language "${page.language}". ${ENGLISH_FIX}`;
  }
  if (!isEnglish(prose)) return `is in another language than English. ${ENGLISH_FIX}`;
  const documented =
    releaseInAddress(page.url) ??
    (page.url || page.spansReleases ? undefined : releaseIn(text, release));
  return documented && documented !== release
    ? `documents Android ${documented}, not ${release}. Use --release ${documented}.`
    : undefined;
}

function isEnglish(prose: string): boolean {
  // Chinese and Japanese have no spaces, so a long run of letters counts as several words.
  const words = prose.toLowerCase().match(/[a-z_]+|\p{L}{1,5}/gu) ?? [];
  const english = words.filter((word) => ENGLISH_WORD.test(word));
  return (
    words.join('').length < LEAST_LETTERS_TO_TELL ||
    english.length >= LEAST_ENGLISH_SHARE * words.length
  );
}

function releaseInAddress(url = ''): number | undefined {
  const name = /\/versions\/(\w+)/.exec(url)?.[1] ?? '';
  return /^\d+$/.test(name) ? Number(name) : CODE_NAMES[name];
}

/** For a copy without an address: the release that it names most, if it never names the given one. */
function releaseIn(text: string, release: number): number | undefined {
  const counts = new Map<number, number>();
  for (const [, version] of text.matchAll(/\bAndroid\s(\d+)/g)) {
    counts.set(Number(version), (counts.get(Number(version)) ?? 0) + 1);
  }
  const [most, count = 0] = [...counts].sort((a, b) => b[1] - a[1])[0] ?? [];
  return count >= LEAST_MENTIONS && !counts.has(release) ? most : undefined;
}
