import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { baselineSchema, readBaseline, STOCK_BASELINE } from '../../src/gate/baseline-file.js';
import { Gate } from '../../src/gate/gate.js';
import { openGate } from '../../src/gate/project-gate.js';
import { recordBaseline } from '../../src/gate/record-baseline.js';
import { fails } from '../../src/model/result/standing.js';
import { folderWith } from '../support/files.js';
import { APP, caseResult, observed, SEEDS, threw } from '../support/observations.js';

const BUILD = { target: 'host:29', kind: 'host', apiLevel: 29, product: 'p', fingerprint: 'p/1' };
const NOW = new Date('2027-01-15T12:00:00Z');

const result = (name, verdict, observation = {}, more = {}) =>
  caseResult({
    name,
    verdict,
    build: BUILD,
    trial: { app: APP, outcome: observed(observation) },
    ...more,
  });
const leak = (more = {}) => result('leak', 'violated', { returned: SEEDS.serial }, more);
const prompted = (...gained) => ({ prompt: { ids: [], gained } });
const heard = (list) => ({ callbacks: [{ name: 'onResult', args: [list] }] });
const record = (text, cases, decision = {}) =>
  recordBaseline(text, { cases }, { reason: 'bug 1', now: NOW, ...decision });
const gateOf = (text, options = {}) =>
  new Gate(baselineSchema.parse(parse(text)).builds, { now: NOW, ...options });

const { text: BASELINE } = record(
  undefined,
  [leak(), result('fine', 'enforced'), result('radio', 'skipped')],
  {
    expires: '2027-01-15',
  },
);

test('a baseline records the permission controller, and a run with another says so', async () => {
  const on = (version) => [leak({ build: { ...BUILD, permissionController: `a.b ${version}` } })];
  const notesOf = async (text, version) => {
    const root = folderWith({ 'dpc-baseline.yaml': text });
    return (await openGate({ root, strict: false })).review(on(version)).notes;
  };
  const { text } = record(undefined, on(1));
  expect(await notesOf(text, 1)).toEqual([]);
  expect(await notesOf(text, 2)).toEqual([expect.stringMatching(/controller a.b 1, .* has a.b 2/)]);
  expect(await notesOf(record(text, on(2)).text, 2)).toEqual([]);
});

describe('against a baseline', () => {
  test.each([
    ['the accepted finding', leak(), 'known', false],
    ['it on the next build', leak({ build: { ...BUILD, fingerprint: 'p/2' } }), 'known', false],
    ['it on another product', leak({ build: { ...BUILD, product: 'q' } }), 'new', true],
    ['it on another level', leak({ build: { ...BUILD, apiLevel: 30 } }), 'new', true],
    ['it on a device', leak({ build: { ...BUILD, kind: 'device' } }), 'new', true],
    ['it from another call', leak({ call: 'a.B#c()' }), 'new', true],
    ['a wider leak', result('leak', 'violated', { returned: Object.values(SEEDS) }), 'new', true],
    ['a mismatch in its place', result('leak', 'mismatch', threw('a.B')), 'new', true],
    ['an error in its place', result('leak', 'error'), undefined, true],
    ['a finding elsewhere', result('fine', 'violated', { returned: SEEDS.serial }), 'new', true],
    ['its absence', result('leak', 'enforced'), 'fixed', false],
    ['a skip of its case', result('leak', 'skipped'), 'untested', true],
    ['a skip of a judged case', result('fine', 'skipped'), 'untested', true],
    ['the skip that it had', result('radio', 'skipped'), undefined, false],
  ])('%s', (_, given, standing, isFailure) => {
    const assessed = gateOf(BASELINE).assess(given);
    expect([assessed.verdict, assessed.standing, fails(assessed)]).toEqual([
      given.verdict,
      standing,
      isFailure,
    ]);
  });

  test.each([
    ['list', { returned: ['a', 'b'] }, { returned: ['a', 'b', 'c'] }, { returned: ['a'] }],
    ['set of permissions', prompted('A', 'B'), prompted('A', 'B', 'C'), prompted('A')],
    ['rate', { rate: 400 }, { rate: 800 }, { rate: 410 }],
    ['answer in a callback', heard(['a']), heard(['a', 'b']), heard(['z'])],
  ])('an accepted %s covers no greater one', (_, accepted, worse, noWorse) => {
    const gate = gateOf(record(undefined, [result('leak', 'violated', accepted)]).text);
    const standingOf = (observation) =>
      gate.assess(result('leak', 'violated', observation)).standing;
    expect([accepted, noWorse, worse].map(standingOf)).toEqual(['known', 'known', 'new']);
  });

  test('an acceptance without its gains still holds, and gets them when it is recorded again', () => {
    const bare = BASELINE.replace(/ +gains:\n( {10}.*\n)+/, '');
    expect(bare).not.toContain('gains');
    expect(gateOf(bare).assess(leak()).standing).toBe('known');
    expect(parse(record(bare, [leak()], { reason: undefined }).text)).toEqual(parse(BASELINE));
  });

  describe('of a run with each spec on its own release', () => {
    const on = (apiLevel, name, more = {}) =>
      result(
        name,
        'enforced',
        {},
        {
          build: { ...BUILD, apiLevel, target: `host:${apiLevel}` },
          target: `host:${apiLevel}`,
          ...more,
        },
      );
    const gateAfter = (perRelease) =>
      gateOf(
        recordBaseline(undefined, { cases: [on(29, 'a'), on(33, 'b')], perRelease }, { now: NOW })
          .text,
      );
    const lost = (gate, cases, perRelease = true) =>
      gate
        .missing(cases, { casesOf: () => new Set(cases.map(({ name }) => name)), perRelease })
        .map(({ name, target, standing }) => `${name} ${target} ${standing}`);

    test('a release that has lost all its specs fails', () => {
      expect(lost(gateAfter(true), [on(29, 'a')])).toEqual(['b host:33 untested']);
      expect(lost(gateAfter(true), [on(29, 'a')], false)).toEqual([]);
    });

    test('a case that has moved to another release fails', () => {
      expect(lost(gateAfter(true), [on(29, 'a'), on(29, 'b')])).toEqual(['b host:33 untested']);
      expect(lost(gateAfter(undefined), [on(29, 'a'), on(29, 'b')])).toEqual([]);
      const later = on(36, 'b', { verdict: 'skipped', skip: 'other-release' });
      expect(lost(gateAfter(undefined), [on(29, 'a'), later])).toEqual(['b host:33 untested']);
    });
  });

  test('an entry that was recorded with an overlay fails a run without one, and is not changed by it', async () => {
    const overlaid = leak({
      build: { ...BUILD, overlays: [{ path: 'a.jar', digest: 'sha256:1' }] },
    });
    const { text } = record(undefined, [overlaid]);
    const { review } = await openGate({
      root: folderWith({ 'dpc-baseline.yaml': text }),
      strict: false,
    });
    expect(review([overlaid]).faults).toEqual([]);
    expect(review([leak({ build: { ...BUILD, apiLevel: 30 } })]).faults).toEqual([]);
    expect(review([leak()]).faults).toEqual([expect.stringContaining('DPC_BASELINE=none')]);
    expect(() => record(text, [result('leak', 'enforced')])).toThrow(/with an overlay/);
  });

  test('an acceptance ends after its last day', () => {
    const assessed = gateOf(BASELINE, { now: new Date('2027-01-16T00:00:00Z') }).assess(leak());
    expect(assessed).toMatchObject({
      standing: 'new',
      standingReason: expect.stringMatching(/ended/),
    });
  });

  test('a strict run fails on any skip', () => {
    expect(fails(new Gate([], { strict: true }).assess(result('radio', 'skipped')))).toBe(true);
  });

  test('a judged case that left a selected spec fails', () => {
    const gate = gateOf(BASELINE);
    expect(gate.missing([leak()], { casesOf: () => new Set(['leak']) })).toMatchObject([
      { name: 'fine', standing: 'untested' },
    ]);
    expect(gate.missing([leak()], { casesOf: () => undefined })).toEqual([]);
  });

  test("the stock jars' findings are not known under an overlay or in a user's jar", () => {
    const gate = gateOf(BASELINE.replace('kind: host', 'kind: host\n    stockOnly: true'));
    const jar = { path: 'a.jar', digest: 'sha256:1' };
    const builds = [BUILD, { ...BUILD, overlays: [jar] }, { ...BUILD, framework: jar }];
    expect(builds.map((build) => gate.assess(leak({ build })).standing)).toEqual([
      'known',
      'new',
      'new',
    ]);
  });
});

describe.each([
  ['host', 'stockOnly'],
  ['device', 'anyDevice'],
])('a stock finding on the %s', (kind, mark) => {
  const build = { ...BUILD, kind };
  const found = leak({ build });
  const fine = result('leak', 'enforced', {}, { build });
  const stock = record(undefined, [found], {
    reason: "Read from AOSP's source, and not yet seen on a device. It asks nobody",
  })
    .text.replace(`kind: ${kind}`, `kind: ${kind}\n    ${mark}: true`)
    .replace(/ +judged:[^]*end:/, 'end:');
  const assess = async (own?) => {
    const files = { [STOCK_BASELINE]: stock, ...(own && { 'dpc-baseline.yaml': own }) };
    return (await openGate({ root: folderWith(files), strict: false })).gate.assess(found);
  };
  const recorded = (...given) => record(undefined, ...given).text;

  test("is known only until the project's baseline has judged its case on that build", async () => {
    const owns = [
      undefined,
      recorded([{ ...fine, name: 'other' }]),
      recorded([{ ...fine, build: { ...build, product: 'q' } }]),
      recorded([fine]),
      recorded([result('leak', 'mismatch', threw('a.B'), { build })]),
      recorded([found], { expires: '2020-01-01' }),
    ];
    const assessed = await Promise.all(owns.map(assess));
    expect(assessed.map(({ standing }) => standing).join()).toBe('known,known,known,new,new,new');
  });

  test.each([
    [{ reason: undefined }, 'As on stock Android: It asks nobody'],
    [{ only: 'other' }, 'As on stock Android: It asks nobody'],
    [{}, 'bug 1 (As on stock Android: It asks nobody)'],
  ])('is recorded with %j, and stays known', async (decision, reason) => {
    const { text, changes } = record(undefined, [await assess()], decision);
    expect(changes).toMatchObject([{ change: 'accepted', isStock: true }]);
    expect((await assess(text)).acceptance).toEqual({ reason });
  });

  test('needs a reason to enter a baseline that has seen it fixed', async () => {
    const known = await assess();
    expect(() => record(recorded([fine]), [known], { reason: undefined })).toThrow(/--reason/);
  });
});

describe('recording', () => {
  test('limits a finding that gained nothing to that', () => {
    const { text } = record(undefined, [result('leak', 'mismatch', threw('a.B'))]);
    expect(parse(text).builds[0].accepted[0].gains).toEqual({});
  });

  test('needs a reason for a new finding', () => {
    expect(() => record(undefined, [leak()], { reason: undefined })).toThrow(/--reason/);
  });

  test("keeps a person's comments and reasons, and all that the run did not judge", () => {
    const edited = BASELINE.replace('reason: bug 1', 'reason: bug 2 # agreed in review');
    expect(record(edited, [leak(), result('fine', 'error')])).toEqual({
      text: edited,
      changes: [],
    });
  });

  test('removes what is fixed, and keeps expecting what was only skipped', () => {
    const { text, changes } = record(BASELINE, [
      result('leak', 'enforced'),
      result('fine', 'skipped'),
    ]);
    expect(changes.map(({ change }) => change)).toEqual(['fixed', 'still expected']);
    expect(parse(text).builds).toMatchObject([
      { accepted: [], judged: { 'specs/a.dpc.yaml': ['leak', 'fine'] } },
    ]);
  });

  test.each([
    {},
    { only: 'other' },
    { drop: true, only: 'other' },
    { only: 'leak', reason: undefined },
  ])('gives up no coverage and no acceptance with %j', (decision) => {
    expect(record(BASELINE, [result('leak', 'skipped')], decision).text).toBe(BASELINE);
  });

  test.each([{ drop: true }, { only: 'leak' }])(
    'gives them up with %j, and keeps the reason',
    (decision) => {
      const skip = result('leak', 'skipped');
      const { text } = record(BASELINE, [skip], { ...decision, reason: 'no radio' });
      expect(fails(gateOf(text).assess(skip))).toBe(false);
      expect(parse(text).builds[0].dropped).toEqual([
        { spec: skip.spec, case: 'leak', reason: 'no radio' },
      ]);
      expect(parse(record(text, [result('leak', 'enforced')]).text).builds[0].dropped).toEqual([]);
      expect(() => record(BASELINE, [skip], { drop: true, reason: undefined })).toThrow(/--reason/);
    },
  );

  test('keeps the comments of an acceptance that it renews', () => {
    const edited = BASELINE.replace(
      'reason: bug 1',
      '# ask the owner\n        reason: bug 1 # twice',
    );
    const { text } = record(edited, [leak()], {
      now: new Date('2028-01-01'),
      expires: '2028-06-01',
    });
    expect(text).toBe(edited.replace('2027-01-15', '2028-06-01'));
  });

  describe('with aliases', () => {
    const OLD = { spec: 'old.dpc.yaml', case: 'x', finding: 'y', reason: 'keep me' };
    const shared = (second) => `dpc-baseline: 1
builds:
  - &first
    product: q
    apiLevel: 29
    kind: host
    accepted: &list
      - ${JSON.stringify(OLD)} # shared
${second}
end: true
`;
    const ALIASED = shared('  - { product: p, apiLevel: 29, kind: host, accepted: *list }');
    const MERGED = shared('  - <<: *first\n    product: p');
    const acceptedIn = (text) =>
      parse(text, { merge: true }).builds.map(({ accepted }) => accepted.map((one) => one.case));

    test.each([ALIASED, MERGED])('a change to one entry reaches no other', (text) => {
      expect(acceptedIn(record(text, [leak()]).text)).toEqual([['x'], ['x', 'leak']]);
      const first = leak({ build: { ...BUILD, product: 'q' } });
      expect(acceptedIn(record(text, [first]).text)).toEqual([['x', 'leak'], ['x']]);
      const fixed = result('x', 'enforced', {}, { spec: OLD.spec, build: first.build });
      expect(acceptedIn(record(text, [fixed]).text)).toEqual([[], ['x']]);
    });

    test('an alias that needs no change stays one', () => {
      expect(record(ALIASED, [result('fine', 'enforced')]).text).toMatch(
        /# shared[^]*accepted: \*list/,
      );
    });
  });

  test('can accept some findings and leave others new', () => {
    const other = { ...leak(), name: 'other' };
    const gate = gateOf(record(undefined, [leak(), other], { only: 'other' }).text);
    expect([leak(), other].map((one) => gate.assess(one).standing)).toEqual(['new', 'known']);
  });

  test('keeps names and reasons as text', () => {
    const odd = { ...leak(), name: 'null', spec: '- a: #b\n' };
    const { text } = record(undefined, [odd], { reason: 'true' });
    expect(gateOf(text).assess(odd)).toMatchObject({
      standing: 'known',
      acceptance: { reason: 'true' },
    });
  });
});

describe('a bad baseline', () => {
  const read = (text) => readBaseline(join(folderWith({ 'b.yaml': text }), 'b.yaml'));

  test('is noticed wherever it is cut', async () => {
    for (let length = 0; length < BASELINE.trimEnd().length; length += 7) {
      await expect(read(BASELINE.slice(0, length))).rejects.toThrow(/cut short/);
    }
  });

  test('of a newer format says to upgrade', async () => {
    await expect(read('dpc-baseline: 2\n')).rejects.toThrow(/Upgrade/);
  });

  test('accepts nothing, and fails the run', async () => {
    const root = folderWith({ 'dpc-baseline.yaml': BASELINE.replace('reason:', 'raeson:') });
    const { gate, review } = await openGate({ root, strict: false });
    expect(gate.assess(leak()).standing).toBe('new');
    expect(review([]).faults).toEqual([
      expect.stringMatching(/dpc-baseline.yaml:\d+.*mean reason/),
    ]);
  });

  test('for another target fails a run that names it, and is a note otherwise', async () => {
    const root = folderWith({ 'dpc-baseline.yaml': BASELINE });
    const cases = [leak({ build: { ...BUILD, product: 'q' } })];
    const message = [expect.stringMatching(/another target: it has p at API 29.*this is q/)];
    const named = await openGate({
      root,
      baseline: join(root, 'dpc-baseline.yaml'),
      strict: false,
    });
    expect(named.review(cases)).toEqual({ faults: message, notes: [] });
    expect((await openGate({ root, strict: false })).review(cases)).toEqual({
      faults: [],
      notes: message,
    });
  });
});
