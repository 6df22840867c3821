import { findRelease, RELEASES } from '../../sdk/releases.js';

/** Releases that pages still cite, and for which there is no jar. */
const OLDER_LEVELS: Record<string, number> = {
  '4.4': 19,
  '5': 21,
  '5.1': 22,
  '6': 23,
  '7': 24,
  '7.1': 25,
  '8': 26,
  '8.1': 27,
  '12L': 32,
};

/** A higher number is more likely an API level than a release. */
const RELEASES_AHEAD = 4;

const VERSION =
  /\b(?:Android (\d+(?:\.\d)*L?)(?: \(API(?: level)? (\d+)\))?|(?:API(?: level)?|SDK(?: version| level)?) (\d+))(?:,? (?:or|and) (?:(higher|later|above|newer)|(lower|earlier|below|older))|(\+))?/g;

/** Replaces each version in the text, passing it as an API level: `>=29`, `<=28` or `29`. */
export function replaceVersions(text: string, replace: (version: string) => string): string {
  return text.replace(VERSION, (whole: string, ...groups: (string | undefined)[]) => {
    const [release = '', stated, bare, higher, lower, plus] = groups;
    const level = stated ?? bare ?? apiLevelOf(release.replace(/\.0$/, ''));
    if (level === undefined) return whole;
    if (lower) return replace(`<=${level}`);
    return replace(higher || plus ? `>=${level}` : `${level}`);
  });
}

/** The API level in such a version, without its bound. */
export function levelOf(version: string): number {
  return Number(version.replace(/^[<>]=/, ''));
}

/** The API level of "Android 13". A release after the newest jar is taken to add one level. */
export function apiLevelOf(release: string): number | undefined {
  const { version, apiLevel } = RELEASES.at(-1)!;
  const later = Number(release) - version;
  if (Number.isInteger(later) && later > 0 && later <= RELEASES_AHEAD) return apiLevel + later;
  return OLDER_LEVELS[release] ?? findRelease(Number(release))?.apiLevel;
}
