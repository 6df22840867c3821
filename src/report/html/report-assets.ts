export const REPORT_STYLE = `
h3 { margin: 0.9rem 0 0.4rem; font-size: 0.95rem; }
h4 { margin: 0.7rem 0 0.2rem; }
h4 .faint { font-weight: normal; overflow-wrap: anywhere; }
.filters { display: flex; flex-wrap: wrap; gap: 0.5rem 1rem; align-items: center; margin: 1.25rem 0 0; }
.tiles { display: grid; grid-template-columns: repeat(auto-fill, minmax(14rem, 1fr)); gap: 0.5rem; }
.tile {
  display: flex; flex-direction: column; justify-content: space-between; gap: 0.35rem; padding: 0.5rem 0.6rem;
  border: 1px solid var(--line); border-left: 5px solid var(--ink); border-radius: 6px;
  background: var(--card); color: inherit; font-size: 0.9rem; text-decoration: none;
}
.change > summary:focus-visible { outline-offset: -2px; }
.tile.none { border: 1px dashed var(--ink); border-left-width: 5px; background: none; }
.tile:hover { background: var(--fill); }
.tile b { font-weight: 500; }
.tile, .change { content-visibility: auto; contain-intrinsic-height: auto 3rem; }
.change { margin: 0.35rem 0; border: 1px solid var(--line); border-radius: 6px; background: var(--card); }
.case { margin: 0 0.7rem; border-top: 1px solid var(--line); }
summary { padding: 0.35rem 0.6rem; cursor: pointer; }
.case > div { padding: 0 0.6rem 0.6rem; }
.runs { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(20rem, 100%), 1fr)); gap: 0.6rem; }
.runs section { padding: 0 0.7rem; border: 1px solid var(--line); border-radius: 6px; }
dl { display: grid; grid-template-columns: 6rem 1fr; gap: 0.15rem 0.6rem; margin: 0.4rem 0 0.6rem; }
dt { color: var(--faint); }
dd { margin: 0; overflow-wrap: anywhere; white-space: pre-wrap; }
figure { display: inline-block; margin: 0.6rem 0.6rem 0 0; }
img { max-width: 100%; max-height: 28rem; border: 1px solid var(--line); }
`;

/** Builds a case's details when it is opened, applies the filters, and follows the grid's links. */
export const REPORT_SCRIPT = `
const search = document.querySelector('#search');
const show = document.querySelector('#show');

document.addEventListener('toggle', ({ target }) => {
  const rows = target.open && target.querySelector(':scope > template');
  if (rows) rows.replaceWith(rows.content);
  const kept = target.open && target.querySelector(':scope > script');
  if (!kept) return;
  kept.replaceWith(Object.assign(document.createElement('div'), { innerHTML: kept.textContent }));
}, true);

function filter() {
  const words = search.value.toLowerCase().split(/\\s+/);
  const shown = new Set();
  let count = 0;
  for (const change of document.querySelectorAll('.change')) {
    const rows = change.querySelector(':scope > template')?.content ?? change;
    for (const one of rows.querySelectorAll('.case')) {
      const parts = [change.firstElementChild.firstElementChild, one.firstElementChild];
      const text = (parts.map((part) => part.textContent) + one.dataset.call).toLowerCase();
      const isInGroup = !show.value || one.dataset.group === show.value;
      one.hidden = !isInGroup || !words.every((word) => text.includes(word));
      if (one.hidden) continue;
      shown.add(change.id);
      count++;
    }
  }
  for (const part of document.querySelectorAll('[data-change]')) {
    part.hidden = !shown.has(part.dataset.change);
  }
  for (const release of document.querySelectorAll('.release')) {
    release.hidden = !release.querySelector('.tile:not([hidden])');
  }
  document.querySelector('#count').textContent = count + ' shown';
}
search.addEventListener('input', filter);
show.addEventListener('change', filter);

function reveal(hash) {
  const change = document.getElementById(hash.slice(1));
  if (!change) return;
  change.open = true;
  setTimeout(() => change.firstElementChild.focus());
}
document.addEventListener('click', ({ target }) => reveal(target.closest('a[href^="#"]')?.hash ?? ''));
reveal(location.hash);

document.addEventListener('keydown', (event) => {
  if (event.key !== '/' || event.target === search) return;
  event.preventDefault();
  search.focus();
});
`;
