import type { CaseResult, Results } from '../../model/result/results.js';
import { isJudged } from '../../model/result/verdict.js';
import { describeRun, failureOf, plural } from '../tally.js';
import { renderBuilds } from './builds.js';
import {
  promiseOf,
  renderAttachments,
  renderFacts,
  renderRuns,
  repeatOf,
  type Fact,
  type Origin,
} from './case-details.js';
import { renderListPage } from './case-list.js';
import { BY_VERDICT } from './groups.js';
import { markup, type Content, type Markup } from './markup.js';
import { isFinding, isSameCase, MOVE_KINDS, MOVES, movesOf, type ComparedCase } from './moves.js';
import { changesOf, renderCounts, renderNamed, shownBy, type Row } from './rows.js';
import { leftToRight } from './text.js';

/** One of the two runs, with the folder of its reports. */
export type Side = Results & Origin;

export interface Comparison {
  before: Side;
  after: Side;
  cases: ComparedCase[];
  /** Where the page is to be. */
  folder: string;
}

/** Two runs as one page that works offline: what is new, unchanged and fixed. */
export function renderDiffPage(comparison: Comparison): string {
  const { before, after } = comparison;
  const rows = comparison.cases
    // Of the cases that are no longer tested, those that had a finding matter most.
    .toSorted((a, b) => Number(isFinding(b.before)) - Number(isFinding(a.before)))
    .map((compared) => rowOf(compared, comparison));
  const { tone, headline } = answerOf(rows, after);
  const sides = Object.entries({ Before: before, After: after });
  const header = markup`<header class="answer ${tone}">
<h1>${headline}</h1>
<p>${renderCounts(MOVE_KINDS, rows)}</p>
${sides.map(([name, side]) => markup`<p><b>${name}:</b> ${describeRun(side)} <b>${leftToRight(failureOf(side).join(' '))}</b></p>`)}
</header>`;
  return renderListPage({
    title: headline,
    header,
    filters: { 'Between the runs': MOVE_KINDS, 'Verdict after': BY_VERDICT },
    overview: [
      renderNamed('New findings', MOVES.new, rows),
      renderNamed('More exposed', MOVES['more-exposed'], rows),
      renderNamed('Findings that changed', MOVES.altered, rows),
      renderNamed('Unchanged findings', MOVES.unchanged, rows),
      renderNamed('Fixed', MOVES.fixed, rows),
      renderNamed('Less exposed', MOVES['less-exposed'], rows),
      renderNamed('No longer tested', MOVES.lost, rows),
      renderNamed('Could not be judged', MOVES['not-judged'], rows),
      renderBuilds('Builds before', before.cases),
      renderBuilds('Builds after', after.cases),
    ],
    changes: changesOf(rows),
    kinds: MOVE_KINDS,
  });
}

function answerOf(rows: Row[], after: Results): { tone: string; headline: string } {
  const [found = 0, exposed = 0, lost = 0] = [MOVES.new, MOVES['more-exposed'], MOVES.lost].map(
    (move) => shownBy(move, rows).length,
  );
  const worse = [
    ...(found > 0 ? [plural(found, 'new finding')] : []),
    ...(exposed > 0 ? [`${plural(exposed, 'case')} more exposed`] : []),
  ];
  if (worse.length > 0) return { tone: 'bad', headline: `Worse: ${worse.join(', ')}` };
  const headline = 'No new finding, and no app is more exposed';
  const doubts = [
    ...(failureOf(after).length > 0 ? ['the later run failed'] : []),
    ...(lost > 0 ? [`${plural(lost, 'case')} went untested`] : []),
  ];
  if (doubts.length === 0) return { tone: 'good', headline };
  return { tone: 'warn', headline: `${headline}, but ${doubts.join(' and ')}` };
}

function rowOf(compared: ComparedCase, comparison: Comparison): Row {
  const { before, after } = compared;
  const moves = movesOf(compared);
  const targets = [before, after].flatMap((result) => result?.target ?? []);
  return {
    // One that stands for a missing case has only its name.
    result: (after?.call ? after : (before ?? after))!,
    kind: moves[0]!,
    tags: [...moves.map(({ id }) => id), ...(after ? [after.verdict] : [])],
    label: moves.map(({ label }) => label).join(', '),
    place: [...new Set(targets)].join(' → '),
    reason: describeMove(compared),
    details: renderDetails(compared, comparison),
  };
}

function describeMove({ before, after, shifts }: ComparedCase): string {
  const verdicts = [before, after].map((result) => result?.verdict ?? 'not in the run');
  const areJudged = before && after && isJudged(before.verdict) && isJudged(after.verdict);
  const exposure = shifts
    .filter(({ shift }) => shift.endsWith('exposed'))
    .map(({ who, shift }) => `the ${who} is ${MOVES[shift].label}`);
  const parts = [
    verdicts.join(' → '),
    ...(areJudged && !isSameCase(before, after) ? ['the case was edited'] : []),
    ...exposure,
    ...(after ? [after.reason] : []),
  ];
  return parts.join('; ');
}

function renderDetails({ before, after }: ComparedCase, comparison: Comparison): Markup {
  const runs = (who: string, role: 'trial' | 'control'): Content =>
    (before?.[role] ?? after?.[role]) &&
    renderRuns([`${who}, before`, before?.[role]], [`${who}, after`, after?.[role]]);
  const side = (name: string, result: CaseResult | undefined, origin: Origin): Content => {
    if (!result) return undefined;
    const verdict: Fact = ['Verdict', leftToRight(`${result.verdict}: ${result.reason}`)];
    const facts = renderFacts([verdict, ...promiseOf(result), repeatOf(result, origin)]);
    return markup`<section><h4>${name}</h4>${facts}${renderAttachments(result, origin, comparison.folder)}</section>`;
  };
  const sides = [side('Before', before, comparison.before), side('After', after, comparison.after)];
  return markup`${runs('The app', 'trial')}${runs('The control', 'control')}<div class="runs">${sides}</div>`;
}
