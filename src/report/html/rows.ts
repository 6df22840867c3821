import { digestOf } from '../../common/digest.js';
import { groupBy } from '../../common/group-by.js';
import type { CaseResult, Results } from '../../model/result/results.js';
import { plural } from '../tally.js';
import { markup, type Content, type Markup } from './markup.js';
import { isolated, leftToRight } from './text.js';

/** A kind of case, which the list can be narrowed to. */
export interface Filter {
  /** Links hold it, so it must not change. */
  id: string;
  label: string;
  tone: 'good' | 'bad' | 'warn' | 'info' | 'none';
}

/** A case on a build, or on two builds that are compared. */
export interface Row {
  result: CaseResult;
  /** The ids of the filters that show it. */
  tags: string[];
  /** The filter by which it is counted and coloured. */
  kind: Filter;
  label: string;
  /** The build or builds. */
  place: string;
  reason: string;
  details: Markup;
}

/** A spec and its rows. */
export interface Change {
  spec: string;
  title: string;
  release?: number;
  rows: Row[];
  /** How many more cases it has, which the run left out. */
  leftOut: number;
}

/** More would push the rest of the overview out of reach. */
const MOST_NAMED = 20;

export function changesOf(rows: Row[], leftOut: Results['leftOut'] = {}): Change[] {
  return [...groupBy(rows, ({ result }) => result.spec)].map(([spec, own]) => {
    const { title = spec, release } = own.find(({ result }) => result.title)?.result ?? {};
    return { spec, title, release, rows: own, leftOut: leftOut[spec] ?? 0 };
  });
}

export function linkToChange({ spec }: Change): string {
  return `#change=${idOf(spec)}`;
}

export function linkToFilter({ id }: Filter): string {
  return `#show=${id}`;
}

/** For each filter that shows a row, its count as a link that applies it. */
export function renderCounts(filters: Filter[], rows: Row[]): Content {
  return filters.map((filter) => {
    const count = shownBy(filter, rows).length;
    return (
      count > 0 &&
      markup`<a class="chip ${filter.tone}" href="${linkToFilter(filter)}" data-show="${filter.id}">${count} ${filter.label}</a> `
    );
  });
}

/** How many rows there are of each kind. */
export function renderChips(kinds: Filter[], rows: Row[]): Content {
  return countKinds(kinds, rows).map(
    ([{ tone, label }, count]) => markup`<span class="chip ${tone}">${count} ${label}</span> `,
  );
}

export function countKinds(kinds: Filter[], rows: Row[]): [Filter, number][] {
  const groups = groupBy(rows, ({ kind }) => kind);
  return kinds.flatMap((kind) => (groups.has(kind) ? [[kind, groups.get(kind)!.length]] : []));
}

/** The rows of a filter by name, each a link to its case. Nothing if there are none. */
export function renderNamed(heading: string, filter: Filter, all: Row[]): Content {
  const rows = shownBy(filter, all);
  if (rows.length === 0) return undefined;
  const items = rows
    .slice(0, MOST_NAMED)
    .map(
      (row) =>
        markup`<li class="${filter.tone}"><a href="#case=${caseIdOf(row)}"><b>${isolated(row.result.title ?? row.result.spec)}</b>: ${isolated(row.result.name)}</a> ${renderLabel(row)}${renderGist(row)}</li>`,
    );
  return markup`<section class="named" id="${filter.id}"><h2>${heading}</h2><ul>${items}</ul>${
    rows.length > MOST_NAMED &&
    markup`<p><a href="${linkToFilter(filter)}">All ${plural(rows.length, 'case')}</a></p>`
  }</section>`;
}

export function shownBy({ id }: Filter, rows: Row[]): Row[] {
  return rows.filter(({ tags }) => tags.includes(id));
}

export function renderLabel({ kind, label }: Row): Markup {
  return markup`<span class="chip ${kind.tone}">${label}</span>`;
}

export function renderGist({ result, reason, place }: Row): Markup {
  const method = /[^.]*#[^(]*/.exec(result.call)?.[0] ?? result.call;
  return markup`<div class="gist"><div class="reason">${method && markup`<code>${leftToRight(method)}</code> `}<span class="faint">on ${leftToRight(place)}:</span> ${leftToRight(reason)}</div></div>`;
}

/** The same in every run. A link whose build a run lacks opens the case on the builds that it has. */
export function caseIdOf({ result: { spec, name, target } }: Row): string {
  return `${idOf(spec, name)}.${idOf(target).slice(0, 6)}`;
}

export function idOf(...names: string[]): string {
  return digestOf(JSON.stringify(names)).slice(-12);
}
