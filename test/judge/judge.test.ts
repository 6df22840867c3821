import { describe, expect, test } from 'vitest';
import { judge } from '../../src/judge/judge.js';
import { judgeAbsence } from '../../src/model/expect/absent.js';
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

  test('a leak stands beside a control that broke, and tells of it', () => {
    expect(
      judge(question(throws), observed(serial), { kind: 'error', reason: 'it crashed' }),
    ).toEqual({
      verdict: 'violated',
      reason: 'the restricted app got the seeded serial. The control broke too: it crashed',
    });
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

  test('a case that names its seed lets only those others show that the app may have', () => {
    const [trial, control] = [
      { returned: [null, SEEDS.serial] },
      { returned: [SEEDS.iccid, SEEDS.serial] },
    ];
    expect(verdict({ seed: 'iccid', tolerated: ['serial'] }, trial, control)).toBe('enforced');
    expect(verdict({ seed: 'iccid' }, trial, control)).toBe('violated');
  });

  test('a seed on a later call is a violation', () => {
    expect(verdict(throws, { ...REFUSED, repeats: [serial] }, serial)).toBe('violated');
  });

  test('a control that fails says what was awaited', () => {
    const { reason } = judge(question(throws), observed(REFUSED), observed());
    expect(reason).toMatch(
      /control did not succeed.*had to get the seeded serial: it returned null/,
    );
  });
});

describe('where no other seed can be planted', () => {
  const info = (iccId, more = {}) => ({
    type: 'a.Info',
    text: `Info{${iccId}}`,
    fields: { iccId, name: 'SIM', ...more },
  });
  test.each([
    ['enforced', info('')],
    ['enforced', info(null)],
    ['enforced', info('8944000000000000007', {})],
    ['skipped', info('ODkwMTAwMDAwMA==')],
    ['skipped', info('***************0042')],
  ])('it is %s with %j where the control has the seed', (expected, item) => {
    const control = { returned: [info(SEEDS.iccid), info('8944000000000000007')] };
    expect(verdict({ seed: 'iccid' }, { returned: [item] }, control)).toBe(expected);
  });
});

describe('a location', () => {
  const call = 'android.location.LocationManager#getLastKnownLocation(java.lang.String)';
  const fix = (latitude, longitude = 2.294481) => ({
    returned: { type: 'a.Location', fields: { latitude, longitude } },
  });
  const EXACT = fix(Number(SEEDS.location));

  test.each([
    fix(48.85),
    fix(48.8584),
    fix(48.858372),
    fix(52.5, 13.4),
    { returned: 48.86 },
    { returned: 'at 48.85,2.29' },
  ])('that is withheld is violated by %j', (trial) =>
    expect(verdict({ call }, trial, EXACT)).toBe('violated'),
  );

  test('that may be approximate is violated by one that is 3.5 m off', () => {
    const asked = { call, isApproximate: true };
    expect(verdict(asked, fix(48.8584, 2.2945), EXACT)).toBe('violated');
    expect(verdict(asked, {}, EXACT)).toBe('enforced');
    expect(verdict(asked, fix(48.846847, 2.299914), EXACT)).toBe('skipped');
  });
});

describe('an error code or a time-out', () => {
  const TIMED_OUT = threw('java.util.concurrent.TimeoutException');
  const WRAPPED = {
    returned: undefined,
    thrown: {
      types: ['a.B'],
      message: null,
      stack: 'a.B\nCaused by: java.net.SocketTimeoutException',
    },
  };
  const mishaps = [
    { returned: 6 },
    { returned: -3 },
    callback('onResult', -1),
    callback('onResult', 6),
    callback('onTimeout'),
    TIMED_OUT,
    WRAPPED,
  ];

  test.each(mishaps)('%j is no success, and no refusal', (mishap) => {
    const data = { returned: 'data' };
    expect(verdict({ expect: { allowed: true }, errorCodes: [6] }, mishap)).toBe('inconclusive');
    expect(verdict({ errorCodes: [6] }, REFUSED, mishap)).toBe('inconclusive');
    expect(verdict({ errorCodes: [6] }, mishap, data)).toBe('inconclusive');
  });

  test('is no refusal on the way to the call either, unless the spec names it', () => {
    const [early, data] = [{ ...TIMED_OUT, reached: false }, { returned: 'data' }];
    expect(verdict({ expect: { withheld: true, beforeCall: true } }, early, data)).toBe(
      'inconclusive',
    );
    expect(verdict({ expect: { throws: 'TimeoutException', beforeCall: true } }, early, data)).toBe(
      'enforced',
    );
    expect(verdict({ expect: { returns: 6 }, errorCodes: [6] }, { returned: 6 }, data)).toBe(
      'enforced',
    );
  });

  test('a signal strength is neither', () => {
    expect(verdict({ expect: { allowed: true } }, callback('onRssi', -60))).toBe('enforced');
  });
});

test.each([
  ['enforced', { eventCount: 0, includeTaskRoots: true, parcel: null }],
  ['enforced', { list: [], inlineCountLimit: 2 ** 31 - 1 }],
  ['violated', { eventCount: 2, includeTaskRoots: true }],
  ['violated', { eventCount: 0, owner: 'someone' }],
  ['violated', { enabled: true }],
])('a container is %s with %j', (expected, fields) => {
  expect(verdict({}, { returned: { type: 'a.B', fields } }, { returned: 'data' })).toBe(expected);
});

describe('a leak in a trial that did not end well', () => {
  const broken = (kind, observation, isPartlyMadeUp) =>
    judge(question(), { kind, reason: 'why', seen: observed(observation), isPartlyMadeUp }).verdict;

  test.each(['error', 'skipped'])('outranks its %s', (kind) => {
    expect(broken(kind, { returned: SEEDS.serial }, true)).toBe('violated');
    expect(broken(kind, { returned: 'data' }, false)).toBe('violated');
    expect(broken(kind, REFUSED, false)).toBe(kind);
  });

  test("is not a stand-in's answer", () => {
    expect(broken('skipped', { returned: 'data' }, true)).toBe('skipped');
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
    [
      'violated',
      callback('onDisconnected', { type: 'a.Device', fields: { name: 'Buds' } }),
      callback('onSuccess'),
    ],
    ['violated', callback('onDisconnected', 'a0:b1:c2:d3:e4:f5'), callback('onSuccess')],
    [
      'enforced',
      callback('onError', { type: 'a.CameraDeviceImpl', fields: { id: '1' } }, 3),
      callback('onSuccess'),
    ],
    ['enforced', callback('onError', 3, 'not allowed'), callback('onSuccess')],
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

test.each([['\x02\0\0\0\0\0'], ['\0\0\0\0\0\0']])(
  'the placeholder bytes %j are no address',
  (bytes) => {
    const [placeholder, address] = [bytes, '\x02\0\0\0\0\x01'].map((text) =>
      observed({ returned: [text] }),
    );
    expect(judge(question(), observed(), placeholder).verdict).toBe('inconclusive');
    expect(judge(question(), placeholder, address).verdict).toBe('enforced');
  },
);
