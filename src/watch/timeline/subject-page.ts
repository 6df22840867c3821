import { markup, type Markup } from '../../report/html/markup.js';
import { renderPage } from '../../report/html/page.js';
import type { Change } from '../diff/history.js';
import { rankOf } from '../diff/rank.js';
import { describeChange, zonedMinuteOf, zoneOf } from '../output/wording.js';
import { describeView, type FieldView } from '../view.js';
import { AGE_SCRIPT, GRID_SCRIPT, STYLE } from './assets.js';
import type { Column } from './columns.js';
import { findingLists } from './findings.js';
import { answer, cellIdOf, direction, signOf, time, TONES, troubleSection } from './parts.js';
import type { Timeline } from './read-timelines.js';

const TITLE = 'What others can see of';
const LEGEND = markup`<p class="legend"><span class="chip ${TONES.leak}">possible leak</span>
<span class="chip ${TONES.lead}">other finding</span> <span class="chip none">? could not ask</span>
<span class="faint">▲ more is visible, ▼ less, ◆ changed</span></p>`;

export function renderSubject(timeline: Timeline): string {
  const { subject, changes, columns } = timeline;
  const grids = [...columns].map(
    ([observer, own], index) =>
      markup`<h2>As <bdi>${observer}</bdi> sees it</h2>${index === 0 && LEGEND}${grid(own)}`,
  );
  const body = markup`<p><a href="index.html">All subjects</a></p>
${answer(markup`${TITLE} <bdi>${subject}</bdi>`, timeline)}
${findingLists(changes, 'subject')}
${grids}
${troubleSection(timeline)}
${changes.length > 0 && changeList(changes)}`;
  const script = AGE_SCRIPT + GRID_SCRIPT;
  return renderPage({ title: `${TITLE} ${subject}`, body, style: STYLE, script });
}

function grid(columns: Column[]): Markup {
  const fields = [...new Set(columns.flatMap(({ views }) => Object.keys(views)))];
  const unsupported = fields.filter((field) =>
    columns.every(({ views }) => views[field]?.reason === 'unsupported'),
  );
  const heads = columns.map(({ from, to, runs }) => {
    const period = [...new Set([from, to])].map(zonedMinuteOf).join(' to ');
    const second = runs > 1 ? `last of ${runs} runs` : to.slice(11, 16);
    return markup`<th scope="col" title="${period}">${to.slice(0, 10)}<br>${second}</th>`;
  });
  const rows = fields
    .filter((field) => !unsupported.includes(field))
    .map((field) => {
      const cells = columns.map((column) => cell(column, field));
      return markup`<tr><th scope="row">${field}</th>${cells}</tr>\n`;
    });
  const zones = [...new Set(columns.map(({ to }) => zoneOf(to)))].join(', then ');
  return markup`<div class="scroll" tabindex="0"><table class="timeline">
<thead><tr><th scope="col">Field</th>${heads}</tr></thead><tbody>${rows}</tbody></table></div>
<p class="faint">Times are in ${zones}.
${unsupported.length > 0 && `Not watched, since the API does not offer them: ${unsupported.join(', ')}.`}</p>`;
}

function cell({ views, changes }: Column, field: string): Markup {
  const view = Object.hasOwn(views, field) ? views[field] : undefined;
  if (!view) return markup`<td></td>`;
  if (view.outcome === 'unknown')
    return markup`<td class="none" title="${describeView(view)}">?</td>`;
  const change = changes.find((candidate) => candidate.field === field);
  if (!change) return markup`<td>${brief(view)}</td>`;
  const id = change.isFinding && markup`id="${cellIdOf(change)}"`;
  return markup`<td ${id} class="moved ${TONES[rankOf(change)]}" title="${describeChange(change)}">${signOf(change)} ${brief(view)}</td>`;
}

function brief({ outcome, count, value, isPartial, isAmbiguous }: FieldView): string {
  if (isAmbiguous) return 'error';
  if (count !== undefined || isPartial) return `${count ?? 0}${isPartial ? '+' : ''}`;
  return value === undefined || typeof value === 'string' ? outcome : String(value);
}

function changeList(changes: Change[]): Markup {
  const rows = changes.toReversed().map(
    (change) => markup`<tr><td>${time(change.to)}</td><td><bdi>${change.observer}</bdi></td>
<td>${direction(change)} ${change.isMajor ? 'major' : 'minor'}</td><td>${describeChange(change)}</td></tr>\n`,
  );
  return markup`<details id="changes"><summary><h2>All changes <span class="count">${changes.length}</span></h2></summary>
<div class="scroll" tabindex="0"><table class="changes">
<tr><th>Seen</th><th>Observer</th><th>Kind</th><th>Change</th></tr>${rows}</table></div></details>`;
}
