import { expect, test } from 'vitest';
import { findDrift } from '../../../src/compile/specs/drift.js';
import { specOf } from '../../../src/compile/specs/parts.js';
import { BADGES, changeOf, SECTION } from '../sample.js';

const ADDRESS = '---\nurl: https://example.com/badges\n---';
const fileOf = (change) => ({ path: 'badges.dpc.yaml', data: specOf(change, 13) });
const driftOf = (before, after) =>
  findDrift([changeOf(after)], [fileOf(changeOf(before))], 13).drift;

test('reports the facts that a page gains and loses', () => {
  const rule = (permission) => `\`BadgeManager.getOwner()\` requires \`${permission}\`.`;
  expect(driftOf(rule('CAMERA'), rule('READ_CARD'))).toEqual([
    {
      heading: 'Badge numbers',
      spec: 'badges.dpc.yaml',
      status: 'changed',
      added: [`${BADGES}#getOwner() requires READ_CARD`, 'names READ_CARD'],
      removed: [`${BADGES}#getOwner() requires CAMERA`, 'names CAMERA'],
    },
  ]);
});

test('is quiet about wording, and about a copy without links or notes', () => {
  expect(driftOf(SECTION, SECTION.replace('must hold', 'need to have'))).toEqual([]);
  const note = '\n> **Note:** `BadgeManager.getOwner()` requires `CAMERA`.';
  const bare = SECTION.replace(/\[(`.*`)\].*/, '$1');
  expect(driftOf(SECTION + note, bare)).toEqual([]);
  expect(driftOf(bare, SECTION + note)).toEqual([]);
  expect(driftOf(SECTION + note, SECTION)).toHaveLength(1);
});

test("a person's correction is no drift", () => {
  const file = fileOf(changeOf(SECTION));
  file.data.ontology.relationships = [];
  expect(findDrift([changeOf(SECTION)], [file], 13)).toEqual({ compared: 1, drift: [] });
});

test('reports a section that is new, and one that is gone', () => {
  const change = changeOf(SECTION, ADDRESS);
  const { drift } = findDrift([{ ...change, heading: 'Tags' }], [fileOf(change)], 13);
  expect(drift.map(({ heading, status }) => [heading, status])).toEqual([
    ['Tags', 'new'],
    ['Badge numbers', 'gone'],
  ]);
});
