import { groupBy } from '../common/group-by.js';
import { printableLines } from '../common/printable.js';
import type { Results } from '../model/result/results.js';
import { fullReasonOf } from '../model/result/standing.js';
import { coverageOf, describeCoverage } from './coverage.js';
import {
  countStandings,
  countVerdicts,
  headlineOf,
  tallyTargets,
  type TargetTally,
} from './tally.js';

/** More would bury the rest; the reports have them all. */
const MOST_SKIP_REASONS = 5;

/** For the terminal: what ran where, how many cases got each verdict, and what was not tested. */
export function renderSummary(results: Results): string {
  const coverage = coverageOf(results);
  const lines = [
    ...tallyTargets(results.cases).flatMap(describeTarget),
    ...(coverage.untested + coverage.leftOut > 0 ? [describeCoverage(coverage)] : []),
    ...results.notes,
    ...results.faults.map((fault) => `The run fails. ${fault}`),
    headlineOf(results),
  ];
  return printableLines(lines.join('\n'));
}

function describeTarget({ target, kind, identity, cases }: TargetTally): string[] {
  const skips = [
    ...groupBy(
      cases.filter(({ verdict }) => verdict === 'skipped'),
      ({ reason }) => reason,
    ),
  ]
    .sort(([, a], [, b]) => b.length - a.length)
    .map(([reason, group]) => `  ${group.length} × ${reason}`);
  const more = skips.length - MOST_SKIP_REASONS;
  const standings = cases
    .filter(({ standing }) => standing)
    .map((one) => `  ${one.standing}: ${one.spec}: ${one.name}: ${fullReasonOf(one)}`);
  const lines = [
    ...identity,
    countVerdicts(cases),
    ...skips.slice(0, MOST_SKIP_REASONS),
    ...(more > 0 ? [`  and ${more} more reasons for a skip`] : []),
    ...(standings.length > 0 ? [countStandings(cases), ...standings] : []),
  ];
  return [kind ? `${target} (${kind})` : target, ...lines.map((line) => `  ${line}`)];
}
