import { markup, type Content, type Markup } from '../../report/html/markup.js';
import { plural } from '../../report/tally.js';
import type { Change } from '../diff/history.js';
import { rankOf, type Rank } from '../diff/rank.js';
import { fileNameOf } from '../file-name.js';
import { describeTrouble, SHIFT_NAMES, zonedMinuteOf } from '../output/wording.js';
import type { Story } from './read-timelines.js';

export const TONES: Record<Rank, string> = { leak: 'bad', lead: 'info', ordinary: '' };
const SIGNS: Partial<Record<Change['shift'], string>> = {
  'more-exposed': '▲',
  'less-exposed': '▼',
};
/** More would push the findings off the first screen. */
const MOST_WARNINGS = 2;

export function pageNameOf(subject: string): string {
  return fileNameOf(`subject-${safe(subject)}`, '.html');
}

/** The id of a change's cell on its subject's page. Later runs leave it as it is. */
export function cellIdOf({ observer, field, to }: Change): string {
  return `${safe(observer)}-${safe(field)}-${to.replace(/\D/g, '')}`;
}

export function signOf({ shift }: Change): string {
  return SIGNS[shift] ?? '◆';
}

export function direction(change: Change): Markup {
  return markup`<span class="chip ${TONES[rankOf(change)]}">${signOf(change)} ${SHIFT_NAMES[change.shift]}</span>`;
}

export function time(at: string): Markup {
  return markup`<time datetime="${at}">${zonedMinuteOf(at)}</time>`;
}

/** The page's answer, how fresh it is, and what may make it incomplete. */
export function answer(title: Content, story: Story): Markup {
  const { lastLook, lastAnswer } = story;
  const warnings = warningsOf(story);
  const [tone, verdict] = verdictOf(story, warnings.length > 0);
  const rest = warnings.length - MOST_WARNINGS;
  return markup`<section class="answer ${tone}"><h1>${title}: ${verdict}</h1>
<p class="fresh">Last looked ${time(lastLook)}.
${lastAnswer !== lastLook && markup`Last had an answer ${lastAnswer ? time(lastAnswer) : 'never'}.`}</p>
${warnings.slice(0, MOST_WARNINGS).map((line) => markup`<p class="warning">${line}</p>`)}
${rest > 0 && markup`<p><a href="#trouble">${plural(rest, 'more warning')}</a></p>`}</section>`;
}

/** What the answer has no room for, and what is over. */
export function troubleSection(story: Story): Content {
  const past = describeTrouble(story.trouble.filter(({ isOngoing }) => !isOngoing));
  const lines = [...warningsOf(story).slice(MOST_WARNINGS), ...past.reverse()];
  return (
    lines.length > 0 &&
    markup`<h2 id="trouble">Trouble with the monitor</h2><ul>${lines.map((line) => markup`<li>${line}</li>`)}</ul>`
  );
}

export function countOf(rank: Rank, changes: Change[]): number {
  return changes.filter((change) => rankOf(change) === rank).length;
}

export function warningsOf({ trouble, faults }: Story): string[] {
  return [...describeTrouble(trouble.filter(({ isOngoing }) => isOngoing)), ...faults];
}

function verdictOf({ changes, lastAnswer }: Story, hasWarnings: boolean): [string, string] {
  const [leaks, leads] = [countOf('leak', changes), countOf('lead', changes)];
  if (leaks > 0) {
    const others = leads > 0 ? `, and ${plural(leads, 'other finding')}` : '';
    return [TONES.leak, `${plural(leaks, 'possible leak')}${others}`];
  }
  if (hasWarnings || !lastAnswer) {
    return [
      'warn',
      `the monitor has trouble${leads > 0 ? `, and ${plural(leads, 'finding')}` : ''}`,
    ];
  }
  return leads > 0
    ? [TONES.lead, `${plural(leads, 'finding')} to look over`]
    : ['good', 'no findings'];
}

function safe(name: string): string {
  return name.replace(/[^a-z\d.-]/g, (sign) => `_${sign.charCodeAt(0).toString(16)}_`);
}
