import { markup, type Markup } from '../../report/html/markup.js';
import { renderPage } from '../../report/html/page.js';
import type { Diff } from '../diff/diff.js';
import { describePlatformChange, describeTotals } from '../output/wording.js';
import { AGE_SCRIPT, SEARCH_SCRIPT, STYLE } from './assets.js';
import { findingLists } from './findings.js';
import { answer, countOf, pageNameOf, time, TONES, troubleSection, warningsOf } from './parts.js';
import { later, type Story, type Timeline } from './read-timelines.js';

const TITLE = 'What others can see';

export function renderIndex(diff: Diff, timelines: Timeline[]): string {
  const newest = (times: (string | undefined)[]): string | undefined =>
    times.reduce((last, at) => (at ? later(last, at) : last), undefined);
  const story: Story = {
    ...diff,
    lastLook: newest(timelines.map(({ lastLook }) => lastLook))!,
    lastAnswer: newest(timelines.map(({ lastAnswer }) => lastAnswer)),
  };
  const platform = diff.platformChanges.map(
    (change) => markup`<li class="entry">${describePlatformChange(change)}</li>`,
  );
  const body = markup`${answer(TITLE, story)}
<p class="search"><input type="search" id="search" aria-label="Search" placeholder="Search subjects, fields and dates">
<span id="matches" class="faint" role="status"></span></p>
${findingLists(diff.changes, 'index')}
${platform.length > 0 && markup`<section class="group"><h2>Alike for many subjects</h2><ul>${platform}</ul></section>`}
<section class="group"><h2>Subjects <span class="count">${timelines.length}</span></h2>${subjectTable(timelines)}</section>
${troubleSection(story)}
${describeTotals(diff.totals).map((line) => markup`<p class="faint">${line}</p>`)}`;
  return renderPage({ title: TITLE, body, style: STYLE, script: AGE_SCRIPT + SEARCH_SCRIPT });
}

function subjectTable(timelines: Timeline[]): Markup {
  const rows = timelines
    .map((timeline) => {
      const { changes } = timeline;
      return { timeline, leaks: countOf('leak', changes), leads: countOf('lead', changes) };
    })
    .sort((a, b) => b.leaks - a.leaks || a.timeline.subject.localeCompare(b.timeline.subject))
    .map(({ timeline, leaks, leads }) => {
      const { subject, changes, lastLook, isFound } = timeline;
      const state =
        isFound === false ? 'never found' : warningsOf(timeline).length > 0 && 'trouble';
      return markup`<tr class="entry"><th scope="row"><a href="${pageNameOf(subject)}"><bdi>${subject}</bdi></a>
${state && markup`<span class="chip warn">${state}</span>`}</th>
<td>${leaks > 0 ? markup`<span class="chip ${TONES.leak}">${leaks}</span>` : 0}</td>
<td>${leads}</td> <td class="wide">${changes.length}</td> <td class="wide">${time(lastLook)}</td></tr>\n`;
    });
  return markup`<table class="subjects"><thead><tr><th>Subject</th><th>Possible leaks</th><th>Other findings</th>
<th class="wide">Changes</th><th class="wide">Last looked</th></tr></thead><tbody>${rows}</tbody></table>`;
}
