import { DpcError } from '../common/errors.js';
import { fetchArtifact } from '../toolchain/maven.js';

/** An Android release for which an `android-all` jar is published. */
export interface Release {
  /** As in "Android 13". */
  version: number;
  apiLevel: number;
  jar: { version: string; sha256: string };
}

/** Oldest first. */
export const RELEASES: readonly Release[] = [
  {
    version: 9,
    apiLevel: 28,
    jar: {
      version: '9-robolectric-4913185-2',
      sha256: 'cf4aed5e458deb48ddc0ca92fc25156e6f478d9d5c1d948cdd1817a67ee11b32',
    },
  },
  {
    version: 10,
    apiLevel: 29,
    jar: {
      version: '10-robolectric-5803371',
      sha256: 'a0ad701eedd47bdaefbac1c2cc80dd400c0adea3cccd8a3ad286f79da1ca294c',
    },
  },
  {
    version: 11,
    apiLevel: 30,
    jar: {
      version: '11-robolectric-6757853',
      sha256: '62f577ca49f62f0da5d6a2a839d80ef377054b9ccd14811035593bf351295b31',
    },
  },
  {
    version: 12,
    apiLevel: 31,
    jar: {
      version: '12-robolectric-7732740',
      sha256: '687ec0ce42646cb4172c3e1958bfd91783933a66ef049d472b90ab1fdf07541c',
    },
  },
  {
    version: 13,
    apiLevel: 33,
    jar: {
      version: '13-robolectric-9030017',
      sha256: '6e67dca81d30295e31ee6a28cfb601b6b66aaeaee51a92386ed099a64cea5996',
    },
  },
  {
    version: 14,
    apiLevel: 34,
    jar: {
      version: '14-robolectric-10818077',
      sha256: '6be2218c6a53fe3c57bc22ebdc723edcb7270a8a6f187545708aa5c0ed813977',
    },
  },
  {
    version: 15,
    apiLevel: 35,
    jar: {
      version: '15-robolectric-13954326',
      sha256: 'e17105f6c432357e6bb278a527f8e848d01fc56ccee01be77725bea23d871990',
    },
  },
  {
    version: 16,
    apiLevel: 36,
    jar: {
      version: '16-robolectric-13921718',
      sha256: '8b74a0a137330658d2f33f0dc715d42734f74ba8b2d7014fc2e95aa40d3f682d',
    },
  },
];

export function findRelease(version: number): Release | undefined {
  return RELEASES.find((release) => release.version === version);
}

export function requireRelease(version: number): Release {
  const release = findRelease(version);
  if (release) return release;
  const meant = RELEASES.find(({ apiLevel }) => apiLevel === version);
  const fix = meant
    ? `${version} is an API level: write ${meant.version}.`
    : `Use one of ${RELEASES.map((known) => known.version).join(', ')}.`;
  throw new DpcError('RELEASE_UNKNOWN', `There is no jar for Android ${version}. ${fix}`);
}

/** The path of the release's `android-all` jar, which is fetched on first use. */
export function fetchFramework({ jar }: Release): Promise<string> {
  const coordinates = `org.robolectric:android-all:${jar.version}`;
  return fetchArtifact({ coordinates, sha256: jar.sha256 });
}
