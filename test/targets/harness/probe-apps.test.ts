import { expect, test } from 'vitest';
import { scriptOf } from '../../../src/model/experiment/script.js';
import { ProbeApps } from '../../../src/targets/harness/probe-apps.js';
import { APP } from '../../support/observations.js';

const READ = { className: 'dpc.probes.Read', classes: '/read' };

const versionsOf = (app) => scriptOf({ app: { ...APP, ...app }, probe: READ }).versions.app;

function provide(...runs) {
  const apps = new ProbeApps();
  const given = runs.map(([app, probe = READ]) =>
    apps.provide(versionsOf(app), versionsOf(app), [probe], '/a.jar'),
  );
  return { given, orders: apps.orders() };
}

test('apps with one manifest share an APK, whatever they hold and whichever probes they run', () => {
  const { orders } = provide(
    [{ granted: ['a.A', 'a.B'] }],
    [
      { granted: ['a.B'], requested: ['a.A'], state: 'background' },
      { className: 'dpc.probes.Write', classes: '/write' },
    ],
  );
  expect(orders.map(({ probes }) => probes)).toEqual([['/read', '/write']]);
});

test('another target, manifest, signer or probe of the same name gets another APK', () => {
  const { given } = provide(
    [{}],
    [{ targetSdk: 28 }],
    [{ manifest: { application: { 'android:allowBackup': false } } }],
    [{ signer: 'known' }],
    [{}, { ...READ, classes: '/edited' }],
  );
  expect(new Set(given.map(({ apks }) => apks[0])).size).toBe(5);
});

test('an earlier version has the same package, and only its own permissions', () => {
  const { given, orders } = provide([{ updatedFrom: { targetSdk: 28, granted: ['a.Old'] } }]);
  const [earlier, update] = orders;
  expect(given[0].apks[0]).toBe(`apps/${earlier.name}.apk`);
  expect(earlier.packageName).toBe(update.packageName);
  expect(earlier.manifest).toMatch(/versionCode="1"[^]*targetSdkVersion="28"[^]*a\.Old/);
  expect(earlier.manifest).not.toContain('READ_PHONE_STATE');
  expect(update.manifest).toContain('versionCode="2"');
});

test('a spec cannot open the command receiver to other apps', () => {
  const attributes = {
    'android:name': 'dpc.probe.app.CommandReceiver',
    'android:permission': 'a.Any',
  };
  const { orders } = provide([{ manifest: { components: [{ tag: 'receiver', attributes }] } }]);
  expect(orders[0].manifest).not.toContain('a.Any');
});

test('an app and its control have one package name, whatever their manifests', () => {
  const [own, older] = [{}, { targetSdk: 28 }].map(versionsOf);
  const apps = new ProbeApps();
  const app = apps.provide(own, older, [READ], '/a.jar');
  const control = apps.provide(older, own, [READ], '/a.jar');
  expect(control.packageName).toBe(app.packageName);
  expect(control.apks).not.toEqual(app.apks);
});
