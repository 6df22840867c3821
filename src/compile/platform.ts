import { DpcError } from '../common/errors.js';
import type { Sdk } from '../sdk/api.js';
import { apiLevelOf, findNearestRelease } from '../sdk/levels.js';
import { loadSdk } from '../sdk/load.js';
import { RELEASES, requireRelease } from '../sdk/releases.js';

/** The release that pages document, and the APIs against which their names are resolved. */
export interface Platform {
  version: number;
  apiLevel: number;
  /** The release's own, or the nearest if it has no jar. */
  sdk: Sdk;
  /** Where to look for `@RequiresPermission`: `sdk`, or a later one if its jar keeps none. */
  annotated: Sdk;
}

const OLDEST = 6;
/** Jars keep `@RequiresPermission` from Android 12 on, and Android 13's has it on more methods. */
const FIRST_ANNOTATED = 12;
const WELL_ANNOTATED = 13;

export async function loadPlatform(version: number): Promise<Platform> {
  const apiLevel = requireApiLevel(version);
  const sdk = await loadSdk(findNearestRelease(version)!);
  const annotated = version < FIRST_ANNOTATED ? await loadSdk(requireRelease(WELL_ANNOTATED)) : sdk;
  return { version, apiLevel, sdk, annotated };
}

export function requireApiLevel(version: number): number {
  const apiLevel = version >= OLDEST ? apiLevelOf(version) : undefined;
  if (apiLevel) return apiLevel;
  const meant = RELEASES.find((release) => release.apiLevel === version);
  const fix = meant
    ? `${version} is an API level: write ${meant.version}.`
    : `Give a release from ${OLDEST} on, such as 13 for Android 13.`;
  throw new DpcError('RELEASE_UNKNOWN', `Cannot compile for Android ${version}. ${fix}`);
}

/** Whether a name that the SDK lacks is known to be missing from the release. */
export function hasJar({ version, sdk }: Platform): boolean {
  return sdk.release.version === version;
}
