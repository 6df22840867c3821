import type { Readers } from '../model/result/build.js';
import type { CaseResult } from '../model/result/results.js';

const MOST_NAMED = 5;

/** Each case has brought the build's list, which is long, and is stored once. */
export function withoutReaders(result: CaseResult): CaseResult {
  const { build } = result;
  if (!build?.output?.readers) return result;
  return { ...result, build: { ...build, output: { ...build.output, readers: undefined } } };
}

export function readerNotes(readers: Readers = {}): string[] {
  return Object.entries(readers).map(([seed, apps]) => {
    const names = apps
      .toSorted((a, b) => Number(a.ifGranted ?? false) - Number(b.ifGranted ?? false))
      .map((app) => app.package + (app.ifGranted ? ' (if granted)' : ''));
    const more = names.length - MOST_NAMED;
    const rest = more > 0 ? `, and ${more} more in results.json` : '';
    return `Preinstalled apps that can read ${seed}: ${names.slice(0, MOST_NAMED).join(', ')}${rest}.`;
  });
}
