import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { grantsOf, readPolicy } from '../../src/builds/apps.js';
import { baselineSchema } from '../../src/gate/baseline-file.js';
import { Gate } from '../../src/gate/gate.js';
import { recordBaseline } from '../../src/gate/record-baseline.js';
import { conclude } from '../../src/report/conclude.js';
import { headlineOf } from '../../src/report/tally.js';
import { readersOf } from '../../src/targets/host/preinstalled.js';
import { readAndroidsRights } from '../../src/targets/host/rights.js';
import { folderWith } from '../support/files.js';
import { caseResult } from '../support/observations.js';

const [IDS, FINE, CONTACTS, INTERNET] = [
  'READ_PRIVILEGED_PHONE_STATE',
  'ACCESS_FINE_LOCATION',
  'READ_CONTACTS',
  'INTERNET',
].map((name) => `android.permission.${name}`);
const PLATFORM = {
  signers: ['platform'],
  defines: { [IDS]: 0x12, [FINE]: 1, [CONTACTS]: 1, [INTERNET]: 0 },
};
const entry = (list, tag, name) =>
  `<permissions><${list} package="a.b"><${tag} name="${name}"/></${list}></permissions>`;
const ALLOWED = { 'system/etc/permissions/p.xml': entry('privapp-permissions', 'permission', IDS) };
const DENIED = {
  'system/etc/permissions/p.xml': entry('privapp-permissions', 'deny-permission', IDS),
};
const DEFAULT = { 'product/etc/default-permissions/d.xml': entry('exception', 'permission', FINE) };
const SPLIT = {
  'system/etc/permissions/platform.xml': `<permissions><split-permission name="${INTERNET}">
    <new-permission name="${CONTACTS}"/></split-permission></permissions>`,
};
const LAX = { 'vendor/build.prop': '' };
const IDENTIFIERS = ['serial', 'iccid', 'imsi', 'phone-number'];
const APK = {
  path: 'system/priv-app/B/B.apk',
  package: 'a.b',
  targetSdk: 33,
  uses: [IDS],
  signers: ['own'],
};

async function seedsOf(changes, files, others = []) {
  const policy = await readPolicy(folderWith(files), Object.keys(files), new Map(), PLATFORM);
  const apps = grantsOf([{ ...APK, ...changes }, ...others], policy);
  return Object.entries(readersOf(apps, await readAndroidsRights(33))).flatMap(([seed, readers]) =>
    readers
      .filter((one) => one.package === 'a.b')
      .map(({ ifGranted }) => seed + (ifGranted ? '?' : '')),
  );
}

describe('a preinstalled app', () => {
  const PLACE = ['location', 'cell'];
  test.each([
    ['on an allow-list', {}, ALLOWED, IDENTIFIERS],
    ['on none', {}, {}, []],
    ['on none, where that is not enforced', {}, LAX, IDENTIFIERS],
    ['on a deny-list there', {}, { ...LAX, ...DENIED }, []],
    ['listed, and not asking', { uses: [] }, ALLOWED, []],
    ['listed, and not privileged', { path: 'system/app/B/B.apk' }, ALLOWED, []],
    ["listed, and the vendor's", { path: 'vendor/priv-app/B/B.apk' }, ALLOWED, []],
    [
      "with the platform's key",
      { path: 'vendor/app/B.apk', signers: ['platform'] },
      {},
      IDENTIFIERS,
    ],
    ['asking for a runtime permission', { uses: [FINE] }, {}, PLACE.map((seed) => `${seed}?`)],
    ['granted it by default', { uses: [FINE] }, DEFAULT, PLACE],
    ['asking through a split', { uses: [INTERNET] }, SPLIT, ['contact?']],
    ['with an old target', { uses: [], targetSdk: 29 }, {}, ['package', 'keyboard']],
    [
      "of the system's user",
      { uses: [], sharedUser: 'android.uid.system' },
      {},
      [...IDENTIFIERS, ...PLACE, 'contact'],
    ],
  ])('%s reads what that gives it', async (_, changes, files, seeds) => {
    expect((await seedsOf(changes, files)).sort()).toEqual(seeds.toSorted());
  });

  test('has what another app of its shared user has', async () => {
    const other = { ...APK, package: 'c.d', signers: ['platform'], sharedUser: 'u' };
    expect(await seedsOf({ uses: [], sharedUser: 'u' }, {}, [other])).toEqual(IDENTIFIERS);
  });
});

describe('the gate', () => {
  const NOW = new Date('2027-01-15T12:00:00Z');
  const BUILD = { target: 'host:33', kind: 'host', apiLevel: 33, product: 'p', fingerprint: 'p/1' };
  const gateOf = (text, options = {}) =>
    new Gate(text ? baselineSchema.parse(parse(text)).builds : [], { now: NOW, ...options });
  /** A name with a question mark only asks for the permission. */
  function run(
    baseline,
    names: string[],
    { apps = 9, services = undefined, more = {}, ...options } = {},
  ) {
    const serial = names.map((name) => ({
      package: name[0],
      path: 'p.apk',
      by: 'X',
      ifGranted: name.endsWith('?'),
    }));
    const output = { fromStock: [], changedClasses: 0, apps, readers: { serial }, ...more };
    const ran = [
      caseResult({
        verdict: 'enforced',
        target: BUILD.target,
        build: { ...BUILD, output, services },
      }),
    ];
    return conclude({ startedAt: NOW, cases: [...ran, ...gateOf(baseline, options).ofBuild(ran)] });
  }
  const record = (text, names, decision = {}, options = {}) =>
    recordBaseline(text, run(text, names, options), { now: NOW, ...decision }).text;
  const newcomers = (text, names, options = {}) =>
    run(text, names, options)
      .cases.filter(({ standing }) => standing)
      .map(({ name }) => name);
  const FIRST = record(undefined, ['a', 'b?']);

  test('fails on a loosened permission until a baseline accepts just that level', () => {
    const giving = (level) => ({ more: { loosenedPermissions: { [IDS]: level } } });
    expect(run(undefined, [], giving('pre23')).ok).toBe(false);
    const accepted = record(undefined, [], { reason: 'For the old dialler' }, giving('pre23'));
    expect(run(accepted, [], giving('pre23')).ok).toBe(true);
    expect(run(accepted, [], giving('normal')).ok).toBe(false);
    expect(run(accepted, []).ok).toBe(true);
  });

  test('names an app that was not read, which fails a strict run', () => {
    const more = { unreadApps: ['system/app/L/L.apk'] };
    expect(run(undefined, [], { more }).ok).toBe(true);
    expect(newcomers(undefined, [], { more, strict: true })).toEqual([
      'system/app/L/L.apk is read',
    ]);
  });

  test('only lists the readers, and once, until a baseline has them', () => {
    const results = run(undefined, ['a', 'b?']);
    expect(results.ok).toBe(true);
    expect(results.notes).toContain('Preinstalled apps that can read serial: a, b (if granted).');
    expect(JSON.stringify(results).match(/"readers"/g)).toHaveLength(1);
  });

  test.each([
    [['a', 'b?'], []],
    [['a?'], []],
    [['a', 'c'], ['c can read serial']],
    [['a', 'c?'], ['c can read serial, if granted']],
    [['a', 'b'], ['b can read serial']],
  ])('finds in %j the newcomers %j', (names, expected) => {
    expect(newcomers(FIRST, names)).toEqual(expected);
    expect(run(FIRST, names).ok).toBe(expected.length === 0);
  });

  test('finds the first reader of a build that had none, and one that has come back', () => {
    expect(newcomers(record(undefined, [], {}, { apps: 0 }), ['a'])).toEqual(['a can read serial']);
    expect(newcomers(record(FIRST, ['b?']), ['a'])).toEqual(['a can read serial']);
  });

  test('accepts a newcomer only with a reason, if it is picked, and until its last day', () => {
    expect(() => record(FIRST, ['c'])).toThrow(/--reason/);
    const text = record(FIRST, ['c', 'd'], { reason: 'r', only: 'c can', expires: '2027-01-20' });
    expect(newcomers(text, ['c', 'd'])).toEqual(['d can read serial']);
    expect(newcomers(text, ['c'], { now: new Date('2027-01-21') })).toEqual(['c can read serial']);
  });

  test('fails a build that has come without its apps, until they are dropped', () => {
    const bare = { apps: 0 };
    expect(run(record(FIRST, [], {}, bare), [], bare).ok).toBe(false);
    expect(run(record(FIRST, [], { drop: true, reason: 'r' }, bare), [], bare).ok).toBe(true);
  });

  test('passes with an untested service and says so, unless the run is strict', () => {
    const services = [{ class: 'a.A' }, { class: 'a.B', untested: 'it will not start' }];
    expect(headlineOf(run(FIRST, [], { services }))).toMatch(/^Passed.*untested: 1 of 2$/);
    expect(newcomers(FIRST, [], { services, strict: true })).toEqual(['a.B starts']);
  });
});
