import { groupBy } from '../../common/group-by.js';
import { markup, type Content, type Markup } from '../../report/html/markup.js';
import type { Change } from '../diff/history.js';
import { rankOf, type Rank } from '../diff/rank.js';
import { describeMove } from '../output/wording.js';
import { cellIdOf, direction, pageNameOf, time, TONES } from './parts.js';

const HEADINGS: [Rank, string, string][] = [
  [
    'leak',
    'Possible leaks',
    'Something came into view. If that is meant, accept it with dpc watch ack.',
  ],
  [
    'lead',
    'Other findings',
    'Less is visible, a list has its first item, or a count did not move as foretold.',
  ],
];
/** A longer list of the lesser findings starts folded. */
const MOST_UNFOLDED = 30;

/** Leaks, then the other findings, each newest first. On the index they name their subjects. */
export function findingLists(changes: Change[], page: 'index' | 'subject'): Content {
  const byRank = groupBy(changes, rankOf);
  const hiddenAt = hiddenAgain(changes);
  return HEADINGS.map(([rank, heading, meaning]) => {
    const findings = byRank.get(rank)?.sort((a, b) => Date.parse(b.to) - Date.parse(a.to));
    if (!findings) return false;
    const isOpen = rank === 'leak' || findings.length <= MOST_UNFOLDED;
    const rows = findings.map((finding) => row(finding, page, hiddenAt.get(finding)));
    return markup`<details class="group" id="${rank}s" ${isOpen && 'open'}>
<summary><h2>${heading} <span class="count">${findings.length}</span></h2></summary>
<p class="faint">${meaning}</p><ul class="findings ${TONES[rank]}">${rows}</ul></details>`;
  });
}

function row(finding: Change, page: 'index' | 'subject', hiddenAt?: string): Markup {
  const { subject, observer, field, to } = finding;
  const isIndex = page === 'index';
  const link = `${isIndex ? pageNameOf(subject) : ''}#${cellIdOf(finding)}`;
  return markup`<li class="entry"><a href="${link}">${isIndex && markup`<bdi>${subject}</bdi>: `}<bdi>${field}</bdi></a>
${direction(finding)} <span>${describeMove(finding)}, to <bdi>${observer}</bdi>${hiddenAt && markup`; hidden again ${time(hiddenAt)}`}</span>
${time(to)}</li>\n`;
}

/** When each leak went out of view, if it has not come back since. */
function hiddenAgain(changes: Change[]): Map<Change, string> {
  const times = new Map<Change, string>();
  const majors = changes.filter((change) => change.isMajor || rankOf(change) === 'leak');
  const placeOf = ({ subject, observer, field }: Change): string =>
    `${subject}\n${observer}\n${field}`;
  for (const series of groupBy(majors, placeOf).values()) {
    const last = series.at(-1)!;
    if (last.shift !== 'less-exposed') continue;
    for (const change of series) if (rankOf(change) === 'leak') times.set(change, last.to);
  }
  return times;
}
