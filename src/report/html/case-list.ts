import { shortPermissionName } from '../../model/names/permission.js';
import { PERMISSION_LISTS } from '../../model/spec/app.js';
import { LIST_SCRIPT } from './case-list-script.js';
import { LIST_STYLE } from './case-list-style.js';
import { Markup, markup, type Content } from './markup.js';
import { renderPage } from './page.js';
import {
  caseIdOf,
  idOf,
  renderChips,
  renderGist,
  renderLabel,
  shownBy,
  type Change,
  type Filter,
  type Row,
} from './rows.js';
import { isolated, leftToRight } from './text.js';

export interface ListPage {
  title: string;
  header: Markup;
  /** What the menu offers, by heading. */
  filters: Record<string, Filter[]>;
  /** It gives way to the matches of a search or a filter. */
  overview: Content;
  changes: Change[];
  /** The kinds of row, from the most pressing down. */
  kinds: Filter[];
  style?: string;
}

/** A page that ends in a list of cases, which can be searched, filtered and linked to. */
export function renderListPage(page: ListPage): string {
  const { title, header, filters, overview, kinds, style = '' } = page;
  const rank = ({ kind }: Row): number => kinds.indexOf(kind);
  const changes = page.changes
    .map((change) => ({ ...change, rows: change.rows.toSorted((a, b) => rank(a) - rank(b)) }))
    .sort((a, b) => rank(a.rows[0]!) - rank(b.rows[0]!));
  const rows = changes.flatMap((change) => change.rows);
  const body = markup`${header}
<main>
${renderSearch(filters, rows)}
<div id="overview">${overview}</div>
<h2>Cases</h2>
<noscript><p>The cases need scripts, which are blocked here. Save the page, and open the file.</p></noscript>
${changes.map((change) => renderChange(change, kinds))}
</main>
${renderData(changes)}`;
  return renderPage({ title, body, style: LIST_STYLE + style, script: LIST_SCRIPT });
}

function renderSearch(filters: ListPage['filters'], rows: Row[]): Markup {
  const option = (filter: Filter): Markup =>
    markup`<option value="${filter.id}">${filter.label} (${shownBy(filter, rows).length})</option>`;
  const groups = Object.entries(filters).map(
    ([heading, own]) =>
      own.length > 0 && markup`<optgroup label="${heading}">${own.map(option)}</optgroup>`,
  );
  return markup`<div class="filters" role="search">
<label>Find <input id="search" type="search" dir="auto" placeholder="change, case or API ( / )" autocomplete="off"></label>
<label>Show <select id="show" autocomplete="off"><option value="">all</option>${groups}</select></label>
<a id="clear" href="#" hidden>Back to the overview</a>
<span id="count" role="status"></span>
</div>`;
}

function renderChange({ spec, title, rows }: Change, kinds: Filter[]): Markup {
  return markup`<details class="change" id="${idOf(spec)}"><summary><b>${isolated(title)}</b> <span class="faint">${leftToRight(spec)}</span> <span class="total">${renderChips(kinds, rows)}</span><span class="matches"></span></summary></details>
`;
}

/** The rows wait as inert text until they are needed: a browser skips over that quickly. */
function renderData(changes: Change[]): Markup {
  const data = changes.map(({ title, rows }) =>
    rows.map((row) => ({
      id: caseIdOf(row),
      tags: row.tags,
      kind: row.kind.label,
      api: searchable([row.result.call, row.result.name]),
      text: searchTextOf(title, row),
      summary: markup`${renderLabel(row)} ${isolated(row.result.name)}${renderGist(row)}`.text,
      details: row.details.text,
    })),
  );
  // Only these two can end a script, or change where it ends.
  const json = JSON.stringify(data).replace(/<(?=\/script|!--)/gi, '\\u003c');
  return markup`<script id="rows" type="application/json">${new Markup(json)}</script>`;
}

function searchTextOf(title: string, { result, label, place, reason }: Row): string {
  const { spec, name, call, trial, control } = result;
  const permissions = [trial, control]
    .flatMap((run) => PERMISSION_LISTS.flatMap((list) => run?.app[list] ?? []))
    .map(shortPermissionName);
  return searchable([title, spec, name, call, label, place, reason, ...new Set(permissions)]);
}

function searchable(texts: string[]): string {
  return texts.join(' ').normalize().toLowerCase();
}
