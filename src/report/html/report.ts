import { groupBy } from '../../model/group-by.js';
import type { CaseResult, Results } from '../../model/results.js';
import { fails, labelOf } from '../../model/standing.js';
import { headlineOf, tallyTargets } from '../tally.js';
import { renderCaseDetails } from './case-details.js';
import { renderGrid, type Change } from './grid.js';
import { countGroups, groupOf, GROUPS, renderChips } from './groups.js';
import { markup, type Markup } from './markup.js';
import { renderPage } from './page.js';
import { REPORT_SCRIPT, REPORT_STYLE } from './report-assets.js';

/** Laying out more failing changes than this at once would make the page slow to open. */
const MOST_OPEN = 20;

/** The run as one page that works offline. `folder` holds the attachments. */
export function renderReport(results: Results, folder: string): string {
  const changes = changesOf(results.cases);
  const failing = changes.filter(({ cases }) => cases.some(fails));
  const open = new Set(failing.slice(0, MOST_OPEN));
  const ordered = [...new Set([...failing, ...changes])];
  const details = (result: CaseResult): Markup =>
    renderCaseDetails(result, folder, results.invocation);
  const body = markup`${renderAnswer(results)}
<main>
${renderFilters(results.cases)}
<h2>Changes</h2>
${renderGrid(changes)}
<h2>Builds</h2>
${renderBuilds(results.cases)}
<h2>Cases</h2>
${ordered.map((change) => renderChange(change, open.has(change), details))}
</main>`;
  return renderPage({
    title: headlineOf(results),
    body,
    style: REPORT_STYLE,
    script: REPORT_SCRIPT,
  });
}

function changesOf(all: CaseResult[]): Change[] {
  return [...groupBy(all, ({ spec }) => spec)].map(([spec, cases], index) => {
    const { title = spec, release } = cases.find((result) => result.title) ?? {};
    return { id: `change-${index}`, spec, title, release, cases };
  });
}

function renderAnswer(results: Results): Markup {
  const { ok, cases, faults, notes, startedAt } = results;
  const places = [...groupBy(tallyTargets(cases), ({ kind }) => kind)].map(([kind, tallies]) => {
    const targets = tallies.map(({ target }) => target).join(', ');
    return kind ? `${targets} (${kind})` : targets;
  });
  return markup`<header class="answer ${ok ? 'good' : 'bad'}">
<h1>${headlineOf(results)}</h1>
${[...faults, ...notes].map((line) => markup`<p>${line}</p>`)}
<p>${renderChips(cases)}</p>
<p>${[...places, `${startedAt.slice(0, 16).replace('T', ' ')} UTC`].join(' · ')}</p>
</header>`;
}

function renderFilters(cases: CaseResult[]): Markup {
  const options = countGroups(cases).map(([group]) => markup`<option>${group}</option>`);
  return markup`<div class="filters" role="search">
<label>Find <input id="search" type="search" placeholder="change, case or API ( / )" autocomplete="off"></label>
<label>Show <select id="show" autocomplete="off"><option value="">all</option>${options}</select></label>
<span id="count" class="faint" role="status"></span>
</div>`;
}

function renderBuilds(all: CaseResult[]): Markup {
  const rows = tallyTargets(all).map(
    ({ target, identity, cases }) =>
      markup`<tr><th scope="row">${target}</th><td>${identity.map((line) => markup`<code>${line}</code><br>`)}</td><td>${renderChips(cases)}</td></tr>`,
  );
  return markup`<table>${rows}</table>`;
}

/** A closed change keeps its cases in a template, where they cost a browser far less. */
function renderChange(
  { id, spec, title, cases }: Change,
  isOpen: boolean,
  details: (result: CaseResult) => Markup,
): Markup {
  const rows = cases.map((result) => renderCase(result, details(result)));
  return markup`<details class="change" id="${id}" data-change="${id}"${isOpen && ' open'}>
<summary><span><b>${title}</b> <span class="faint">${spec}</span></span> ${renderChips(cases)}</summary>
${isOpen ? rows : markup`<template>${rows}</template>`}
</details>`;
}

/** The details wait as inert text until the case is opened: a browser skips over that quickly. */
function renderCase(result: CaseResult, details: Markup): Markup {
  const group = groupOf(result);
  return markup`<details class="case" data-group="${group}" data-call="${result.call}">
<summary><span class="chip ${GROUPS[group]}">${labelOf(result)}</span> ${result.name} <span class="faint">${result.target}</span></summary>
<script type="text/plain">${details}</script>
</details>`;
}
