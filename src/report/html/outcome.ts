import { seenIn, type Outcome } from '../../model/result/outcome.js';
import { markup, type Content, type Markup } from './markup.js';
import { IDENTITY_HASH, outlineOf, partnersOf, type Entry } from './outline.js';
import { leftToRight, RIGHT_TO_LEFT } from './text.js';

/** How many entries or words stay in view: the first, those that differ, and those around them. */
const ENTRIES = { first: 3, differing: 10, around: 0, leastFolded: 4 };
const WORDS = { first: 80, differing: 20, around: 10, leastFolded: 40 };
const LONGEST_UNFOLDED = WORDS.first + WORDS.leastFolded;
/** For the summary of something closed that holds a difference. */
const DIFFERS = markup` class="differs" title="It holds a difference"`;

/** Why an entry or a word may decide the case. */
type Weight = 'seed' | 'differs' | undefined;

interface Piece {
  content: Content;
  weight: Weight;
}

/**
 * All that an app got. The seeds in it, and what the `other` app did not get, are marked and in
 * view. The rest of a long value is folded, and never cut.
 */
export function renderOutcome(outcome: Outcome, other?: Outcome): Markup {
  const seeds = Object.values(seenIn(outcome)?.seeds ?? {}).filter(Boolean);
  const entries = outlineOf(outcome);
  const others = other ? outlineOf(other) : entries;
  return markup`<div class="got">${new Outline(seeds).render(entries, others, true)}</div>`;
}

/** A text with a mark on the words that the other lacks, and folded if it is long. */
export function renderText(text: string, other = text): Content {
  return SEEDLESS.renderWords(text, other);
}

class Outline {
  readonly #seed: RegExp;
  readonly #word: RegExp;

  constructor(seeds: string[]) {
    const patterns = seeds.map((seed) => seed.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'));
    const seed = patterns.join('|') || '(?!)';
    this.#seed = new RegExp(seed, 'iu');
    this.#word = new RegExp(String.raw`${seed}|${RIGHT_TO_LEFT}|[\p{L}\p{N}\p{M}_]+|[^]`, 'giu');
  }

  render(entries: Entry[], others: Entry[], isTop = false): Content {
    const partners = partnersOf(entries, others);
    // An entry that one app lacks tells more than the times and paths inside those that both have.
    const areAllPaired = partners.size === entries.length && partners.size === others.length;
    const pieces = entries.map((entry): Piece => {
      const partner = partners.get(entry);
      const differs = partner?.whole !== entry.whole;
      const hasSeed = this.#seed.test(entry.whole);
      const isOpen =
        isTop || (hasSeed && !this.#seed.test(entry.label)) || (differs && areAllPaired);
      const isTelling = !partner || (differs && areAllPaired);
      return {
        content: this.#renderEntry(entry, partner, isOpen),
        weight: hasSeed ? 'seed' : isTelling ? 'differs' : undefined,
      };
    });
    return fold(pieces, ENTRIES);
  }

  #renderEntry(entry: Entry, partner: Entry | undefined, isOpen: boolean): Markup {
    const words = this.renderWords(entry.label, (partner ?? entry).label);
    const label = partner ? words : markup`<ins>${words}</ins>`;
    if (entry.parts.length === 0) return markup`<div>${label}</div>`;
    const parts = this.render(entry.parts, (partner ?? entry).parts);
    const hint = partner && partner.whole !== entry.whole && !isOpen && DIFFERS;
    return markup`<details${isOpen && ' open'}><summary${hint}>${label}</summary>${parts}</details>`;
  }

  renderWords(label: string, otherLabel: string): Content {
    const isPlain = label === otherLabel && !this.#seed.test(label);
    if (isPlain && label.length <= LONGEST_UNFOLDED) return leftToRight(label);
    const shared = new Set([
      ...(otherLabel.match(this.#word) ?? []),
      ...(label.match(IDENTITY_HASH) ?? []),
    ]);
    const pieces = (label.match(this.#word) ?? []).map((word): Piece => {
      const text = leftToRight(word);
      if (this.#seed.test(word)) return { content: markup`<mark>${text}</mark>`, weight: 'seed' };
      if (shared.has(word)) return { content: text, weight: undefined };
      return { content: markup`<ins>${text}</ins>`, weight: 'differs' };
    });
    return fold(pieces, WORDS);
  }
}

const SEEDLESS = new Outline([]);

/** The pieces in their order, with each long stretch that decides nothing behind a summary. */
function fold(pieces: Piece[], most: typeof ENTRIES): Content {
  const placesOf = (wanted: Weight): number[] =>
    pieces.flatMap(({ weight }, at) => (weight === wanted ? [at] : []));
  const kept = pieces.map((_, at) => at < most.first);
  for (const at of [...placesOf('seed'), ...placesOf('differs').slice(0, most.differing)]) {
    kept.fill(true, Math.max(0, at - most.around), at + most.around + 1);
  }
  const stretches: Content[] = [];
  for (let start = 0, end; start < pieces.length; start = end) {
    end = kept.indexOf(!kept[start], start);
    if (end < 0) end = pieces.length;
    const stretch = pieces.slice(start, end);
    const contents = stretch.map(({ content }) => content);
    const hint = stretch.some(({ weight }) => weight) && DIFFERS;
    stretches.push(
      kept[start] || stretch.length < most.leastFolded
        ? contents
        : markup`<details class="fold"><summary${hint}>… ${most === ENTRIES && stretch.length} more</summary>${contents}</details>`,
    );
  }
  return stretches;
}
