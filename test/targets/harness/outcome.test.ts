import { expect, test } from 'vitest';
import { outcomeOf } from '../../../src/targets/harness/outcome.js';
import { observed } from '../../support/observations.js';

const FACTS = { identity: 'app', uid: 1_010_123, pid: 77 };

test('a run whose app was never read back is an error, and what it saw is no leak', () => {
  expect(outcomeOf(observed())).toMatchObject({ kind: 'error' });
  expect(outcomeOf({ kind: 'error', reason: 'lost', seen: observed() }).seen).toBeUndefined();
});

test('the judge gets the ids that messages quote, and a failed action', () => {
  expect(outcomeOf({ ...observed(), facts: FACTS }).ids).toEqual([1_010_123, 77]);
  expect(outcomeOf({ ...observed(), failedAction: 'no' })).toMatchObject({ failedAction: 'no' });
});
