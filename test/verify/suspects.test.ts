import { expect, test } from 'vitest';
import { checkAt, distanceFrom, findSuspects } from '../../src/verify/suspects.js';

const turn = (subject: string, way: number, kind = 'if') => ({
  site: `a.Service#get 7 0 ${kind} ${subject}`,
  way,
});
const subjectsOf = (turns) => turns.map((one) => checkAt(one).subject);

test('suspects only a branch that both runs reached and left by different ways', () => {
  const trial = [turn('same', 1), turn('differs', 0), turn('own', 1)];
  const control = [turn('same', 1), turn('differs', 1), turn('further', 1)];
  expect(findSuspects(trial, control, 'last')).toEqual([turn('differs', 1)]);
  expect(distanceFrom(control, trial)).toBe(1);
});

test('leaves a loop alone, and never passes a null off as a value', () => {
  const trial = [
    turn('size()', 0),
    turn('size()', 1),
    turn('clip', 1, 'null'),
    turn('denial', 0, 'null'),
  ];
  const control = [
    turn('size()', 0),
    turn('size()', 1),
    turn('clip', 0, 'null'),
    turn('denial', 1, 'null'),
  ];
  expect(subjectsOf(findSuspects(trial, control, 'last'))).toEqual(['denial']);
});

test('puts what is named like a check first, and otherwise begins at the end asked for', () => {
  const run = (way: number) => ['early', 'isAllowed()', 'late'].map((name) => turn(name, way));
  expect(subjectsOf(findSuspects(run(0), run(1), 'last'))).toEqual([
    'isAllowed()',
    'late',
    'early',
  ]);
  expect(subjectsOf(findSuspects(run(0), run(1), 'first'))).toEqual([
    'early',
    'isAllowed()',
    'late',
  ]);
});
