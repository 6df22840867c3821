export const STYLE = `
h1, li, .subjects th[scope='row'] { overflow-wrap: anywhere; }
time { white-space: nowrap; font-variant-numeric: tabular-nums; }
summary { margin: 1.5rem 0 0.4rem; cursor: pointer; }
summary h2 { display: inline; }
.count { color: var(--faint); font-weight: 400; }
.search { margin-top: 1rem; }
.search input { width: min(100%, 26rem); }
.findings { margin: 0; padding: 0; list-style: none; }
.findings li {
  display: flex; flex-wrap: wrap; align-items: baseline; gap: 0.1rem 0.6rem; margin-bottom: 2px;
  padding: 0.4rem 0.7rem; border-left: 4px solid var(--ink); background: var(--card);
}
.findings a { font-weight: 600; }
.findings li > time { margin-left: auto; color: var(--faint); }
.subjects th[scope='row'] { font-weight: 400; }
.scroll { overflow-x: auto; }
.timeline { width: auto; border-collapse: separate; border-spacing: 0; font-size: 0.85rem; font-variant-numeric: tabular-nums; }
.timeline td, .timeline thead th { color: var(--faint); font-weight: 400; text-align: center; white-space: nowrap; }
.timeline td, .timeline th { padding: 0.2rem 0.6rem; border-width: 0 1px 1px 0; }
.timeline tr > :first-child { position: sticky; left: 0; background: var(--card); text-align: left; }
.timeline td.moved { color: var(--text); }
.timeline td:is(.bad, .info, .none) { background: var(--fill); color: var(--ink); font-weight: 700; }
.timeline td.bad { box-shadow: inset 0 0 0 2px var(--ink); }
.timeline td:target { outline: 3px solid var(--link); outline-offset: -3px; }
.changes td:not(:last-child) { width: 1%; white-space: nowrap; }
.changes td:last-child { min-width: 16rem; }
@media (max-width: 40rem) {
  h1 { font-size: 1.15rem; }
  .wide { display: none; }
  .findings li > time { margin-left: 0; }
  .findings li > time::before { content: 'found '; }
}
`;

/** A monitor that stopped long ago has no findings either. */
export const AGE_SCRIPT = `
for (const time of document.querySelectorAll('.fresh time')) {
  const hours = Math.trunc((Date.parse(time.dateTime) - Date.now()) / 3600000);
  const age = hours > -48 ? [hours, 'hour'] : [Math.trunc(hours / 24), 'day'];
  if (hours < 0) time.after(' (' + new Intl.RelativeTimeFormat('en').format(...age) + ')');
}`;

/** Keeps the entries that have every word, and the words in the address. */
export const SEARCH_SCRIPT = `
const search = document.getElementById('search');
const plain = (text) => text.normalize().toLowerCase();
const groups = [...document.querySelectorAll('.group')].map((group) => ({
  group,
  wasOpen: group.open,
  entries: [...group.querySelectorAll('.entry')].map((entry) => [entry, plain(entry.textContent)]),
}));
function filter() {
  const words = plain(search.value).split(/\\s+/).map((word) => word.replace(/^@/, '')).filter(Boolean);
  let total = 0;
  for (const { group, wasOpen, entries } of groups) {
    for (const [entry, text] of entries) entry.hidden = !words.every((word) => text.includes(word));
    const shown = entries.filter(([entry]) => !entry.hidden).length;
    const count = group.querySelector('.count');
    if (count) count.textContent = words.length ? shown + ' of ' + entries.length : shown;
    group.hidden = shown === 0;
    group.open = words.length > 0 || wasOpen;
    total += shown;
  }
  document.getElementById('matches').textContent =
    words.length ? total + (total === 1 ? ' match' : ' matches') : '';
}
search.addEventListener('input', () => {
  history.replaceState(null, '', '?' + new URLSearchParams(search.value ? { q: search.value } : {}));
  filter();
});
search.value = new URLSearchParams(location.search).get('q') ?? '';
filter();`;

/** Each grid starts at its newest leak, or else its newest run. A link leads to its finding's cell. */
export const GRID_SCRIPT = `
for (const table of document.querySelectorAll('.timeline')) {
  const frame = table.parentElement;
  const [leak] = [...table.querySelectorAll('td.bad')].sort((a, b) => b.cellIndex - a.cellIndex);
  frame.style.scrollPaddingLeft = table.rows[0].cells[0].offsetWidth + 'px';
  frame.scrollLeft = leak ? leak.offsetLeft + leak.offsetWidth - frame.clientWidth + 8 : table.scrollWidth;
}
function showTarget() {
  document.getElementById(location.hash.slice(1))?.scrollIntoView({ block: 'center', inline: 'center' });
}
addEventListener('hashchange', showTarget);
addEventListener('load', showTarget);`;
