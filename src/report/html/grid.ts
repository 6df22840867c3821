import { groupBy } from '../../common/group-by.js';
import { isJudged } from '../../model/result/verdict.js';
import { GROUPS, KINDS } from './groups.js';
import { markup, type Markup } from './markup.js';
import { countKinds, linkToChange, renderChips, type Change, type Row } from './rows.js';
import { isolated, leftToRight } from './text.js';

export const GRID_STYLE = `
.tiles { display: grid; grid-template-columns: repeat(auto-fill, minmax(14rem, 1fr)); gap: 0.5rem; }
.tile {
  display: flex; flex-direction: column; gap: 0.3rem; padding: 0.5rem 0.6rem;
  border: 1px solid var(--line); border-left: 5px solid var(--ink); border-radius: 6px;
  background: var(--card); color: inherit; font-size: 0.9rem; text-decoration: none;
  content-visibility: auto; contain-intrinsic-height: auto 5rem;
}
.tile.none { border: 1px dashed var(--ink); background: none; }
.tile:hover { background: var(--fill); }
.tile b { flex: 1; font-weight: 500; }
.meter { display: flex; height: 6px; margin: 0.2rem 0; border-radius: 3px; overflow: hidden; }
.meter i { min-width: 3px; background: var(--ink); }
.meter .none { background: var(--line); }
.wide { overflow-x: auto; }
.wide th { min-width: 7rem; overflow-wrap: anywhere; }
.wide a { font-weight: 500; }
.share span { white-space: nowrap; }
.share { color: var(--faint); font-size: 0.82rem; }
`;

/** Changes against builds where they ran on several; otherwise tiles under each release. */
export function renderGrid(changes: Change[]): Markup {
  const ranOnSeveral = changes.some(({ rows }) => byTarget(rows).size > 1);
  return ranOnSeveral ? renderMatrix(changes) : renderTiles(changes);
}

function renderTiles(changes: Change[]): Markup {
  const releases = [...groupBy(changes, ({ release }) => release)];
  const tile = (change: Change): Markup =>
    markup`<a class="tile ${toneOf(change)}" href="${linkToChange(change)}"><b>${isolated(change.title)}</b>${renderShare(change.rows, change.leftOut)}</a>`;
  return markup`${releases.map(
    ([release, group]) => markup`<section class="release">
<h3>${release ? `Android ${release}` : 'Other'}</h3><div class="tiles">${group.map(tile)}</div>
</section>`,
  )}`;
}

function renderMatrix(changes: Change[]): Markup {
  const targets = [...byTarget(changes.flatMap(({ rows }) => rows)).keys()].sort();
  const line = (change: Change): Markup => {
    const { title, release, rows } = change;
    const ran = byTarget(rows);
    const cells = targets.map((target) => {
      const own = ran.get(target);
      return markup`<td>${own ? renderShare(own, change.leftOut) : markup`<span class="chip none">not run</span>`}</td>`;
    });
    return markup`<tr><th scope="row"><a href="${linkToChange(change)}">${isolated(title)}</a> <span class="faint">${release && `Android ${release}`}</span></th>${cells}</tr>`;
  };
  const header = targets.map((target) => markup`<th scope="col">${leftToRight(target)}</th>`);
  return markup`<div class="wide"><table><tr><th scope="col">Change</th>${header}</tr>${changes.map(line)}</table></div>`;
}

/** How much was tested, in words and as a bar, with a chip for each kind that needs a look. */
function renderShare(rows: Row[], leftOut: number): Markup {
  const tested = rows.filter(({ result }) => isJudged(result.verdict)).length;
  const parts = countKinds(KINDS, rows).map(
    ([{ tone }, count]) => markup`<i class="${tone}" style="flex:${count}"></i>`,
  );
  const rest = leftOut > 0 && markup`<i class="none" style="flex:${leftOut}"></i>`;
  const notable = KINDS.filter((kind) => kind !== GROUPS.enforced && kind !== GROUPS.notTested);
  return markup`<span class="share">${renderChips(notable, rows)}<span>${tested} of ${rows.length + leftOut} tested</span><span class="meter">${parts}${rest}</span></span>`;
}

/** Only a change of which every case was tested is green. */
function toneOf({ rows, leftOut }: Change): string {
  const tones = countKinds(KINDS, rows).map(([{ tone }]) => tone);
  return tones.find((tone) => tone !== 'good') ?? (leftOut > 0 ? 'none' : 'good');
}

function byTarget(rows: Row[]): Map<string, Row[]> {
  return groupBy(rows, ({ result }) => result.target);
}
