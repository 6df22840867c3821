import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { diffResults } from '../../src/gate/diff-results.js';
import { Gate } from '../../src/gate/gate.js';
import { recordBaseline } from '../../src/gate/record-baseline.js';
import { fails, labelOf } from '../../src/model/result/standing.js';
import { SweepCases } from '../../src/sweep/cases.js';
import { observersOf } from '../../src/sweep/observers.js';
import { readRights } from '../../src/sweep/rights.js';

const build = { target: 'host:33', kind: 'host', apiLevel: 33, product: 'aosp', fingerprint: 'f' };
const LEAK = { service: 'ids', method: '#1', kind: 'seed', seed: 'serial', observers: ['behind'] };
const [NEW, INHERITED] = ['new', 'inherited'].map((standing) => ({ ...LEAK, standing }));

function casesOf(found, { baseline, strict = false, untested = [], own = [], rest = {} } = {}) {
  const sweep = {
    build,
    observers: observersOf(33),
    booted: ['ids'],
    services: [
      { name: 'ids', methods: 2, called: 2, answered: 2 - untested.length, untested, own },
    ],
    findings: found.filter(({ property }) => !property),
    switches: found.filter(({ property }) => property),
    ...rest,
  };
  const entries = baseline ? parse(baseline).builds : [];
  return new SweepCases(sweep, 'dpc.sweep.yaml', new Gate(entries, { strict }), strict).all();
}

const recorded = (cases, earlier) =>
  recordBaseline(earlier, { cases }, { reason: 'Bug 1', now: new Date() }).text;
const isRed = (found, options) => casesOf(found, options).some(fails);

test('a new finding fails until the baseline accepts it, for that observer alone', () => {
  expect(isRed([NEW])).toBe(true);
  const baseline = recorded(casesOf([NEW]));
  expect(isRed([NEW], { baseline })).toBe(false);
  expect(isRed([{ ...NEW, observers: ['behind', 'in front'] }], { baseline })).toBe(true);
});

test('what is inherited, or behind a switch, fails only a strict run', () => {
  for (const finding of [INHERITED, { ...NEW, property: 'persist.ids', value: '1' }]) {
    for (const baseline of [undefined, recorded(casesOf([finding]))]) {
      expect(isRed([finding], { baseline })).toBe(false);
      expect(isRed([finding], { baseline, strict: true })).toBe(true);
    }
  }
});

test('an inherited finding is new again once the baseline has seen it fixed', () => {
  const first = recorded(casesOf([INHERITED]));
  const fixed = casesOf([], { baseline: first });
  expect(fixed.map(labelOf)).toEqual(['enforced', 'enforced, fixed']);
  expect(isRed([INHERITED], { baseline: recorded(fixed, first) })).toBe(true);
});

test('a finding whose method is now untested is not fixed', () => {
  const baseline = recorded(casesOf([NEW]));
  const cases = casesOf([], { baseline, untested: [{ method: '#1', reason: 'it hung' }] });
  expect(cases.map(labelOf)).toEqual(['enforced', 'skipped, untested']);
});

test('a finding is fixed if its service has gone, and not if that may have failed to start', () => {
  const baseline = recorded(casesOf([NEW]));
  const labelWith = (services) =>
    labelOf(
      casesOf([], {
        baseline,
        rest: { build: { ...build, services }, booted: [], services: [] },
      }).find(({ name }) => name.includes('serial')),
    );
  expect(labelWith([])).toBe('enforced, fixed');
  expect(labelWith([{ class: 'Ids', untested: 'it will not start' }])).toBe('skipped, untested');
});

test('to a diff, a finding that the earlier sweep lacked is more exposure', () => {
  const shifts = (before) => diffResults(before, casesOf([NEW])).map(({ shift }) => shift);
  expect(shifts(casesOf([]))).toContain('more-exposed');
  expect(shifts([])).not.toContain('more-exposed');
});

test('to a diff, a finding that has gone is less exposure only if its method was answered', () => {
  const shiftOf = (after) =>
    diffResults(casesOf([NEW]), after).find(({ call }) => call === '#1').shift;
  expect(shiftOf(casesOf([NEW]))).toBe('same');
  expect(shiftOf(casesOf([]))).toBe('less-exposed');
  const untested = [{ method: '#1', reason: 'it hung' }];
  expect(shiftOf(casesOf([], { untested }))).toBe('not-comparable');
  expect(shiftOf([])).toBe('not-comparable');
});

test("a method of the build's own that is no longer answered fails the gate", () => {
  const own = ['#1'];
  const untested = [{ method: '#1', reason: 'it hung' }];
  const baseline = recorded(casesOf([], { own }));
  expect(isRed([], { own, untested })).toBe(false);
  expect(isRed([], { own, untested, strict: true })).toBe(true);
  expect(isRed([], { own, untested, baseline })).toBe(true);
  expect(isRed([], { own, baseline })).toBe(false);
  expect(isRed([], { baseline })).toBe(false);
});

test('a finding that has become another is neither fixed nor less exposure', () => {
  const before = casesOf([{ ...NEW, disguised: true }]);
  const after = casesOf([NEW], { baseline: recorded(before) });
  expect(after.map(labelOf).join()).not.toContain('fixed');
  const shifts = diffResults(before, after).map(({ shift }) => shift);
  expect(shifts).toContain('more-exposed');
  expect(shifts).not.toContain('less-exposed');
});

test('a right holds only for its releases, observers and methods', async () => {
  const [front, behind, old] = observersOf(33);
  const asking = (observer, id = '#1') => ({ observer, service: 'ids', method: { id } });
  const own = [{ seed: 'serial', method: '#1', source: 'a review' }];
  const [on29, on33] = [await readRights(29), await readRights(33, own)];
  expect([front, behind].map((one) => on33(asking(one), 'clipboard'))).toEqual([true, false]);
  expect([front, old].map((one) => on33(asking(one), 'package'))).toEqual([false, true]);
  expect(on29(asking(front), 'package')).toBe(true);
  expect(['#1', '#2'].map((id) => on33(asking(front, id), 'serial'))).toEqual([true, false]);
  const [coarse] = observersOf(33, ['ACCESS_COARSE_LOCATION']);
  expect(['approximate-location', 'location'].map((seed) => on33(asking(coarse), seed))).toEqual([
    true,
    false,
  ]);
});
