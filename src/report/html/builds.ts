import type { CaseResult } from '../../model/result/results.js';
import { countVerdicts, tallyTargets } from '../tally.js';
import { markup, type Markup } from './markup.js';
import { leftToRight } from './text.js';

/** What exactly ran, and its verdicts. */
export function renderBuilds(heading: string, all: CaseResult[]): Markup {
  const items = tallyTargets(all).map(
    ({ target, identity, cases }) =>
      markup`<li class="none"><b>${leftToRight(target)}</b> <span class="faint">${countVerdicts(cases)}</span>${identity.map((line) => markup`<div><code>${leftToRight(line)}</code></div>`)}</li>`,
  );
  return markup`<section class="named"><h2>${heading}</h2><ul>${items}</ul></section>`;
}
