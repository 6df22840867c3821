import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describeApp, describeExpectation, describeOutcome } from '../../model/describe.js';
import type { AppRun, CaseResult, Invocation } from '../../model/results.js';
import { fullReasonOf } from '../../model/standing.js';
import { describeMaker, sourceAddress } from '../finding.js';
import { repeatCommand } from '../repeat-command.js';
import { markup, type Content, type Markup } from './markup.js';

/** All that there is to know of one result. `folder` holds its attachments. */
export function renderCaseDetails(
  result: CaseResult,
  folder: string,
  invocation?: Invocation,
): Markup {
  const { call, expect, trial, control, probe, attempts = [], attachments = [] } = result;
  const address = sourceAddress(result);
  const isLink = /^https?:\/\//i.test(address ?? '');
  const facts: [string, Content][] = [
    ['Why', fullReasonOf(result)],
    ['Promise', expect && markup`<code>${call}</code> ${describeExpectation(expect)}`],
    ['Source', isLink ? markup`<a href="${address}" rel="noreferrer">${address}</a>` : address],
    ['Earlier tries', attempts.map(({ reason }) => reason).join('; ')],
    ['Repeat it', markup`<code>${repeatCommand(result, invocation)}</code>`],
  ];
  return markup`<dl>${renderFacts(facts)}</dl>
${trial && markup`<div class="runs">${renderRun('The app', trial)}${renderRun('The control', control)}</div>`}
${attachments.map((attachment) => renderAttachment(attachment, folder))}
${probe && markup`<h4>The probe <span class="faint">${probe.path} (${describeMaker(probe)})</span></h4><pre>${probe.source}</pre>`}`;
}

function renderRun(title: string, run?: AppRun): Markup {
  if (!run) return markup`<section><h4>${title}</h4><p class="faint">None was run.</p></section>`;
  const observed = run.outcome.kind === 'observed' ? run.outcome : undefined;
  const stack = observed?.observation.thrown?.stack;
  const facts: [string, Content][] = [
    ['Was', describeApp(run.app)],
    ['Got', describeOutcome(run.outcome)],
    ['Decided by', observed?.decidedBy.join(', ')],
    ['Notes', observed?.notes.join('; ')],
  ];
  return markup`<section><h4>${title}</h4><dl>${renderFacts(facts)}</dl>${
    stack && markup`<details><summary>Stack</summary><pre>${stack}</pre></details>`
  }</section>`;
}

function renderFacts(facts: [string, Content][]): Content {
  return facts.map(([label, fact]) => !!fact && markup`<dt>${label}</dt><dd>${fact}</dd>`);
}

/** A screenshot goes into the page, so that the page is whole by itself. A log is only linked. */
function renderAttachment({ name, path }: { name: string; path: string }, folder: string): Markup {
  const file = join(folder, path);
  if (!existsSync(file)) return markup`<p class="faint">${name} is not here: ${path}</p>`;
  if (!path.endsWith('.png')) {
    const address = path.split('/').map(encodeURIComponent).join('/');
    return markup`<p><a href="./${address}">${name}</a></p>`;
  }
  const picture = `data:image/png;base64,${readFileSync(file, 'base64')}`;
  return markup`<figure><img src="${picture}" alt="${name}"><figcaption>${name}</figcaption></figure>`;
}
