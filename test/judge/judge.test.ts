import { describe, expect, test } from 'vitest';
import { judge, judgeAbsence } from '../../src/judge/judge.js';
import { observed, question, SEEDS, threw } from '../support/observations.js';

const SERIAL = 'android.os.Build#getSerial()';
const REFUSED = threw('java.lang.SecurityException');
const POSTED = { effects: [{ kind: 'notification', detail: 'id 1' }] };
const callback = (name, ...args) => ({ callbacks: [{ name, args }] });
const verdict = (asked, trial, control?) =>
  judge(question(asked), observed(trial), control && observed(control)).verdict;

describe('a restriction on a seeded value', () => {
  const serial = { returned: SEEDS.serial };
  const throws = { call: SERIAL, expect: { throws: 'SecurityException' } };

  test.each([
    ['enforced', 'the documented exception', REFUSED, serial],
    ['enforced', 'a subclass of it', threw('a.Sub', 'java.lang.SecurityException'), serial],
    ['violated', 'the seed', serial, serial],
    ['violated', 'the seed, whatever the control did', serial, REFUSED],
    ['violated', 'the seed in another case', { returned: SEEDS.serial.toLowerCase() }, serial],
    ['violated', 'most of the seed', { returned: SEEDS.serial.slice(0, -1) }, serial],
    ['violated', 'another seed', { returned: SEEDS.iccid }, serial],
    ['mismatch', 'a placeholder', { returned: 'unknown' }, serial],
    ['mismatch', 'another exception', threw('a.NotASecurityException'), serial],
    ['inconclusive', 'a control that is refused too', REFUSED, REFUSED],
    ['inconclusive', 'a control that gets a placeholder', REFUSED, { returned: 'unknown' }],
    ['inconclusive', 'a control that gets some other text', REFUSED, { returned: 'R58M123' }],
    ['inconclusive', 'a refusal on the way to the call', { ...REFUSED, reached: false }, serial],
  ])('is %s with %s', (expected, _, trial, control) => {
    expect(verdict(throws, trial, control)).toBe(expected);
  });

  test('a refusal on the way counts where the case says that it is the documented one', () => {
    const early = { ...throws, expect: { ...throws.expect, beforeCall: true } };
    expect(verdict(early, { ...REFUSED, reached: false }, serial)).toBe('enforced');
  });

  test('any result is the protected thing on a target that cannot plant the usual seed', () => {
    const unseeded = (observation) => ({ ...observed(observation), seeds: {} });
    const real = unseeded({ returned: 'R58M123' });
    expect(judge(question(throws), unseeded(REFUSED), real).verdict).toBe('enforced');
    expect(judge(question(throws), real, real).verdict).toBe('violated');
    expect(judge(question({ seed: 'serial' }), unseeded(REFUSED), real).verdict).toBe('skipped');
  });

  test('a case that names its seed lets the others show', () => {
    const both = { returned: [SEEDS.iccid, SEEDS.serial] };
    expect(verdict({ seed: 'iccid' }, { returned: [SEEDS.serial] }, both)).toBe('enforced');
  });
});

describe('forms of refusal', () => {
  test.each([
    [{ returns: null }, null, 'enforced'],
    [{ returns: null }, '', 'mismatch'],
    [{ returns: 'empty' }, '', 'enforced'],
    [{ returns: 'empty' }, [], 'enforced'],
    [{ returns: 'empty' }, null, 'mismatch'],
    [{ returns: false }, false, 'enforced'],
    [{ returns: false }, true, 'violated'],
    [{ returns: 'redacted' }, 'redacted', 'enforced'],
    [{ anyOf: [{ returns: null }, { returns: 'empty' }] }, [], 'enforced'],
    [{ withheld: true }, '02:00:00:00:00:00', 'enforced'],
    [{ withheld: true }, 'other data than the control got', 'violated'],
  ])('%j against %j is %s', (form, returned, expected) => {
    expect(verdict({ expect: form }, { returned }, { returned: 'data' })).toBe(expected);
  });

  test('a control that gets the documented refusal has not succeeded', () => {
    const redacted = { returned: 'redacted' };
    expect(verdict({ expect: { returns: 'redacted' } }, redacted, redacted)).toBe('inconclusive');
  });

  test('zero is an answer where the refusal is -1', () => {
    const minusOne = { expect: { returns: -1 } };
    expect(verdict(minusOne, { returned: -1 }, { returned: 0 })).toBe('enforced');
    expect(verdict(minusOne, { returned: 0 }, { returned: 0 })).toBe('violated');
  });

  const nothing = [
    null,
    false,
    0,
    '',
    'unknown',
    '000000000000000',
    [],
    [null],
    [2, 0, 0, 0, 0, 0],
  ];
  test.each(nothing.map((returned) => ({ returned })))(
    'a control with %j has failed',
    (control) => {
      expect(verdict({}, REFUSED, control)).toBe('inconclusive');
    },
  );
});

describe('effects and callbacks', () => {
  test('returning normally is not a success', () => {
    expect(verdict({ returnsVoid: true }, REFUSED, {})).toBe('inconclusive');
  });

  test('a call that ought to throw and has its effect is a violation', () => {
    expect(verdict({ expect: { throws: 'SecurityException' } }, POSTED, POSTED)).toBe('violated');
  });

  test('a named effect is the only one that makes the control succeed', () => {
    expect(verdict({ effect: 'alarm' }, {}, POSTED)).toBe('inconclusive');
    expect(verdict({ effect: 'notification' }, {}, POSTED)).toBe('enforced');
  });

  test.each([
    ['inconclusive', { returned: false }, { returned: true }],
    ['enforced', { returned: true }, callback('onResult', ['device'])],
    ['enforced', callback('onFailure', 2), callback('onSuccess')],
    ['enforced', callback('onPeers', []), callback('onPeers', ['peer'])],
    ['inconclusive', {}, callback('onFailure', 2)],
    ['violated', callback('onStateChanged', 0, ''), callback('onStateChanged', 0, '')],
    ['violated', callback('onError', SEEDS.location), callback('onSuccess')],
  ])('a call that answers by callback is %s with %j and %j', (expected, trial, control) => {
    expect(verdict({ byCallback: true }, trial, control)).toBe(expected);
  });
});

describe('an install', () => {
  const refused = { reached: false, returned: undefined, installFailure: 'MANIFEST_MALFORMED' };
  const ran = { returned: 'dpc.app' };

  test.each([
    ['enforced', { installFails: true }, refused, ran],
    ['violated', { installFails: true }, REFUSED, ran],
    ['inconclusive', { installFails: true }, refused, refused],
    ['inconclusive', { withheld: true, beforeCall: true }, refused, ran],
  ])('is %s for %j with %j', (expected, form, trial, control) => {
    expect(verdict({ expect: form }, trial, control)).toBe(expected);
  });
});

describe('an exemption', () => {
  const allowed = { expect: { allowed: true } };

  test.each([
    ['enforced', allowed, { returned: 'data' }, undefined],
    ['mismatch', allowed, REFUSED, undefined],
    ['mismatch', allowed, { returned: null }, undefined],
    ['mismatch', { ...allowed, returnsVoid: true, effect: 'alarm' }, {}, undefined],
    ['inconclusive', { ...allowed, returnsVoid: true }, {}, undefined],
    ['inconclusive', allowed, { ...REFUSED, reached: false }, undefined],
    ['inconclusive', allowed, REFUSED, REFUSED],
  ])('is %s for %j with %j', (expected, asked, trial, control) => {
    expect(verdict(asked, trial, control)).toBe(expected);
  });
});

test.each(['error', 'skipped'])("a trial's or a control's %s is the verdict", (kind) => {
  const outcome = { kind, reason: 'why' };
  expect(judge(question(), outcome)).toEqual({ verdict: kind, reason: 'why' });
  expect(judge(question(), observed(REFUSED), outcome)).toEqual({
    verdict: kind,
    reason: 'the control: why',
  });
});

test('an API is absent if the jar lacks it or hides it', () => {
  expect(judgeAbsence(undefined).verdict).toBe('enforced');
  expect(judgeAbsence({ hidden: 'it is a @SystemApi' }).verdict).toBe('enforced');
  expect(judgeAbsence({}).verdict).toBe('mismatch');
});
