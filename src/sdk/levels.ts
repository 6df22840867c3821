import { findRelease, RELEASES, requireRelease, type Release } from './releases.js';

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

/** The API level of "Android 13". Each release after the newest jar is taken to add one level. */
export function apiLevelOf(release: string | number): number | undefined {
  const { version, apiLevel } = RELEASES.at(-1)!;
  const later = Number(release) - version;
  if (Number.isInteger(later) && later > 0 && later <= RELEASES_AHEAD) return apiLevel + later;
  return OLDER_LEVELS[release] ?? findRelease(Number(release))?.apiLevel;
}

/** The release whose jar gives a release's API: its own, or failing that the nearest. */
export function findNearestRelease(version: number): Release | undefined {
  if (apiLevelOf(version) === undefined) return undefined;
  return RELEASES.find((release) => release.version >= version) ?? RELEASES.at(-1);
}

/** The same, but it throws for a number that is no release. */
export function nearestRelease(version: number): Release {
  return findNearestRelease(version) ?? requireRelease(version);
}
