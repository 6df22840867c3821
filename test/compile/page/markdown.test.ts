import { expect, test } from 'vitest';
import { passagesOf, proseOf } from '../../../src/compile/page/document.js';
import { readMarkdown } from '../../../src/compile/page/markdown.js';

test('takes the address and the title from the front matter', () => {
  const page = readMarkdown(
    '---\ntitle: Badges: all  |  Site\nurl: https://example.com/b\n---\nHi',
  );
  expect(page).toMatchObject({ title: 'Badges: all', url: 'https://example.com/b' });
  expect(proseOf(page.blocks)).toBe('Hi');
});

test.each([
  '> [!CAUTION]\n> **Caution:** Mind the\n> gap.',
  '| **Note:** Mind the\n| gap.',
  '**Note:** Mind the gap.',
])('reads the note %j', (markdown) => {
  const { blocks } = readMarkdown(markdown);
  expect(blocks.map(({ kind }) => kind)).toEqual(['note']);
  expect(proseOf(blocks)).toBe('Mind the gap.');
});

test.each([
  '[`go()`](https://example.com/reference/a/B#go(int, long))',
  '`https://example.com/reference/a/B#go(int, long)`',
])('reads the link %j', (markdown) => {
  const href = 'https://example.com/reference/a/B#go(int,%20long)';
  expect(passagesOf(readMarkdown(markdown).blocks)).toEqual([
    [{ text: 'go()', isCode: true, href }],
  ]);
});

test('a definition is a list under its term, and a comment in a fence is no heading', () => {
  const { blocks } = readMarkdown('Term\n:   Meaning\n\n```\n# comment\n```');
  expect(blocks.map(({ kind }) => kind)).toEqual(['paragraph', 'list', 'code']);
});

test('a caption is not prose', () => {
  expect(readMarkdown('![A dialog](/img/a.svg) **Figure 1.**The dialog').blocks).toEqual([
    { kind: 'figure', file: 'a.svg' },
  ]);
});

test('a no-break space after a marker is a space', () => {
  const { blocks } = readMarkdown('##\u00A0Badges\n\n-\u00A0Item');
  expect(blocks.map(({ kind }) => kind)).toEqual(['heading', 'list']);
});

test('spaces at the ends of lines change nothing', () => {
  const text = '---\nurl: https://example.com/b\n---\n\nHi\nthere\n\n| **Note:** A\n| b\n\n- `a()`';
  expect(readMarkdown(text.replace(/$/gm, ' \t '))).toEqual(readMarkdown(text));
});
