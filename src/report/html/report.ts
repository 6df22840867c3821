import type { CaseResult, Results } from '../../model/result/results.js';
import { fullReasonOf, labelOf } from '../../model/result/standing.js';
import { coverageOf, describeCoverage, gapOf, type Coverage, type Gap } from '../coverage.js';
import { repeaterOf } from '../repeat-command.js';
import { describeRun, headlineOf, plural } from '../tally.js';
import { renderBuilds } from './builds.js';
import { renderCaseDetails, type Origin } from './case-details.js';
import { renderListPage } from './case-list.js';
import { GRID_STYLE, renderGrid } from './grid.js';
import { BY_VERDICT, groupOf, GROUPS, KINDS } from './groups.js';
import { markup, type Content, type Markup } from './markup.js';
import {
  changesOf,
  linkToFilter,
  renderCounts,
  renderNamed,
  type Filter,
  type Row,
} from './rows.js';
import { leftToRight } from './text.js';

/** The run as one page that works offline. `folder` holds the attachments. */
export function renderReport(results: Results, folder: string): string {
  const origin = { folder, repeat: repeaterOf(results) };
  const rows = results.cases.map((one) => rowOf(one, origin));
  const changes = changesOf(rows, results.leftOut);
  const coverage = coverageOf(results);
  return renderListPage({
    title: headlineOf(results),
    header: renderAnswer(results, rows, coverage),
    filters: {
      'To the gate': KINDS,
      Verdict: BY_VERDICT,
      'Why not tested': coverage.gaps.map(({ gap }) => filterOf(gap)),
    },
    overview: [
      renderNamed('New findings', GROUPS.new, rows),
      renderNamed('Could not be judged', GROUPS.notJudged, rows),
      renderNamed('Known findings', GROUPS.known, rows),
      renderNamed('Fixed', GROUPS.fixed, rows),
      renderGaps(coverage),
      markup`<section><h2>Changes</h2>${renderGrid(changes)}</section>`,
      renderBuilds('Builds', results.cases),
    ],
    changes,
    kinds: KINDS,
    style: GRID_STYLE,
  });
}

function rowOf(result: CaseResult, origin: Origin): Row {
  const kind = groupOf(result);
  const gap = gapOf(result);
  return {
    result,
    kind,
    tags: [kind.id, result.verdict, ...(gap ? [gap.id] : [])],
    label: labelOf(result),
    place: result.target,
    reason: fullReasonOf(result),
    details: renderCaseDetails(result, origin),
  };
}

function filterOf({ id, why }: Gap): Filter {
  return { id, label: why, tone: 'none' };
}

function renderAnswer(results: Results, rows: Row[], coverage: Coverage): Markup {
  const { ok, faults, notes } = results;
  return markup`<header class="answer ${ok ? 'good' : 'bad'}">
<h1>${headlineOf(results)}</h1>
${[...faults, ...notes].map((line) => markup`<p>${leftToRight(line)}</p>`)}
<p>${renderCounts(KINDS, rows)}</p>
<p id="coverage">${describeCoverage(coverage)}</p>
<p class="faint">${describeRun(results)}</p>
</header>`;
}

function renderGaps({ gaps }: Coverage): Content {
  const items = gaps.map(
    ({ gap, cases, changes }) =>
      markup`<li class="none"><a href="${linkToFilter(filterOf(gap))}"><b>${plural(cases, 'case')}</b>: ${gap.why}</a> ${
        changes > 0 &&
        markup`<span class="faint">· ${plural(changes, 'change')} with nothing tested</span>`
      }<div class="gist">${gap.remedy}</div></li>`,
  );
  return (
    gaps.length > 0 &&
    markup`<section class="named" id="gaps"><h2>Not tested, and what would cover it</h2><ul>${items}</ul></section>`
  );
}
