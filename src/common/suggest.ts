import { closest, distance } from 'fastest-levenshtein';

/** " Did you mean X?" if one of the candidates is a likely spelling of the word, else nothing. */
export function didYouMean(word: string, candidates: Iterable<string>): string {
  const byLowerCase = new Map([...candidates].map((name) => [name.toLowerCase(), name]));
  if (byLowerCase.size === 0) return '';
  const wanted = word.toLowerCase();
  const nearest = closest(wanted, [...byLowerCase.keys()]);
  const isNear = distance(wanted, nearest) <= Math.max(2, word.length / 3);
  return isNear ? ` Did you mean ${byLowerCase.get(nearest)}?` : '';
}

/** The message for a name that is not among the known ones. */
export function unknownName(noun: string, name: string, known: string[]): string | undefined {
  if (known.includes(name)) return undefined;
  const fix = didYouMean(name, known) || ` There are: ${known.slice(0, 50).join(', ')}.`;
  return `Unknown ${noun} "${name}".${fix}`;
}
