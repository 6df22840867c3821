import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { taken } from '../../builds/samples.js';
import { folderWith } from '../../support/files.js';
import { projectWith } from '../../support/project.js';
import { labWith } from '../../support/stand-in/lab.js';

const READABLE = {
  'system/framework/services.jar': 'services'.repeat(50_000),
  'product/etc/permissions/a b.xml': 'permissions',
  'apex/com.android.wifi/javalib/service-wifi.jar': 'wifi',
};
const FILES = {
  ...READABLE,
  'system/build.prop': 'ro.build.version.sdk=33',
  'system/bin/sh': '',
  'apex/com.android.wifi@33/javalib/service-wifi.jar': 'wifi',
};

async function pulling(context, ...builds) {
  const { server, devices } = await labWith(context, ...builds);
  for (const device of devices) device.root = folderWith(FILES);
  const project = projectWith({});
  const pull = async (env = {}) =>
    JSON.parse(
      (await project.dpc(['pull', 'phone', '--json'], { DPC_ADB_SERVERS: server, ...env })).stdout,
    );
  return { devices, pull, root: project.root, folder: join(project.root, 'phone') };
}

test('copies what DPC_BUILD would take from the same files, and never over another build', async (context) => {
  const { devices, pull, folder } = await pulling(context, { apiLevel: 33 });
  devices[0].forRoot = /^$/;
  expect(await pull({ DPC_TARGET: 'adb', DPC_BUILD: 'phone' })).toMatchObject({
    fingerprint: 'stand-in/33',
    unreadable: [],
  });
  expect(await taken(folder)).toEqual(await taken(devices[0].root));
  expect((await pull()).error.code).toBe('PULL_FOLDER');
});

test("takes the build's properties, and no identifier, from getprop where build.prop is root's", async (context) => {
  const { pull, folder } = await pulling(context, { apiLevel: 33 });
  expect((await pull()).unreadable).toEqual(['system/build.prop']);
  expect(await taken(folder)).toEqual({
    ...READABLE,
    'system/build.prop':
      'ro.build.fingerprint=stand-in/33\nro.build.version.sdk=33\nro.product.locale=en-US\nro.product.name=stand_in\n',
  });
});

test('leaves nothing if it cannot read the services, or cannot tell which build is meant', async (context) => {
  const { devices, pull, root, folder } = await pulling(
    context,
    { apiLevel: 33 },
    { apiLevel: 34 },
  );
  const before = readdirSync(root);
  expect((await pull()).error.code).toBe('PULL_DEVICES');
  devices[0].forRoot = /services/;
  expect((await pull({ DPC_TARGET: `adb:${devices[0].address}` })).error.code).toBe('PULL_FAILED');
  expect([existsSync(folder), readdirSync(root)]).toEqual([false, before]);
});
