import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { judge } from '../../src/judge/judge.js';
import { observed, question, threw } from '../support/observations.js';

const verdictOf = (expectation, trial, control, more) =>
  judge(question({ expect: expectation, ...more }), trial, control).verdict;
const prompted = (ids, gained = []) => observed({ prompt: { ids, gained } });
const pictured = (pictureText, viewText = '') => observed({ screen: { pictureText, viewText } });
const rated = (rate) => observed({ returned: true, rate });

describe('prompts', () => {
  test.for([
    [true, prompted(['allow']), undefined, 'enforced'],
    [true, prompted(['allow']), prompted([]), 'enforced'],
    [true, prompted(['allow']), prompted(['allow']), 'inconclusive'],
    [true, prompted([]), prompted([]), 'mismatch'],
    [true, prompted([], ['A']), prompted([]), 'violated'],
    [['allow', 'once'], prompted(['allow']), undefined, 'mismatch'],
    [false, prompted([]), prompted(['allow']), 'enforced'],
    [false, prompted([]), prompted([]), 'inconclusive'],
    [false, prompted([]), undefined, 'inconclusive'],
    [false, prompted([], ['A']), prompted(['allow']), 'violated'],
    [false, prompted(['allow']), prompted(['allow']), 'mismatch'],
    [false, observed(), prompted(['allow']), 'skipped'],
  ])('row %# of the table', ([prompts, trial, control, verdict]) => {
    expect(verdictOf({ prompts }, trial, control)).toBe(verdict);
  });
});

describe('the screen', () => {
  const SHOWN = pictured('12:00\nWalnut\nharbour, Done');

  test.for([
    [pictured('••••••'), SHOWN, 'enforced'],
    [pictured('••••••'), pictured('', 'walnut harbour'), 'inconclusive'],
    [pictured('••••••'), pictured('wa1nut harb0ur'), 'inconclusive'],
    [pictured('', 'walnut harbour'), SHOWN, 'inconclusive'],
    [pictured('wa1nut harb0ur'), SHOWN, 'violated'],
    [SHOWN, { kind: 'error', reason: 'lost' }, 'violated'],
    [observed({ screen: { viewText: '' } }), SHOWN, 'skipped'],
    [observed({ ...pictured('').observation, ...threw('a.B') }), SHOWN, 'mismatch'],
  ])('hides: row %#', ([trial, control, verdict]) => {
    expect(verdictOf({ hides: 'walnut harbour' }, trial, control)).toBe(verdict);
  });

  test.for([
    [SHOWN, undefined, 'enforced'],
    [SHOWN, pictured(''), 'enforced'],
    [SHOWN, SHOWN, 'inconclusive'],
    [pictured('', 'walnut harbour'), undefined, 'inconclusive'],
    [pictured('other words'), undefined, 'mismatch'],
  ])('shows: row %#', ([trial, control, verdict]) => {
    expect(verdictOf({ shows: 'walnut harbour' }, trial, control)).toBe(verdict);
  });

  test('the text is found among any other, however its lines wrap', () => {
    const words = fc.array(fc.stringMatching(/^[a-z]{4,8}$/), { minLength: 1, maxLength: 3 });
    const property = fc.property(words, fc.string(), fc.string(), (secret, before, after) => {
      const trial = pictured(`${before} ${secret.join('\n').toUpperCase()} ${after}`);
      expect(verdictOf({ hides: secret.join(' ') }, trial, trial)).toBe('violated');
    });
    fc.assert(property);
  });
});

test.for([
  [200, 400, 'enforced'],
  [219, 400, 'enforced'],
  [221, 400, 'violated'],
  [200, 219, 'inconclusive'],
  [0, 400, 'mismatch'],
  [undefined, 400, 'skipped'],
])('a rate of %s, with a control at %s, is %s under a cap of 200', ([trial, control, verdict]) => {
  expect(verdictOf({ rateAtMost: 200 }, rated(trial), rated(control))).toBe(verdict);
});

test.for([
  ['da:a1:19:00:12:34', 'enforced'],
  ['3C:28:6D:AA:BB:CC', 'violated'],
  ['02:00:00:00:00:00', 'inconclusive'],
  ['wlan0', 'inconclusive'],
  [null, 'inconclusive'],
])('%s in place of the factory address is %s', ([returned, verdict]) => {
  const trial = { ...observed({ returned }), seeds: { 'factory-mac': '3c:28:6d:aa:bb:cc' } };
  expect(verdictOf({ replaced: true }, trial, undefined, { seed: 'factory-mac' })).toBe(verdict);
});

describe('properties', () => {
  const ending = fc.constantFrom({}, {}, threw('a.B'), { ...threw('a.B'), reached: false });
  const sights = fc.record(
    {
      prompt: fc.record({ ids: fc.subarray(['allow', 'deny']), gained: fc.subarray(['A']) }),
      screen: fc.record(
        {
          viewText: fc.constantFrom('', 'secret'),
          pictureText: fc.constantFrom('', 'secret', 'secrel'),
        },
        { requiredKeys: ['viewText'] },
      ),
      rate: fc.integer({ min: 0, max: 500 }),
    },
    { requiredKeys: [] },
  );
  const run = fc.tuple(ending, sights).map(([end, seen]) => observed({ ...end, ...seen }));
  const restriction = fc.constantFrom({ prompts: false }, { hides: 'secret' }, { rateAtMost: 200 });
  const any = fc.oneof(restriction, fc.constantFrom({ prompts: true }, { shows: 'secret' }));
  const holds = (...parts) => fc.assert(fc.property(...parts), { numRuns: 1000 });

  test('a target that did not look never passes', () => {
    holds(any, ending, run, (expectation, end, control) => {
      expect(verdictOf(expectation, observed(end), control)).not.toBe('enforced');
    });
  });

  test('a control that fared just as the app did never passes', () => {
    holds(any, run, (expectation, both) => {
      expect(verdictOf(expectation, both, both)).not.toBe('enforced');
    });
  });

  test('a restriction never passes without an observed control', () => {
    const absent = fc.constantFrom(
      undefined,
      { kind: 'skipped', reason: '' },
      { kind: 'error', reason: '' },
    );
    holds(restriction, run, absent, (expectation, trial, control) => {
      expect(verdictOf(expectation, trial, control)).not.toBe('enforced');
    });
  });

  test('a violation stands whatever the control did', () => {
    holds(any, run, run, run, (expectation, trial, one, other) => {
      const [first, second] = [one, other].map((control) => verdictOf(expectation, trial, control));
      expect(first === 'violated').toBe(second === 'violated');
    });
  });

  test('a call that threw or was not reached never passes', () => {
    holds(any, run, run, (expectation, trial, control) => {
      const failed = observed({ ...trial.observation, ...threw('a.B') });
      expect(verdictOf(expectation, failed, control)).not.toBe('enforced');
    });
  });
});
