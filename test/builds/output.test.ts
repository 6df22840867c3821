import { randomBytes } from 'node:crypto';
import { symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { readClassPath } from '../../src/builds/class-path.js';
import { copyOutput, stampOutput } from '../../src/builds/output.js';
import { folderWith } from '../support/files.js';
import { fileWith, imageOf, messageOf, taken, under, zipOf } from './samples.js';

const SYSTEM = {
  'build.prop': 'ro.build.version.sdk=33',
  'framework/services.jar': 'services',
  'framework/framework-res.apk': 'resources',
  'etc/permissions/a "b".xml': 'permissions',
};
const UNUSED = { 'bin/sh': '', 'framework/oat/arm64/services.odex': '' };
const PRODUCT = { 'etc/build.prop': 'product', 'etc/sysconfig/p.xml': 'sysconfig' };
const MODULE = { 'javalib/service-wifi.jar': 'wifi' };
const EXPECTED = {
  ...under('system/', SYSTEM),
  ...under('product/', PRODUCT),
  ...under('apex/com.android.wifi/', MODULE),
};
const FLATTENED = {
  ...SYSTEM,
  ...UNUSED,
  ...under('apex/com.android.wifi/', MODULE),
  'apex/com.android.art.debug/javalib/core-oj.jar': '',
};
const TARGET_FILES = {
  ...under('SYSTEM/', FLATTENED),
  ...under('PRODUCT/', PRODUCT),
  'IMAGES/system.img': 'not read',
};

const refusal = (code, message) => ({ code, message: expect.stringMatching(message) });

describe('a folder', () => {
  test.each([
    [
      '$ANDROID_PRODUCT_OUT',
      {
        ...under('system/', FLATTENED),
        ...under('product/', PRODUCT),
        'system.img': 'not read',
        'apex/left.over/javalib/a.jar': '',
      },
    ],
    [
      'product inside system',
      { ...under('system/', FLATTENED), ...under('system/product/', PRODUCT) },
    ],
    ['unpacked target files', TARGET_FILES],
    ["a device's root", { ...EXPECTED, ...under('apex/com.android.wifi@33/', MODULE) }],
  ])('gives the same files as %s', async (_, files) => {
    expect(await taken(folderWith(files))).toEqual(EXPECTED);
  });

  test('lends its apps, those of APEXes too, and does not copy them', async () => {
    const apps = ['apex/a.b/priv-app/C@1/C.apk', 'product/app/A/A.apk', 'system/priv-app/B.apk'];
    const source = folderWith({
      ...EXPECTED,
      ...Object.fromEntries(apps.map((path) => [path, ''])),
    });
    let lent;
    const paths = await copyOutput(source, join(folderWith(), 'files'), async (files) => {
      lent = [...files.keys()];
    });
    expect([lent, paths]).toEqual([apps, Object.keys(EXPECTED).sort()]);
  });

  test('may be the system partition alone', async () => {
    expect(await taken(folderWith(SYSTEM))).toEqual(under('system/', SYSTEM));
  });

  test("follows a link inside it, leaves the device's out, and refuses one that leads outside", async () => {
    const folder = folderWith({ ...under('system/', SYSTEM), 'real.jar': 'linked' });
    symlinkSync('../../real.jar', join(folder, 'system/framework/own.jar'));
    symlinkSync('/vendor', join(folder, 'system/vendor'));
    symlinkSync('/apex/com.android.wifi/javalib/x.jar', join(folder, 'system/framework/x.jar'));
    expect(await taken(folder)).toEqual({
      ...under('system/', SYSTEM),
      'system/framework/own.jar': 'linked',
    });
    symlinkSync(folderWith({ 'x.xml': '' }), join(folder, 'system/etc/sysconfig'));
    await expect(taken(folder)).rejects.toMatchObject(
      refusal('BUILD_PATH', /system\/etc\/sysconfig ->/),
    );
  });

  test('is refused if it is missing, is empty or has no services', async () => {
    await expect(taken(join(folderWith(), 'out'))).rejects.toMatchObject(
      refusal('BUILD_MISSING', /no build at/),
    );
    await expect(taken(folderWith())).rejects.toMatchObject(
      refusal('BUILD_INCOMPLETE', /none of a build's files/),
    );
    await expect(taken(folderWith(under('product/', PRODUCT)))).rejects.toMatchObject(
      refusal('BUILD_INCOMPLETE', /no system\/framework\/services.jar/),
    );
  });

  test('gets another stamp when a file of use changes or comes, and only then', async () => {
    const folder = folderWith(under('system/', SYSTEM));
    const stamps = [await stampOutput(folder)];
    for (const path of [
      'build.log',
      'system/framework/services.jar',
      'system/framework/acme.jar',
    ]) {
      writeFileSync(join(folder, path), 'another build');
      stamps.push(await stampOutput(folder));
    }
    expect(stamps.map((stamp) => stamps.indexOf(stamp))).toEqual([0, 0, 2, 3]);
  });
});

describe('a zip', () => {
  const SERVICES = 'SYSTEM/framework/services.jar';
  const whole = zipOf(TARGET_FILES);
  const altered = (change) => zipOf(TARGET_FILES, (name) => (name === SERVICES ? change : {}));

  test.each([
    ['target files', whole],
    ['a folder that was zipped', zipOf(under('my build/', EXPECTED))],
    [
      'a link in it',
      zipOf({ ...TARGET_FILES, 'SYSTEM/framework/link.jar': '../../x' }, (name) =>
        name.includes('link') ? { mode: 0o120777 } : {},
      ),
    ],
  ])('gives the same files with %s', async (_, zip) => {
    expect(await taken(fileWith('build.zip', zip))).toEqual(EXPECTED);
  });

  test.each([
    [
      'cut short',
      whole.subarray(0, -100),
      'BUILD_DAMAGED',
      /build.zip cannot be read: it is cut short/,
    ],
    [
      'changed',
      Buffer.from(whole.toString('latin1').replace('jarservices', 'jarSERVICES'), 'latin1'),
      'BUILD_DAMAGED',
      /services.jar has a wrong checksum/,
    ],
    [
      'ambiguous',
      zipOf([...Object.entries(TARGET_FILES), [SERVICES, 'other']]),
      'BUILD_DAMAGED',
      /services.jar twice/,
    ],
    ['encrypted', altered({ flags: 1, method: 8 }), 'BUILD_ENCRYPTED', /is encrypted/],
    [
      'oversized',
      zipOf(TARGET_FILES, () => ({ method: 8, size: 4e9 })),
      'BUILD_TOO_LARGE',
      /limit is 16/,
    ],
    ['leading out', zipOf({ ...TARGET_FILES, '../x': '' }), 'BUILD_PATH', /leads out of it: ..\/x/],
    ['a jar', zipOf({ 'classes.dex': '' }), 'BUILD_INCOMPLETE', /none of a build's files/],
    ['something else', 'text', 'BUILD_FORMAT', /not a zip, nor an ext4/],
  ])('is refused if it is %s', async (_, zip, code, message) => {
    await expect(taken(fileWith('build.zip', zip))).rejects.toMatchObject(refusal(code, message));
  });
});

describe.runIf(process.env.DPC_TEST_BUILDS).each(['ext4', 'erofs', 'sparse'] as const)(
  'with DPC_TEST_BUILDS, %s images',
  (kind) => {
    async function images() {
      const apex = zipOf({
        'apex_manifest.pb': messageOf('com.android.wifi'),
        'apex_payload.img': await imageOf(kind, MODULE),
      });
      const packed =
        kind === 'erofs'
          ? {
              'apex/com.google.android.wifi.capex': zipOf({
                'apex_manifest.pb': messageOf('com.android.wifi'),
                original_apex: apex,
              }),
            }
          : { 'apex/com.google.android.wifi.apex': apex };
      return {
        'system.img': await imageOf(kind, under('system/', { ...SYSTEM, ...UNUSED, ...packed })),
        'product.img': await imageOf(kind, PRODUCT),
      };
    }

    test('give the same files, with those of their APEXes, from a folder or a zip', async () => {
      const files = await images();
      expect(await taken(folderWith(files))).toEqual(EXPECTED);
      expect(await taken(fileWith('images.zip', zipOf(files)))).toEqual(EXPECTED);
    });

    test('may be given alone', async () => {
      expect(await taken(fileWith('gsi.img', await imageOf(kind, SYSTEM)))).toEqual(
        under('system/', SYSTEM),
      );
    });

    test('are refused if they are cut short', async () => {
      const cut = (await imageOf(kind, { ...SYSTEM, 'bin/large': randomBytes(100_000) })).subarray(
        0,
        50_000,
      );
      await expect(taken(fileWith('system.img', cut))).rejects.toMatchObject(
        refusal('BUILD_DAMAGED', /system.img cannot be read/),
      );
    });
  },
);

test('names the package of a program that is missing', async ({ onTestFinished }) => {
  const sparse = Buffer.alloc(28);
  sparse.writeUInt32LE(0xed26ff3a);
  vi.stubEnv('PATH', folderWith());
  onTestFinished(() => void vi.unstubAllEnvs());
  await expect(taken(fileWith('system.img', sparse))).rejects.toMatchObject(
    refusal('BUILD_PROGRAM_MISSING', /simg2img.*android-sdk-libsparse-utils/),
  );
});

test("orders the jars as the build's lists do, and the main two before any that is not listed", async () => {
  const jars = [
    'apex/m/javalib/m.jar',
    'system/framework/am.jar',
    'system/framework/framework.jar',
    'system/framework/services.jar',
    'system_ext/framework/acme.jar',
  ];
  const list = 'system/etc/classpaths/systemserverclasspath.pb';
  const folder = folderWith({
    [list]: messageOf(
      messageOf(`/${jars[4]}`),
      messageOf(`/${jars[3]}`),
      messageOf('/system/framework/absent.jar'),
    ),
  });
  const order = async (paths) =>
    (await readClassPath(folder, paths, 'out')).map((jar) => jars.indexOf(jar));
  expect(await order(jars)).toEqual([2, 3, 1, 4, 0]);
  expect(await order([...jars, list])).toEqual([2, 4, 3, 1, 0]);
});
