import { expect, test } from 'vitest';
import { scriptOf } from '../../../src/model/experiment/script.js';
import { conditionsOf, installFlagsOf } from '../../../src/targets/harness/conditions.js';
import { APP } from '../../support/observations.js';

const CASE = { call: 'a.B#c()', expect: { withheld: true } };
const script = (app) => scriptOf({ app: { ...APP, ...app }, probe: { className: 'A' } });
const conditions = (written, app) => conditionsOf({ ...CASE, ...written }, [script(), script(app)]);
const flags = (written, app) =>
  installFlagsOf({ ...CASE, ...written }, [{ ...APP, ...app }]).map(({ flag }) => flag);

test('an ordinary case changes nothing on the device', () => {
  expect(conditions()).toEqual({ seeds: ['broadcast', 'package'], settings: [], changes: [] });
  expect(flags()).toEqual([]);
});

test('a location permission needs location on, and only a mock location is a side effect', () => {
  const holding = conditions({}, { granted: ['android.permission.ACCESS_FINE_LOCATION'] });
  expect(holding).toMatchObject({ settings: [{ key: 'location_mode' }], sideEffect: undefined });
  const call = 'android.location.LocationManager#getLastKnownLocation(java.lang.String)';
  expect(conditions({ call })).toMatchObject({
    seeds: expect.arrayContaining(['location']),
    sideEffect: expect.stringContaining('mock'),
  });
});

test('a case can ask for a location that it does not protect', () => {
  expect(conditions({ effect: 'broadcast', needs: ['location-fix'] })).toMatchObject({
    seeds: expect.arrayContaining(['location']),
    settings: [{ key: 'location_mode' }],
  });
});

test('an unused app lowers the threshold for the whole device', () => {
  const { settings, sideEffect } = conditions({}, { unused: 'after-call' });
  expect(settings.map(({ key }) => key)).toContain('auto_revoke_unused_threshold_millis2');
  expect(sideEffect).toContain('every idle app');
});

test('an old target is let in, unless its refusal is the point', () => {
  expect(flags({}, { targetSdk: 22 })).toEqual(['--bypass-low-target-sdk-block']);
  expect(flags({ expect: { installFails: true } }, { targetSdk: 22 })).toEqual([]);
  expect(flags({}, { allowListed: false })).toEqual(['--restrict-permissions']);
});

test('a setting that an action gives is put back, and needs a disposable device, as a user does', () => {
  expect(conditions({}, { before: [{ setting: { global: { a: 1 } } }] })).toMatchObject({
    changes: [{ namespace: 'global', key: 'a', value: '1' }],
    sideEffect: 'it changes a setting for every app',
  });
  expect(conditions({}, { user: 'work' }).sideEffect).toBe('it adds a user');
});
