import { describe, expect, test } from 'vitest';
import { parseStringPromise } from 'xml2js';
import type { App } from '../../src/model/spec/app.js';
import { writeManifest } from '../../src/targets/manifest.js';

const PLAIN: App = {
  targetSdk: 33,
  granted: [],
  requested: [],
  declared: [],
  state: 'foreground',
  args: {},
  manifest: {},
};

async function manifestOf(app: Partial<App>) {
  return (await parseStringPromise(writeManifest({ ...PLAIN, ...app }, 'a.b'))).manifest;
}

describe('writeManifest', () => {
  test('declares each permission once, with its attributes', async () => {
    const manifest = await manifestOf({
      granted: ['android.permission.BLUETOOTH_SCAN'],
      requested: ['android.permission.CAMERA'],
      declared: ['x.OWN', 'x.OWN'],
      manifest: {
        permissions: { BLUETOOTH_SCAN: { 'android:usesPermissionFlags': 'neverForLocation' } },
      },
    });
    expect(manifest['uses-permission']).toEqual([
      {
        $: {
          'android:name': 'android.permission.BLUETOOTH_SCAN',
          'android:usesPermissionFlags': 'neverForLocation',
        },
      },
      { $: { 'android:name': 'android.permission.CAMERA' } },
      { $: { 'android:name': 'x.OWN' } },
    ]);
  });

  test('never asks for a newer SDK than it targets', async () => {
    expect((await manifestOf({ targetSdk: 22 }))['uses-sdk']).toEqual([
      { $: { 'android:minSdkVersion': '22', 'android:targetSdkVersion': '22' } },
    ]);
  });

  test('adds to a component that it declares itself, and keeps the others', async () => {
    const own = {
      'android:name': 'dpc.probe.ProbeService',
      'android:foregroundServiceType': 'location',
    };
    const components = [
      { tag: 'service', attributes: own },
      { tag: 'service', attributes: { 'android:name': 'x.Other' } },
    ];
    expect((await manifestOf({ manifest: { components } })).application[0].service).toEqual([
      { $: { ...own, 'android:exported': 'false' } },
      { $: { 'android:name': 'x.Other' } },
    ]);
    expect((await manifestOf({})).application[0].service[0].$).not.toHaveProperty(
      'android:foregroundServiceType',
    );
  });

  test("keeps the spec's text as text, and the package as given", async () => {
    const label = '"/><uses-permission android:name="x"/> & é';
    const manifest = await manifestOf({
      manifest: { attributes: { package: 'other' }, application: { 'android:label': label } },
    });
    expect(manifest.$.package).toBe('a.b');
    expect(manifest.application[0].$['android:label']).toBe(label);
    expect(manifest['uses-permission']).toBeUndefined();
  });

  test('nests elements', async () => {
    const children = [{ tag: 'package', attributes: { 'android:name': 'x.y' } }];
    const manifest = await manifestOf({ manifest: { elements: [{ tag: 'queries', children }] } });
    expect(manifest.queries).toEqual([{ package: [{ $: { 'android:name': 'x.y' } }] }]);
  });

  test('refuses a character that XML cannot hold', () => {
    const app = { ...PLAIN, manifest: { application: { 'android:label': '\0' } } };
    expect(() => writeManifest(app, 'a.b')).toThrow(
      expect.objectContaining({ code: 'MANIFEST_INVALID' }),
    );
  });
});
