export const LIST_STYLE = `
h3 { margin: 0.9rem 0 0.4rem; font-size: 0.95rem; }
h4 { margin: 0.7rem 0 0.2rem; }
a.chip { margin: 0.15rem 0; padding: 0.15rem 0.6rem; text-decoration: none; }
a.chip:hover { text-decoration: underline; }
.answer a.chip[aria-current=true] { background: var(--ink); color: var(--card); }
.filters {
  position: sticky; top: 0; z-index: 1; display: flex; flex-wrap: wrap; gap: 0.3rem 1rem; align-items: center;
  margin-top: 0.6rem; padding: 0.5rem 0; background: var(--page);
}
.filters label { display: flex; gap: 0.4rem; align-items: center; min-width: 0; white-space: nowrap; }
.filters input { width: 22rem; min-width: 0; }
.filters select { min-width: 0; }
#count { flex-basis: 100%; font-weight: 600; }
#count:empty { position: absolute; }
#overview > :first-child h2, .filtered main > h2 { margin-top: 0.5rem; }
.filtered #overview, .filtered .total, .matches { display: none; }
.filtered .matches { display: inline; font-size: 0.85rem; font-weight: 600; }
.named ul { margin: 0; padding: 0; list-style: none; }
.named li {
  margin: 0.35rem 0; padding: 0.45rem 0.7rem; border: 1px solid var(--line); border-left: 5px solid var(--ink);
  border-radius: 6px; background: var(--card);
}
.gist { font-size: 0.88rem; overflow-wrap: anywhere; }
.reason { display: -webkit-box; -webkit-box-orient: vertical; -webkit-line-clamp: 2; overflow: hidden; }
.case[open] .reason { display: block; }
.gist code { font-size: 0.8rem; }
.change {
  margin: 0.35rem 0; border: 1px solid var(--line); border-radius: 6px; background: var(--card);
  content-visibility: auto; contain-intrinsic-height: auto 2.1rem;
}
.change[open] { content-visibility: visible; }
.change, .case { scroll-margin-top: 8rem; }
.case { margin: 0 0.7rem; border-top: 1px solid var(--line); }
summary { cursor: pointer; overflow-wrap: anywhere; }
.change > summary, .case > summary { padding: 0.35rem 0.6rem; outline-offset: -2px; }
.case .gist { margin-left: 1.1rem; }
.case > div { padding: 0 0.6rem 0.6rem; }
.case > div > details, .runs section > details { margin: 0.4rem 0; }
.case > div > a { display: table; }
.runs { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(20rem, 100%), 1fr)); gap: 0.6rem; margin: 0.3rem 0; }
.runs section { padding: 0 0.7rem; border: 1px solid var(--line); border-radius: 6px; }
dl { display: grid; grid-template-columns: 6rem minmax(0, 1fr); gap: 0.15rem 0.6rem; margin: 0.4rem 0 0.6rem; }
dt { color: var(--faint); }
dd { margin: 0; overflow-wrap: anywhere; white-space: pre-wrap; }
.command { user-select: all; unicode-bidi: isolate-override; }
.got { font: 0.85rem/1.6 ui-monospace, monospace; }
.got details:not(.fold) > :not(summary), .got details:not(.fold) > .fold { margin-left: 1rem; }
dd > .fold, .got div > .fold, .got summary .fold, .got ins .fold { display: inline-block; }
.fold > summary { color: var(--link); list-style: none; }
.differs::after { content: ' ≠'; color: var(--warn); }
ins { background: var(--warn-fill); text-decoration: underline var(--warn); }
mark { outline: 1px solid var(--info); background: var(--info-fill); color: var(--info); font-weight: 700; }
mark::after { content: ' seed'; font-size: 0.7rem; font-weight: 400; }
figure { display: inline-block; margin: 0.6rem 0.6rem 0.6rem 0; }
img { max-width: 100%; max-height: 28rem; border: 1px solid var(--line); }
@media (max-width: 40rem) {
  body { padding: 0.75rem; }
  .answer { padding: 0.7rem 0.8rem; }
  .filters { position: static; }
  .filters label { flex: 1 1 100%; }
  .filters input, .filters select { flex: 1; width: 0; }
  .change, .case { scroll-margin-top: 0.5rem; }
  .case { margin: 0; }
  dl { display: block; }
  dd { margin-bottom: 0.3rem; }
}
`;
