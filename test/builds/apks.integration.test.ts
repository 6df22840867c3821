import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { describeBuild } from '../../src/targets/host/describe-build.js';
import { readInputs } from '../../src/targets/host/host-build.js';
import { prepareLaunch } from '../../src/targets/host/launch.js';
import { readApks } from '../../src/targets/host/preinstalled.js';
import { buildRuntime } from '../../src/targets/host/runtime.js';
import { folderWith } from '../support/files.js';
import { writeApk } from './vendor.js';

test.runIf(process.env.DPC_TEST_BUILDS)(
  'with DPC_TEST_BUILDS, APKs give their manifests and signers',
  async () => {
    const { image } = await prepareLaunch(await describeBuild(33, await readInputs({})));
    const [folder, runtime] = [folderWith(), await buildRuntime()];
    const read = (files) =>
      readApks(
        new Map(Object.entries(files)),
        { source: 'out', list: join(folder, 'list'), apiLevel: 33 },
        runtime,
      );
    const [own, split, cut] = ['own', 'split', 'cut'].map((name) => join(folder, name));
    await writeApk(own, 'a.b', ['CAMERA', 'READ_SMS" a:maxSdkVersion="32']);
    await writeApk(split, 'a.b', ['READ_SMS'], 'split="more"');
    const [platform, phone, subject, ...rest] = await read({
      platform: join(image, 'root/system/framework/framework-res.apk'),
      phone: join(image, 'root/system/priv-app/com.android.phone/base.apk'),
      subject: join(image, 'root/system/priv-app/dpc.subject.privileged/base.apk'),
      own,
      split,
    });
    expect(platform.defines['android.permission.CAMERA'] & 0xf).toBe(1);
    expect(phone).toMatchObject({
      sharedUser: 'android.uid.phone',
      targetSdk: 29,
      signers: platform.signers,
    });
    expect(new Set([...platform.signers, ...subject.signers]).size).toBe(2);
    expect(rest).toMatchObject([
      { package: 'a.b', uses: ['android.permission.CAMERA'], signers: [] },
    ]);

    writeFileSync(cut, readFileSync(own).subarray(0, -30));
    await expect(read({ 'system/app/C/C.apk': cut })).rejects.toThrow(
      /C.apk cannot be read: it is no whole APK/,
    );
  },
);
