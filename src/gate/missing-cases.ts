import { groupBy } from '../common/group-by.js';
import type { Build } from '../model/result/build.js';
import type { CaseResult } from '../model/result/results.js';
import { isFor, judgedIn, type BaselineEntry } from './baseline-file.js';

export interface Suite {
  /** A spec's cases, filtered out or not. Undefined if the run says nothing of that spec. */
  casesOf: (spec: string) => ReadonlySet<string> | undefined;
  /** Whether each spec ran on its own release, so that the specs decide which builds there are. */
  perRelease?: boolean;
}

/** A result for each case that an entry has as judged, and that the suite no longer runs there. */
export function missingCases(
  entry: BaselineEntry,
  results: CaseResult[],
  { casesOf, perRelease }: Suite,
): CaseResult[] {
  const byCase = groupBy(results, ({ spec, name }) => JSON.stringify([spec, name]));
  const whyMissing = (spec: string, name: string, { apiLevel }: Build): string | undefined => {
    if (casesOf(spec)?.has(name) === false) return 'the case is missing from the suite';
    const [now] = byCase.get(JSON.stringify([spec, name])) ?? [];
    const hasMoved = perRelease && now?.build && now.build.apiLevel !== apiLevel;
    // An entry from a run on one level has the cases of earlier releases too.
    const belonged = entry.perRelease || now?.skip === 'other-release';
    return hasMoved && belonged ? `its spec is now for Android ${now.release}` : undefined;
  };
  return buildsFor(entry, results, perRelease).flatMap((build) =>
    [...judgedIn(entry)].flatMap(([spec, names]) =>
      [...names].flatMap((name): CaseResult[] => {
        const reason = whyMissing(spec, name, build);
        const skip = { verdict: 'skipped', skip: 'removed', target: build.target, build } as const;
        return reason ? [{ spec, name, call: '', reason, ...skip }] : [];
      }),
    ),
  );
}

/** A release whose specs have all gone has no build in the run, and is owed all the same. */
function buildsFor(entry: BaselineEntry, results: CaseResult[], perRelease?: boolean): Build[] {
  const builds = [
    ...new Map(results.flatMap(({ build }) => (build ? [[build.target, build]] : []))).values(),
  ];
  const own = builds.filter((build) => isFor(entry, build));
  if (own.length > 0 || !perRelease || !builds[0] || entry.overlaid) return own;
  const { apiLevel } = entry;
  const unused = { ...builds[0], target: `host:${apiLevel}`, apiLevel, fingerprint: 'not run' };
  return isFor(entry, unused) ? [unused] : [];
}
