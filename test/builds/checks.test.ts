import { describe, expect, test } from 'vitest';
import { checkClasses, describeLacking } from '../../src/builds/classes.js';
import { SERVICES_JAR } from '../../src/builds/layout.js';
import { readProperties } from '../../src/builds/properties.js';
import { folderWith } from '../support/files.js';

describe('properties', () => {
  const read = (files) => readProperties(folderWith(files), Object.keys(files).sort(), 'out');
  const SYSTEM =
    'ro.build.version.sdk=33\nro.product.system.name=mainline\npersist.acme.ids=false\n';

  test("are all partitions', with the product's name derived as init does", async () => {
    const { apiLevel, properties } = await read({
      'system/build.prop': SYSTEM,
      'vendor/build.prop': 'ro.vendor.build.version.sdk=30\nro.product.vendor.name=acme',
      'product/etc/build.prop':
        '# ro.product.name=old\nimport /oem/oem.prop\npersist.acme.ids = true',
    });
    expect([
      apiLevel,
      properties.get('ro.product.name'),
      properties.get('persist.acme.ids'),
    ]).toEqual([33, 'acme', 'true']);
  });

  test.each([
    ['a byte-order mark and CRLF', `\ufeff${SYSTEM.replaceAll('\n', '\r\n')}`],
    ['UTF-16', Buffer.from(`\ufeff${SYSTEM}`, 'utf16le')],
  ])('are the same with %s', async (_, content) => {
    expect(await read({ 'system/build.prop': content })).toEqual(
      await read({ 'system/build.prop': SYSTEM }),
    );
  });

  test('must name one API level', async () => {
    await expect(read({})).rejects.toMatchObject({ code: 'BUILD_LEVEL' });
    await expect(
      read({
        'system/build.prop': SYSTEM,
        'product/build.prop': 'ro.product.build.version.sdk=34',
      }),
    ).rejects.toThrow(
      'out mixes releases: system/build.prop says API 33, and product/build.prop says API 34',
    );
  });
});

describe('classes', () => {
  const services = (...names) =>
    new Map([[SERVICES_JAR, new Set(names.map((name) => `com.android.server.${name}`))]]);
  const of30 = services('am.ActivityManagerService', 'compat.PlatformCompat');

  test('must be there, and be of the level that build.prop names', () => {
    expect(() => checkClasses(of30, 30, 'out')).not.toThrow();
    expect(() => checkClasses(of30, 29, 'out')).toThrow(
      /says API 29.*has .*PlatformCompat, of API 30/,
    );
    expect(() => checkClasses(of30, 33, 'out')).toThrow(/says API 33.*lacks .*ComputerEngine/);
    expect(() => checkClasses(services(), 33, 'out')).toThrow(/its dex was stripped/);
  });

  test('that the build lacks are named by package, and nested ones are not counted', () => {
    const stock = [
      'android.os.Build',
      'android.app.Activity',
      ...['A', 'B', 'B$1', 'am.C', 'am.D', 'am.E', 'wm.F', 'wm.sub.G'].map(
        (name) => `com.android.server.${name}`,
      ),
    ];
    expect(describeLacking(services('B', 'am.C'), new Set(stock))).toEqual([
      'android.*',
      'com.android.server.A',
      '2 classes of com.android.server.am',
      'com.android.server.wm.*',
    ]);
  });
});
