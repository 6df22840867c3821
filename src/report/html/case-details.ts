import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { projectPath } from '../../files/project-path.js';
import { describeApp, describeExpectation } from '../../model/result/describe.js';
import { seenIn } from '../../model/result/outcome.js';
import type { AppRun, CaseResult } from '../../model/result/results.js';
import { describeMaker, sourceAddress } from '../finding.js';
import type { Repeater } from '../repeat-command.js';
import { markup, type Content, type Markup } from './markup.js';
import { renderOutcome, renderText } from './outcome.js';
import { leftToRight } from './text.js';

/** The run that a result is of. */
export interface Origin {
  /** That of its reports, which holds its attachments. */
  folder: string;
  repeat: Repeater;
}

export type Fact = [label: string, content: Content];

/** All that there is to know of one result, apart from what its row says. */
export function renderCaseDetails(result: CaseResult, origin: Origin): Markup {
  const { trial, control, probe, attempts = [] } = result;
  const facts: Fact[] = [
    ...promiseOf(result),
    [
      'Earlier tries',
      attempts.length > 0 && leftToRight(attempts.map((one) => one.reason).join('; ')),
    ],
    repeatOf(result, origin),
  ];
  return markup`${trial && renderRuns(['The app', trial], ['The control', control])}${renderFacts(facts)}${renderAttachments(result, origin)}${
    probe &&
    markup`<details><summary>The probe <span class="faint">${leftToRight(`${probe.path} (${describeMaker(probe)})`)}</span></summary><pre>${leftToRight(probe.source)}</pre></details>`
  }`;
}

export function promiseOf(result: CaseResult): Fact[] {
  const { call, expect } = result;
  const address = sourceAddress(result);
  const text = address && leftToRight(address);
  const isLink = /^https?:\/\//i.test(address ?? '');
  return [
    ['Promise', expect && markup`<code>${call}</code> ${leftToRight(describeExpectation(expect))}`],
    ['Source', isLink ? markup`<a href="${address}" rel="noreferrer">${text}</a>` : text],
  ];
}

export function repeatOf(result: CaseResult, { repeat }: Origin): Fact {
  return ['Repeat it', markup`<code class="command">${repeat(result)}</code>`];
}

export function renderFacts(facts: Fact[]): Markup {
  return markup`<dl>${facts.map(([label, fact]) => !!fact && markup`<dt>${label}</dt><dd>${fact}</dd>`)}</dl>`;
}

type TitledRun = [title: string, run: AppRun | undefined];

/** Two runs side by side, each with a mark on what the other did not get. */
export function renderRuns(one: TitledRun, other: TitledRun): Markup {
  return markup`<div class="runs">${renderRun(...one, other[1])}${renderRun(...other, one[1])}</div>`;
}

function renderRun(title: string, run?: AppRun, other?: AppRun): Markup {
  if (!run) return markup`<section><h4>${title}</h4><p class="faint">None was run.</p></section>`;
  const observed = seenIn(run.outcome);
  const stack = observed?.observation.thrown?.stack;
  const actions = observed?.actions;
  const notes = observed?.notes?.join('; ');
  const facts: Fact[] = [
    ['Was', renderText(describeApp(run.app), other && describeApp(other.app))],
    [
      'Actions',
      actions && markup`<ol>${actions.map((one) => markup`<li>${renderText(one)}</li>`)}</ol>`,
    ],
    ['Got', renderOutcome(run.outcome, other?.outcome)],
    ['Decided by', observed?.decidedBy?.join(', ')],
    ['Notes', notes && renderText(notes)],
  ];
  return markup`<section><h4>${title}</h4>${renderFacts(facts)}${
    stack && markup`<details><summary>Stack</summary><pre>${leftToRight(stack)}</pre></details>`
  }</section>`;
}

/** A screenshot goes into the page, so that the page is whole by itself. A log is only linked. */
export function renderAttachments(
  { attachments = [] }: CaseResult,
  { folder }: Origin,
  pageFolder = folder,
): Content {
  return attachments.map(({ name, path }) => {
    const file = join(folder, path);
    if (!existsSync(file)) return markup`<p class="faint">${name} is not here: ${path}</p>`;
    if (!path.endsWith('.png')) {
      const address = projectPath(pageFolder, file).split('/').map(encodeURIComponent).join('/');
      return markup`<p><a href="./${address}">${name}</a></p>`;
    }
    const picture = `data:image/png;base64,${readFileSync(file, 'base64')}`;
    return markup`<figure><img src="${picture}" alt="${name}"><figcaption>${name}</figcaption></figure>`;
  });
}
