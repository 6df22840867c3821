/** The rows that a search and a filter ask for. */
const SEARCH = String.raw`
const wordsIn = (text) => text.normalize().toLowerCase().match(/[\p{L}\p{M}\p{N}_]+/gu) ?? [];

const has = (text, words) => words.every((word) => text.includes(word));

// What stands before an API and in its brackets differs with where it was copied from.
function apiIn(query) {
  const [, api = '', rest = ''] =
    /([^\s(]+) ?\([^)]*\S*(.*)/.exec(query) ?? /(\S*\w(?:[.#$/]|::|;->)[\w<]\S*)(.*)/.exec(query) ?? [];
  return { names: wordsIn(api), rest: wordsIn(rest) };
}

// Rows hold the short names of the platform's permissions.
const PERMISSION_PREFIX = /(?:[\w.:/]*manifest[.$]|android\.)permission[.#](?=\w)/gi;

function isMember({ api }, [owner, member]) {
  return wordsIn(api).some((word, at, words) => words[at - 1] === owner && word.includes(member));
}

function find(typed, tag) {
  const all = rows().flat();
  const query = typed.replace(PERMISSION_PREFIX, '');
  const [words, { names, rest }] = [wordsIn(query), apiIn(query)];
  const calls = (row) => names.length > 0 && has(row.api, names) && has(row.text, rest);
  // A variable's name, such as "it", would match some of a method's cases by chance.
  const last = names.slice(-2);
  const isOnVariable = last.length === 2 && !all.some((row) => has(row.api, last) && isMember(row, last));
  if (isOnVariable) names.splice(0, names.length - 1);
  let matching = all.filter((row) => has(row.text, words) || calls(row));
  let instead = isOnVariable && all.some(calls) && [...names, ...rest].join(' ');
  // The first names may be those of a package or a web address.
  while (matching.length === 0 && names.shift()) {
    matching = all.filter(calls);
    instead = matching.length > 0 && [...names, ...rest].join(' ');
  }
  return { found: new Set(matching.filter(({ tags }) => !tag || tags.includes(tag))), instead };
}
`;

/** Builds a change's rows and a case's details when they are opened. */
const DRAWING = String.raw`
const changes = [...document.querySelectorAll('.change')];
let parsed;
const rows = () => (parsed ??= JSON.parse(document.querySelector('#rows').textContent));
const make = (tag, properties) => Object.assign(document.createElement(tag), properties);
let matches;

function drawRows(change) {
  let last = change.firstElementChild;
  for (const row of rows()[changes.indexOf(change)]) {
    const isShown = !matches || matches.has(row);
    if (!row.element && isShown) {
      row.element = make('details', { className: 'case', id: row.id, row });
      row.element.append(make('summary', { innerHTML: row.summary }));
      last.after(row.element);
    }
    if (!row.element) continue;
    row.element.hidden = !isShown;
    last = row.element;
  }
}

function drawDetails({ row }) {
  if (row.element.children.length > 1) return;
  const link = make('a', { href: '#case=' + row.id, textContent: 'Link to this case' });
  const details = make('div', { innerHTML: row.details });
  details.append(link);
  row.element.append(details);
}
`;

const FILTERING = String.raw`
const [search, show, count] = ['#search', '#show', '#count'].map((id) => document.querySelector(id));
// Opening more at once would make typing slow.
const MOST_OPEN = 500;
const counted = (number, noun) => number.toLocaleString('en') + ' ' + noun + (number === 1 ? '' : 's');

function kindsOf(found) {
  const kinds = new Map();
  for (const { kind } of found) kinds.set(kind, (kinds.get(kind) ?? 0) + 1);
  return [...kinds].map(([kind, number]) => number + ' ' + kind).join(', ');
}

// A linked case is shown even if it no longer matches, as when it has been fixed since.
function filter(linked = []) {
  const isOn = Boolean(search.value.trim() || show.value);
  const { found, instead } = isOn ? find(search.value, show.value) : {};
  matches = found && new Set([...found, ...linked]);
  document.body.classList.toggle('filtered', isOn);
  document.querySelector('#clear').hidden = !isOn;
  for (const chip of document.querySelectorAll('[data-show]')) {
    const isChosen = chip.dataset.show === show.value;
    chip.ariaCurrent = String(isChosen);
    chip.href = isChosen ? '#' : '#show=' + chip.dataset.show;
  }
  let opened = 0;
  changes.forEach((change, at) => {
    const own = isOn ? rows()[at].filter((row) => matches.has(row)) : [];
    change.hidden = isOn && own.length === 0;
    change.open = isOn ? own.length > 0 && opened < MOST_OPEN : Boolean(change.querySelector('.case[open]'));
    opened += own.length;
    if (change.open) drawRows(change);
    if (own.length === 0) return;
    const share = own.length + ' of ' + counted(rows()[at].length, 'case');
    change.querySelector('.matches').textContent = share + ': ' + kindsOf(own);
  });
  const total = found?.size ? counted(found.size, 'case') : 'No case';
  const reading = instead ? ' for "' + instead + '"' : '';
  count.textContent = isOn ? total + reading + (found.size ? ': ' + kindsOf(found) : '') : '';
}
`;

/** The address holds the search, the filter and what is open: #q=…&show=…&change=…&case=… */
const ADDRESS = String.raw`
let linkedChange;
const openCases = new Set();

function save() {
  const state = [
    ['q', search.value],
    ['show', show.value],
    ['change', linkedChange?.open && linkedChange.id],
    ...[...openCases].filter((one) => !one.hidden && one.parentNode.open).map(({ id }) => ['case', id]),
  ];
  const hash = String(new URLSearchParams(state.filter(([, value]) => value)));
  if (hash !== location.hash.slice(1)) history.replaceState(null, '', '#' + hash);
}

function rowsWith(id) {
  const onAnyBuild = rows().flat().filter((row) => row.id.split('.')[0] === id.split('.')[0]);
  const onItsBuild = onAnyBuild.filter((row) => row.id === id);
  return onItsBuild.length > 0 ? onItsBuild : onAnyBuild;
}

function restore() {
  const state = new URLSearchParams(location.hash.slice(1));
  search.value = state.get('q') ?? '';
  show.value = state.get('show') ?? '';
  if (show.selectedIndex < 0) show.value = '';
  for (const one of openCases) one.open = false;
  openCases.clear();
  const linked = state.getAll('case').map(rowsWith);
  filter(linked.flat());
  linkedChange = changes.find(({ id }) => id === state.get('change'));
  if (linkedChange) reveal(linkedChange);
  for (const row of linked.flat()) {
    reveal(changes[rows().findIndex((own) => own.includes(row))]);
    drawDetails(row.element);
    openCases.add(row.element);
    row.element.open = true;
  }
  const isLacking = linked.some((found) => found.length === 0) || (state.has('change') && !linkedChange);
  if (isLacking) count.prepend('What the link names is not on this page. ');
  const target = linked.at(-1)?.[0]?.element ?? linkedChange;
  target?.firstElementChild.focus({ preventScroll: true });
  if (target) target.scrollIntoView();
  else if (matches) scrollTo(0, 0);
}

function reveal(change) {
  change.open = true;
  drawRows(change);
}

document.addEventListener('toggle', ({ target }) => {
  if (target.row) {
    if (target.open) drawDetails(target);
    openCases[target.open ? 'add' : 'delete'](target);
  } else if (!target.matches('.change')) return;
  else if (target.open) drawRows(target);
  if (target.row || target === linkedChange || target.querySelector('.case[open]')) save();
}, true);

for (const control of [search, show]) {
  control.addEventListener('input', () => {
    linkedChange = undefined;
    filter();
    scrollTo(0, Math.min(scrollY, document.querySelector('main').offsetTop));
    save();
  });
}
document.addEventListener('keydown', (event) => {
  if (event.key !== '/' || event.target === search) return;
  event.preventDefault();
  search.focus();
});
// A link to where the address already points fires no event of its own.
document.addEventListener('click', ({ target }) => {
  if (target.closest('a')?.href === location.href) restore();
});
addEventListener('hashchange', restore);
if (location.hash) restore();
`;

export const LIST_SCRIPT = SEARCH + DRAWING + FILTERING + ADDRESS;
