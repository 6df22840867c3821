import { expect, test } from 'vitest';
import { sentencesOf } from '../sample.js';

test('a sentence is dictionary forms and tokens', () => {
  const sentences = sentencesOf(
    "If it doesn't hold `CAMERA`, `BadgeManager.pair()` returns -1. Android 5.1 is older.",
  );
  expect(sentences.map(({ words }) => words)).toEqual([
    'if it do not hold PERMISSION0 , API1 return LITERAL3',
    expect.stringMatching(/^VERSION2 be old/),
  ]);
  expect(sentences[1].previous).toBe(sentences[0]);
});

test('list items and table rows belong to the sentence that introduces them', () => {
  const [, lead, item, header, row] = sentencesOf('First. Lead:\n\n- Item\n\n| A |\n|---|\n| B |');
  expect(lead.items).toEqual([item, header, row]);
  expect(row.lead).toBe(lead);
});
