import { expect, test } from 'vitest';
import { readHtml } from '../../../src/compile/page/html.js';

const paragraph = (text) => ({ kind: 'paragraph', spans: [{ text }] });

test('reads the article of a saved page, and nothing around it', () => {
  const page = readHtml(`<html lang="en"><head><title>Badges &nbsp;|&nbsp; Site</title>
    <link rel="canonical" href="https://example.com/badges"></head><body><nav>Menu</nav>
    <div class="devsite-article-body
      wide"><devsite-toc>Contents</devsite-toc>
    <h3 id="numbers" data-text="Numbers">Numbers<button>Copy link</button></h3>
    <p>One&nbsp;line,\nnot two.</p></div><h3>Newsletter</h3></body></html>`);
  expect(page).toEqual({
    url: 'https://example.com/badges',
    title: 'Badges',
    language: 'en',
    blocks: [
      { kind: 'heading', level: 3, text: 'Numbers', anchor: 'numbers' },
      paragraph('One line, not two.'),
    ],
  });
});

test('keeps the nesting of lists, and the address of linked code', () => {
  const { blocks } = readHtml('<ul><li>A<ul><li><a href="/b"><code>b()</code></a></ul></ul>');
  const inner = { kind: 'paragraph', spans: [{ text: 'b()', isCode: true, href: '/b' }] };
  expect(blocks).toEqual([
    { kind: 'list', items: [[paragraph('A'), { kind: 'list', items: [[inner]] }]] },
  ]);
});

test('reads notes, tables, figures and code samples', () => {
  const { blocks } = readHtml(`<aside><strong>Note:</strong> Mind.</aside>
    <table><tr><th>A</th><td>B</td></tr></table>
    <figure><img src="./page_files/dialog.svg"><figcaption>A dialog</figcaption></figure>
    <pre><code>&lt;queries&gt;</code></pre>`);
  expect(blocks).toEqual([
    { kind: 'note', blocks: [paragraph('Mind.')] },
    { kind: 'table', rows: [[[{ text: 'A' }], [{ text: 'B' }]]] },
    { kind: 'figure', file: 'dialog.svg' },
    { kind: 'code', text: '<queries>' },
  ]);
});
