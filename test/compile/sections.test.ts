import { expect, test } from 'vitest';
import { proseOf } from '../../src/compile/page/document.js';
import { readHtml } from '../../src/compile/page/html.js';
import { readMarkdown } from '../../src/compile/page/markdown.js';
import { contentOf, digestOf, splitSections } from '../../src/compile/sections.js';

const split = (markdown) => splitSections(readMarkdown(markdown));

test('a section runs to the next heading of its level or higher', () => {
  const root = split('# Page\n\n### A\n\none\n\n#### B\n\ntwo\n\n## C\n\nthree');
  expect(root.heading).toBe('Page');
  expect(root.subsections.map((one) => [one.heading, proseOf(contentOf(one))])).toEqual([
    ['A', 'one\ntwo'],
    ['C', 'three'],
  ]);
});

test("a widget's label does not end a section", () => {
  const root = split('### A\n\n### Kotlin\n\n    code\n\n### How to toggle\n\nText');
  expect(root.subsections.map(({ blocks }) => proseOf(blocks))).toEqual(['Text']);
});

test('a page without a title is named after its address', () => {
  const root = split('---\nurl: https://example.com/about/versions/13/privacy/lost-badges\n---\nA');
  expect(root.heading).toBe('Lost badges');
});

test('the digest follows the words, and not the markup', () => {
  const digest = digestOf(split('Apps **must**\nask---always.'));
  expect(digestOf(splitSections(readHtml('<p>Apps must&nbsp;ask—always.')))).toBe(digest);
  expect(digestOf(split('Apps **should**\nask---always.'))).not.toBe(digest);
});
