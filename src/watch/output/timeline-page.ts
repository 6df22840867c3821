import type { Shift } from '../../model/exposure.js';
import { markup, type Markup } from '../../report/html/markup.js';
import { renderPage } from '../../report/html/page.js';
import { plural } from '../../report/tally.js';
import { exitStatusOf, type Diff } from '../diff/diff.js';
import type { Change } from '../diff/history.js';
import type { Look } from '../log/record.js';
import { describeView, type FieldView } from '../view.js';
import { troubleLines } from './terminal.js';
import {
  describeChange,
  describePlatformChange,
  describeTotals,
  minuteOf,
  periodOf,
  SHIFT_NAMES,
} from './wording.js';

/** One run, or several in a row that were alike. */
export interface Column {
  from: string;
  to: string;
  runs: number;
  views: Look['views'];
  changes: Change[];
}

const LOOKS: Partial<Record<Shift, [tone: string, sign: string]>> = {
  'more-exposed': ['bad', '▲'],
  'less-exposed': ['warn', '▼'],
};
const OTHER_CHANGE = ['info', '◆'];

const STYLE = `
.scroll { overflow-x: auto; }
.timeline { width: auto; font-size: 0.85rem; font-variant-numeric: tabular-nums; }
.timeline td, .timeline thead th { text-align: center; white-space: nowrap; }
.timeline td, .timeline th { padding: 0.2rem 0.6rem; }
.timeline thead th { font-weight: 400; color: var(--faint); }
.timeline tr > :first-child { position: sticky; left: 0; background: var(--card); text-align: left; }
.timeline td:is(.bad, .warn, .info, .none) { background: var(--fill); color: var(--ink); }
.changes td:not(:last-child) { width: 1%; white-space: nowrap; }
.timeline .finding { font-weight: 700; box-shadow: inset 0 0 0 2px var(--ink); }
`;

const SHOW_NEWEST = `for (const table of document.querySelectorAll('.timeline')) {
  table.parentElement.scrollLeft = table.scrollWidth;
}`;

export function pageNameOf(subject: string): string {
  const safe = subject.replace(/[^a-z\d.-]/g, (sign) => `_${sign.charCodeAt(0).toString(16)}_`);
  return `subject-${safe}.html`;
}

export function renderIndex(diff: Diff, changesOf: Map<string, Change[]>): string {
  const rows = diff.subjects
    .map((subject) => {
      const changes = changesOf.get(subject) ?? [];
      return { subject, changes, findings: changes.filter(({ isFinding }) => isFinding).length };
    })
    .sort((a, b) => b.findings - a.findings)
    .map(({ subject, changes, findings }) => {
      const last = changes.at(-1);
      return markup`<tr><td><a href="${pageNameOf(subject)}">${subject}</a></td>
<td>${findings > 0 ? markup`<span class="chip bad">${findings}</span>` : 0}</td>
<td>${changes.length}</td><td>${last && minuteOf(last.to)}</td></tr>`;
    });
  const notes = [
    ...describeTotals(diff.totals),
    ...diff.platformChanges.map(describePlatformChange),
  ];
  const body = markup`${answer('What others can see', diff, notes)}
<h2>Subjects</h2>
<table><tr><th>Subject</th><th>Findings</th><th>Changes</th><th>Last change</th></tr>${rows}</table>`;
  return renderPage({ title: 'What others can see', body });
}

export function renderSubject(
  subject: string,
  observers: Map<string, Column[]>,
  diff: Diff,
): string {
  const title = `What others can see of ${subject}`;
  const tables = [...observers].map(
    ([observer, columns]) => markup`<h2>As ${observer} sees it</h2>${timeline(columns)}`,
  );
  const body = markup`<p><a href="index.html">All subjects</a></p>
${answer(title, diff, [])}
<p><span class="chip bad">▲ over-sharing</span> <span class="chip warn">▼ under-sharing</span>
<span class="chip info">◆ changed</span> <span class="chip none">? could not ask</span>
<span class="faint">A frame marks a finding.</span></p>
${tables}
${diff.changes.length > 0 && changeTable(diff.changes)}`;
  return renderPage({ title, body, style: STYLE, script: SHOW_NEWEST });
}

function answer(title: string, diff: Diff, notes: string[]): Markup {
  const findings = diff.changes.filter(({ isFinding }) => isFinding).length;
  const [tone, verdict] = (
    [
      ['good', 'no findings'],
      ['bad', plural(findings, 'finding')],
      ['warn', 'the monitor has trouble'],
    ] as const
  )[exitStatusOf(diff)];
  const lines = [...notes, ...troubleLines(diff)];
  return markup`<section class="answer ${tone}"><h1>${title}: ${verdict}</h1>
${lines.map((line) => markup`<p>${line}</p>`)}</section>`;
}

function timeline(columns: Column[]): Markup {
  const fields = [...new Set(columns.flatMap(({ views }) => Object.keys(views)))];
  const unsupported = fields.filter((field) =>
    columns.every(({ views }) => views[field]?.reason === 'unsupported'),
  );
  const heads = columns.map(({ from, to, runs }) => {
    const second = runs > 1 ? `${runs} runs` : from.slice(11, 16);
    return markup`<th scope="col" title="${periodOf(from, to)}">${from.slice(0, 10)}<br>${second}</th>`;
  });
  const rows = fields
    .filter((field) => !unsupported.includes(field))
    .map((field) => {
      const cells = columns.map((column) => cell(column, field));
      return markup`<tr><th scope="row">${field}</th>${cells}</tr>\n`;
    });
  return markup`<div class="scroll" tabindex="0"><table class="timeline">
<thead><tr><th scope="col">Field</th>${heads}</tr></thead><tbody>${rows}</tbody></table></div>
${unsupported.length > 0 && markup`<p class="faint">Unsupported: ${unsupported.join(', ')}.</p>`}`;
}

function cell({ views, changes }: Column, field: string): Markup {
  const view = Object.hasOwn(views, field) ? views[field] : undefined;
  if (!view) return markup`<td></td>`;
  if (view.outcome === 'unknown')
    return markup`<td class="none" title="${describeView(view)}">?</td>`;
  const change = changes.find((candidate) => candidate.field === field);
  if (!change)
    return markup`<td class="${view.outcome !== 'visible' && 'faint'}">${brief(view)}</td>`;
  const [tone, sign] = LOOKS[change.shift] ?? OTHER_CHANGE;
  const classes = `${tone}${change.isFinding ? ' finding' : ''}`;
  return markup`<td class="${classes}" title="${describeChange(change)}">${sign} ${brief(view)}</td>`;
}

function brief({ outcome, count, value, isPartial, isAmbiguous }: FieldView): string {
  if (isAmbiguous) return 'error';
  if (count !== undefined) return `${count}${isPartial ? '+' : ''}`;
  return value === undefined || typeof value === 'string' ? outcome : String(value);
}

function changeTable(changes: Change[]): Markup {
  const rows = changes.toReversed().map((change) => {
    const [tone] = LOOKS[change.shift] ?? OTHER_CHANGE;
    const grade = `${change.isMajor ? 'major' : 'minor'}${change.isFinding ? ', a finding' : ''}`;
    return markup`<tr><td>${minuteOf(change.to)}</td><td>${change.observer}</td>
<td><span class="chip ${tone}">${SHIFT_NAMES[change.shift]}</span> ${grade}</td>
<td>${describeChange(change)}</td></tr>\n`;
  });
  return markup`<h2>Changes, newest first</h2><div class="scroll" tabindex="0"><table class="changes">
<tr><th>Seen</th><th>Observer</th><th>Kind</th><th>Change</th></tr>${rows}</table></div>`;
}
