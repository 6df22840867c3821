/**
 * The style of all our pages, light and dark. An element takes a tone with the class `good`, `bad`,
 * `warn`, `info` or `none` (for what was not tested or not answered); `answer` and `chip` show it.
 */
export const BASE_STYLE = `
:root {
  color-scheme: light dark;
  --page: #f6f7f9; --card: #fff; --text: #1b1f24; --faint: #59616b; --line: #d5dae0; --link: #0b57d0;
  --good: #12632b; --good-fill: #d9f2df; --bad: #a8161f; --bad-fill: #fde0e0;
  --warn: #754a00; --warn-fill: #fdecc4; --info: #4d35a8; --info-fill: #e7e2fb;
  --none: #454c55; --none-fill: #e4e7eb;
}
@media (prefers-color-scheme: dark) {
  :root {
    --page: #101317; --card: #191d23; --text: #e6e9ed; --faint: #9ca5b0; --line: #353c45; --link: #8ab4f8;
    --good: #86e09c; --good-fill: #16331f; --bad: #ffa3a3; --bad-fill: #4a1a1d;
    --warn: #f5cb74; --warn-fill: #3f3010; --info: #c6b8ff; --info-fill: #2d2552;
    --none: #c0c7d0; --none-fill: #2a3038;
  }
}
* { box-sizing: border-box; }
[hidden] { display: none !important; }
body {
  margin: 0 auto; padding: 1.5rem; max-width: 78rem; background: var(--page); color: var(--text);
  font: 15px/1.45 system-ui, sans-serif; overflow-wrap: break-word;
}
h1 { margin: 0; font-size: 1.45rem; }
h2 { margin: 1.75rem 0 0.6rem; font-size: 1.1rem; }
p { margin: 0.4rem 0; }
a { color: var(--link); }
code, pre { font: 0.85rem/1.45 ui-monospace, monospace; overflow-wrap: anywhere; }
pre { margin: 0.3rem 0; padding: 0.6rem; border-radius: 6px; background: var(--page); white-space: pre-wrap; }
table { width: 100%; border-collapse: collapse; background: var(--card); }
th, td { padding: 0.35rem 0.6rem; border: 1px solid var(--line); text-align: left; vertical-align: top; }
button, input, select {
  padding: 0.3rem 0.6rem; border: 1px solid var(--line); border-radius: 6px;
  background: var(--card); color: inherit; font: inherit;
}
:focus-visible { outline: 2px solid var(--link); outline-offset: 1px; }
.faint { color: var(--faint); }
.good { --ink: var(--good); --fill: var(--good-fill); }
.bad { --ink: var(--bad); --fill: var(--bad-fill); }
.warn { --ink: var(--warn); --fill: var(--warn-fill); }
.info { --ink: var(--info); --fill: var(--info-fill); }
.none { --ink: var(--none); --fill: var(--none-fill); }
.answer { padding: 1rem 1.25rem; border-left: 6px solid var(--ink); border-radius: 8px; background: var(--fill); }
.answer h1 { color: var(--ink); }
.chip {
  display: inline-block; padding: 0 0.5rem; border: 1px solid transparent; border-radius: 1rem;
  background: var(--fill); color: var(--ink); font-size: 0.82rem; font-weight: 600; white-space: nowrap;
}
.answer .chip { background: var(--card); }
.chip.none { border: 1px dashed var(--ink); }
`;
