import { expect, test } from 'vitest';
import { conditionsOf, installFlagsOf } from '../../../src/targets/harness/conditions.js';
import { APP } from '../../support/observations.js';

const CASE = { call: 'a.B#c()', expect: { withheld: true } };
const conditions = (written, app) =>
  conditionsOf({ ...CASE, ...written }, [APP, { ...APP, ...app }]);
const flags = (written, app) =>
  installFlagsOf({ ...CASE, ...written }, { ...APP, ...app }).map(({ flag }) => flag);

test('an ordinary case changes nothing on the device', () => {
  expect(conditions()).toEqual({ seeds: ['broadcast', 'package'], settings: [] });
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
