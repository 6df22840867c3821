import { apiLevelOf } from '../../sdk/levels.js';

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
