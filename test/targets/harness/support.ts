import fc from 'fast-check';
import { APP, observed, question, SEEDS, threw } from '../../support/observations.js';

export const WITHOUT_GRADLE =
  !process.env.DPC_TEST_GRADLE && 'needs Gradle and an Android SDK, which .ci/android.sh provides';

export const bundleCase = ({ app, control, probe, ...written } = {}) => ({
  written: {
    name: 'a case',
    call: 'android.example.Manager#read()',
    expect: { withheld: true },
    ...written,
  },
  app: { ...APP, ...app },
  control: control && { ...APP, ...app, ...control },
  probe: { className: 'dpc.probes.Read', source: '', classes: '/probes/read', ...probe },
  question: question({ ...(written.expect && { expect: written.expect }) }),
});

const value = fc.constantFrom(
  ...[null, false, true, '', 'unknown', '02:00:00:00:00:00', '00:00', 'data', 0, -1, 7, 0.5],
  ...[2 ** 31 - 1, [], [null], ['data'], [2, 0, 0, 0, 0, 0], { type: 'a.B', fields: {} }],
  ...[SEEDS.serial, SEEDS.serial.toLowerCase(), SEEDS.iccid.slice(0, -1), Number(SEEDS.location)],
  ...[['\x02\0\0\0\0\0'], ['\0\0\0\0\0\0'], ['\x02\0\0\0\0\x01']],
  ...[-3, 6, 'a0:b1:c2:d3:e4:f5', 'near 48.85,2.29', { type: 'a.DeviceImpl', fields: { id: '1' } }],
  ...[48.85, 48.8584].map((latitude) => ({
    type: 'a.Fix',
    fields: { latitude, longitude: 2.2945 },
  })),
  ...[0, 2].map((count) => ({ type: 'a.Events', fields: { count, isSorted: true } })),
  ...['other', SEEDS.serial].map((id) => [{ type: 'a.B', text: `B{${id}}`, fields: { id } }]),
  ...['SERIAL00000001', { type: 'a.B', fields: { inner: [`x${SEEDS.serial}`] } }],
);
const rarely = (item) =>
  fc.oneof({ arbitrary: fc.constant([]), weight: 4 }, fc.array(item, { maxLength: 2 }));
const refusal = fc.constantFrom(
  threw('java.lang.SecurityException'),
  threw('a.B$Refused', 'a.C'),
  threw('java.util.concurrent.TimeoutException'),
);
const ending = fc.oneof(
  { arbitrary: value.map((returned) => ({ returned })), weight: 6 },
  { arbitrary: refusal, weight: 2 },
  refusal.map((thrown) => ({ ...thrown, reached: false })),
  fc.constant({ reached: false, returned: undefined, installFailure: 'Failure' }),
);
const screenWith = (text) => ({ viewText: text, pictureText: text });
const sights = fc.record({
  callbacks: rarely(
    fc.record({
      name: fc.constantFrom('onResult', 'onFailure', 'onTimeout'),
      args: fc.array(value, { maxLength: 2 }),
    }),
  ),
  repeats: rarely(value.map((returned) => ({ returned }))),
  effects: rarely(
    fc.record({ kind: fc.constantFrom('alarm', 'activity', 'toast'), detail: fc.constant('') }),
  ),
  prompt: fc.record({
    ids: fc.constantFrom([], ['allow'], ['allow', 'deny']),
    gained: rarely(fc.constant('A')),
  }),
  rate: fc.constantFrom(0, 100, 220, 221, 400),
  screen: fc.constantFrom('', 'Other words', 'A ＳＥＣＲＥＴ\nword').map(screenWith),
});
const run = fc.tuple(ending, sights).map(([end, seen]) => observed({ ...seen, ...end }));
const notRun = fc.record({ kind: fc.constantFrom('error', 'skipped'), reason: fc.constant('why') });

const spoiled = fc.tuple(notRun, run).map(([end, seen]) => ({ ...end, seen }));

export const EXPECTATIONS = [
  ...[{ withheld: true }, { allowed: true }, { installFails: true }, { replaced: true }],
  ...[{ throws: 'SecurityException' }, { throws: 'B.Refused', beforeCall: true }],
  ...[null, -1, false, 0.5, 'empty', 'unknown'].map((returns) => ({ returns })),
  { anyOf: [{ returns: -1 }, { throws: 'C' }] },
  ...[{ prompts: true }, { prompts: false }, { prompts: ['deny'] }, { rateAtMost: 200 }],
  ...[{ hides: 'secret word' }, { shows: 'secret word' }],
];

const anyExperiment = fc.tuple(
  fc
    .tuple(
      fc.constantFrom(...EXPECTATIONS),
      fc.constantFrom(
        'android.os.Build#getSerial()',
        'android.location.LocationManager#getLastKnownLocation(java.lang.String)',
        'a.B#c()',
        'a.B#c()',
      ),
      fc.constantFrom(
        {},
        {},
        {},
        { seed: 'serial' },
        { seed: 'serial', tolerated: ['iccid', 'location'] },
        { seed: 'serial', secretName: 'other' },
        { isApproximate: true },
        { errorCodes: [6], returnsVoid: true },
        { effect: 'alarm' },
        { effect: 'toast' },
      ),
      fc.constantFrom(false, false, true),
    )
    .map(([expect, call, protects, byCallback]) => ({
      ...{ expect, call, byCallback, returnsVoid: false },
      ...(expect.replaced ? { seed: 'serial' } : protects),
    })),
  fc.oneof({ arbitrary: run, weight: 12 }, spoiled),
  fc.oneof({ arbitrary: run, weight: 8 }, notRun, fc.constant(undefined)),
);

/** Chance alone would seldom give the documented refusal together with a control that succeeds. */
const nearPass = anyExperiment.map(([question, trial]) => {
  const { throws, returns, installFails } = question.expect.anyOf?.[0] ?? question.expect;
  const refused = installFails
    ? { reached: false, returned: undefined, installFailure: 'Failure' }
    : throws
      ? threw('a.B$Refused', 'java.lang.SecurityException')
      : { thrown: undefined, returned: returns === 'empty' ? [] : (returns ?? null) };
  const effects = question.effect ? [{ kind: question.effect, detail: '' }] : [];
  const control = observed({
    returned: SEEDS.serial,
    effects,
    rate: 400,
    screen: screenWith('secret word'),
    prompt: { ids: ['allow'], gained: [] },
  });
  return [question, observed({ ...(trial.seen ?? trial).observation, ...refused }), control];
});

/** Arguments of `judge`, for every kind of expectation. */
export const experiment = fc.oneof(anyExperiment, anyExperiment, nearPass);
