import { expect, test } from 'vitest';
import { outcomeOf } from '../../../src/targets/harness/outcome.js';
import { APP, observed } from '../../support/observations.js';

const FACTS = {
  identity: 'app',
  uid: 1_010_123,
  targetSdk: 29,
  debuggable: false,
  held: APP.granted,
  unknown: [],
  state: 'foreground',
};
const outcomeWith = (facts) =>
  outcomeOf(
    { ...observed(), facts: facts && { ...FACTS, ...facts } },
    { ...APP, requested: ['a.B'] },
  );

test.for([
  [{ held: [] }, 'it does not hold android.permission.READ_PHONE_STATE'],
  [{ held: [...APP.granted, 'a.B'] }, 'it holds a.B'],
  [{ uid: 1_001_000 }, "it runs as the system's uid 1001000"],
  [{ targetSdk: 34 }, 'it targets 34, not 29'],
  [{ debuggable: true }, 'it is debuggable'],
  [{ state: 'unfocused' }, 'its state is unfocused, not foreground'],
  [undefined, 'it gave no facts'],
])('%j is an error', ([facts, difference]) => {
  expect(outcomeWith(facts)).toEqual({
    kind: 'error',
    reason: `the app is not as the spec says: ${difference}`,
  });
});

test.for([{}, { held: [], unknown: APP.granted }, { identity: 'shell', targetSdk: 34 }])(
  '%j is none',
  (facts) => {
    expect(outcomeWith(facts).kind).toBe('observed');
  },
);

test('what an app that is not as the spec says has seen is no leak', () => {
  const broken = (facts) =>
    outcomeOf({ kind: 'error', reason: 'lost', seen: { ...observed(), facts } }, APP);
  expect(broken(FACTS).seen).toMatchObject({ kind: 'observed' });
  expect(broken({ ...FACTS, targetSdk: 28 }).seen).toBeUndefined();
});
