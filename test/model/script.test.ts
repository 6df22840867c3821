import { expect, test } from 'vitest';
import { scriptOf } from '../../src/model/experiment/script.js';
import { APP } from '../support/observations.js';

const script = (app, rest) =>
  scriptOf({ app: { ...APP, ...app }, probe: { className: 'A' }, ...rest });
const outline = (...args) =>
  script(...args)
    .steps.map(({ app, verb, action }) => `${app === 'app' ? '' : `${app}:`}${action ?? verb}`)
    .join(' ');

test('a case with no actions is a script too, and an app that insists calls three times', () => {
  const start = 'install permit home start check prepare judged offer';
  expect(outline()).toBe(`${start} observe`);
  expect(outline({}, { insists: true })).toBe(`${start} judged judged offer observe`);
});

test('the others act before the app does, and after it once the call is made', () => {
  const others = { diary: { ...APP, before: [{ leave: true }], after: [{ open: true }] } };
  expect(outline({ others, before: [{ wait: 1 }], after: [{ restart: true, by: 'diary' }] })).toBe(
    'diary:install diary:permit install permit home diary:start diary:check diary:leave ' +
      'start check wait prepare judged diary:restart diary:open offer observe',
  );
});

test('a user is made before any install, and a stopped app is never started', () => {
  const others = { diary: { ...APP, user: 'second', state: 'stopped' } };
  expect(outline({ others })).toMatch(/^user diary:install diary:permit install permit home start/);
  expect(script({ others }).versions.diary[0].package).toBe('dpc.other.diary');
});

test('an earlier version and each update are versions of one app, in rising order', () => {
  const { versions } = script({
    targetSdk: 30,
    updatedFrom: { targetSdk: 28 },
    before: [{ update: { targetSdk: 33 } }],
  });
  expect(
    versions.app.map(({ targetSdk, manifest }) => [
      targetSdk,
      manifest.attributes['android:versionCode'],
    ]),
  ).toEqual([
    [28, 1],
    [30, 2],
    [33, 3],
  ]);
});

test('an unused app falls idle before its call, or after it', () => {
  expect(outline({ unused: 'before-call' })).toContain('check idle start check prepare');
  expect(outline({ unused: 'after-call' })).toMatch(/observe idle recount$/);
});
