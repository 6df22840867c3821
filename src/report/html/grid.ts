import { groupBy } from '../../model/group-by.js';
import type { CaseResult } from '../../model/results.js';
import { renderChips, toneOf } from './groups.js';
import { markup, type Markup } from './markup.js';

/** A spec and its results. */
export interface Change {
  id: string;
  spec: string;
  title: string;
  release?: number;
  cases: CaseResult[];
}

/** Changes against builds where they ran on several; otherwise tiles under each release. */
export function renderGrid(changes: Change[]): Markup {
  const ranOnSeveral = changes.some(({ cases }) => byTarget(cases).size > 1);
  return ranOnSeveral ? renderMatrix(changes) : renderTiles(changes);
}

function renderTiles(changes: Change[]): Markup {
  const releases = [...groupBy(changes, ({ release }) => release)];
  const tile = ({ id, title, cases }: Change): Markup =>
    markup`<a class="tile ${toneOf(cases)}" href="#${id}" data-change="${id}"><b>${title}</b><span>${renderChips(cases)}</span></a>`;
  return markup`${releases.map(
    ([release, group]) => markup`<section class="release">
<h3>${release ? `Android ${release}` : 'Other'}</h3><div class="tiles">${group.map(tile)}</div>
</section>`,
  )}`;
}

function renderMatrix(changes: Change[]): Markup {
  const targets = [...byTarget(changes.flatMap(({ cases }) => cases)).keys()].sort();
  const row = ({ id, title, release, cases }: Change): Markup => {
    const ran = byTarget(cases);
    const cells = targets.map((target) => {
      const own = ran.get(target);
      return markup`<td>${own ? renderChips(own) : markup`<span class="chip none">not run</span>`}</td>`;
    });
    return markup`<tr data-change="${id}"><th scope="row"><a href="#${id}">${title}</a> <span class="faint">${release && `Android ${release}`}</span></th>${cells}</tr>`;
  };
  const header = targets.map((target) => markup`<th scope="col">${target}</th>`);
  return markup`<table><tr><th scope="col">Change</th>${header}</tr>${changes.map(row)}</table>`;
}

function byTarget(cases: CaseResult[]): Map<string, CaseResult[]> {
  return groupBy(cases, ({ target }) => target);
}
