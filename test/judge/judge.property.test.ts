import fc from 'fast-check';
import { expect, test } from 'vitest';
import { judge } from '../../src/judge/judge.js';
import { observed, SEEDS, threw } from '../support/observations.js';

const RUNS = { numRuns: 3000 };
const NOTHING = [null, false, '', 'unknown', '02:00:00:00:00:00', [], [null]];

const value = fc.oneof(
  fc.constantFrom(...NOTHING),
  fc.constantFrom(true, 0, -1, 7, 'data', ['data'], { type: 'a.B', fields: {} }),
  fc.constantFrom(...Object.values(SEEDS)),
);
const callback = fc.record({
  name: fc.constantFrom('onSuccess', 'onResult', 'onFailure'),
  args: fc.array(value, { maxLength: 2 }),
});
const effect = fc.record({ kind: fc.constantFrom('alarm', 'activity'), detail: fc.constant('') });
const rarely = (item) =>
  fc.oneof(fc.constant([]), fc.constant([]), fc.array(item, { maxLength: 2 }));
const refusal = fc.constantFrom(threw('java.lang.SecurityException'), threw('a.OtherException'));
const ending = fc.oneof(
  value.map((returned) => ({ returned })),
  refusal,
  refusal.map((thrown) => ({ ...thrown, reached: false })),
);
const run = fc
  .tuple(ending, rarely(callback), rarely(effect))
  .map(([end, callbacks, effects]) => observed({ ...end, callbacks, effects }));
const notRun = fc.record({ kind: fc.constantFrom('error', 'skipped'), reason: fc.constant('why') });
const outcome = fc.oneof({ arbitrary: run, weight: 5 }, notRun);

const restriction = fc
  .tuple(
    fc.record({
      call: fc.constantFrom('android.os.Build#getSerial()', 'a.B#c()'),
      expect: fc.constantFrom(
        { withheld: true },
        { throws: 'SecurityException' },
        { throws: 'SecurityException', beforeCall: true },
        { returns: null },
        { returns: -1 },
        { returns: 'empty' },
        { returns: SEEDS.serial },
        { anyOf: [{ returns: false }, { throws: 'OtherException' }] },
      ),
      byCallback: fc.boolean(),
      returnsVoid: fc.boolean(),
    }),
    fc.constantFrom({}, {}, { seed: 'serial' }, { effect: 'alarm' }),
  )
  .map(([question, protects]) => ({ ...question, ...protects }));

/** The seed at any depth of a value. */
const { holder } = fc.letrec((tie) => ({
  holder: fc.oneof(
    { maxDepth: 4 },
    fc.tuple(fc.string(), fc.string()).map(([before, after]) => before + SEEDS.serial + after),
    tie('holder').map((inner) => [null, inner]),
    tie('holder').map((inner) => ({ type: 'a.B', fields: { inner } })),
    fc.constant({ type: 'a.B', text: `B{${SEEDS.serial}}`, fields: {} }),
  ),
}));
const { thrown } = threw('java.lang.SecurityException');
const hidingPlace = fc.oneof(
  holder.map((returned) => ({ returned, thrown: undefined, reached: true })),
  holder.map((arg) => ({ callbacks: [{ name: 'onFailure', args: [arg] }] })),
  fc.constant({ returned: undefined, thrown: { ...thrown, message: `no ${SEEDS.serial}` } }),
  fc.constant({ returned: undefined, thrown: { ...thrown, stack: `Caused by ${SEEDS.serial}` } }),
  fc.constant({ effects: [{ kind: 'broadcast', detail: SEEDS.serial }] }),
);

test('the cases that these properties draw reach all six verdicts', () => {
  const samples = fc.sample(fc.tuple(restriction, outcome, outcome), { ...RUNS, seed: 1 });
  expect(new Set(samples.map((sample) => judge(...sample).verdict)).size).toBe(6);
});

test('the seed anywhere in the observation is a violation, whatever the control did', () => {
  const property = fc.property(
    restriction,
    run,
    hidingPlace,
    outcome,
    (asked, base, place, control) => {
      const trial = observed({ ...base.observation, ...place });
      expect(judge(asked, trial, control).verdict).toBe('violated');
    },
  );
  fc.assert(property, RUNS);
});

test('nothing is enforced or a mismatch without a control that succeeded', () => {
  const failedControl = fc.oneof(
    fc.constant(undefined),
    notRun,
    refusal.map(observed),
    run.map(({ observation }) => observed({ ...observation, reached: false })),
    fc.constantFrom(...NOTHING).map((returned) => observed({ returned })),
    fc.constant(observed({ callbacks: [{ name: 'onFailure', args: [2] }] })),
  );
  const property = fc.property(restriction, outcome, failedControl, (asked, trial, control) => {
    // For an exception alone, a control succeeds by returning.
    const onlyThrows = (asked.expect.anyOf ?? [asked.expect]).every((form) => form.throws);
    const hasReturned = control?.observation?.reached && !control.observation.thrown;
    fc.pre(!(onlyThrows && hasReturned && !asked.seed && !asked.effect));
    expect(['enforced', 'mismatch']).not.toContain(judge(asked, trial, control).verdict);
  });
  fc.assert(property, RUNS);
});

test('an app that got just what the control got is never enforced', () => {
  const property = fc.property(restriction, outcome, (asked, same) => {
    expect(judge(asked, same, same).verdict).not.toBe('enforced');
  });
  fc.assert(property, RUNS);
});

test('a call that was not reached is never enforced, unless the case allows for it', () => {
  const property = fc.property(restriction, run, outcome, (asked, { observation }, control) => {
    fc.pre(!asked.expect.beforeCall);
    const trial = observed({ ...observation, reached: false });
    expect(judge(asked, trial, control).verdict).not.toBe('enforced');
  });
  fc.assert(property, RUNS);
});

test('a violation does not depend on the control', () => {
  const property = fc.property(restriction, run, outcome, outcome, (asked, trial, one, other) => {
    const isViolated = (control) => judge(asked, trial, control).verdict === 'violated';
    expect(isViolated(one)).toBe(isViolated(other));
  });
  fc.assert(property, RUNS);
});

test('judging changes nothing, and gives the same answer again', () => {
  const property = fc.property(restriction, outcome, outcome, (...inputs) => {
    const copy = structuredClone(inputs);
    expect(judge(...inputs)).toEqual(judge(...copy));
    expect(inputs).toEqual(copy);
  });
  fc.assert(property);
});
