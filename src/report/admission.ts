import { groupBy } from '../common/group-by.js';
import { identityOf } from '../model/result/build.js';
import type { CaseResult } from '../model/result/results.js';
import { isJudged } from '../model/result/verdict.js';
import { SPEC_SUFFIX } from '../model/spec/spec.js';

/** What a run that selects specs is about: the builds that the user named, or each spec's release. */
export type Scope = 'named' | 'per-release';

/** Why a run in which nothing failed is no pass all the same. */
export function emptinessOf(cases: CaseResult[], scope?: Scope): string[] {
  if (!cases.some(({ verdict }) => isJudged(verdict))) {
    return [`It judged nothing: ${cases.length ? 'every case was skipped' : 'no case ran'}.`];
  }
  if (!scope) return [];
  const ofSpecs = cases.filter(({ spec, sweep }) => sweep || spec.endsWith(SPEC_SUFFIX));
  if (ofSpecs.length === 0) return ['It selected specs, and none of their cases ran.'];
  // The SDK's index answers these, and nobody has asked about a build.
  if (scope === 'per-release' && ofSpecs.every(({ expect }) => expect?.absent)) return [];
  const builds = groupBy(ofSpecs, ({ target }) => (scope === 'named' ? target : 'the host'));
  return [...builds]
    .filter(([, own]) => !own.some(({ verdict, expect }) => isJudged(verdict) && !expect?.absent))
    .map(
      ([target]) =>
        `No case ran on ${target}, so it says nothing of that build. Its cases were skipped, or ` +
        'expect "absent", for which nothing runs.',
    );
}

/** Shards that ran on different builds add up to an answer about none of them. */
export function mixedBuilds(cases: CaseResult[]): string[] {
  const built = cases.filter(({ build }) => build);
  return [...groupBy(built, ({ target }) => target)]
    .filter(([, group]) => new Set(group.map(({ build }) => identityOf(build!))).size > 1)
    .map(
      ([target]) =>
        `Its cases on ${target} ran on different builds. Give every shard the same one.`,
    );
}
