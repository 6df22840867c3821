import { readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { openApps } from '../../src/builds/app-files.js';
import { copyOutput, stampOutput } from '../../src/builds/output.js';
import { folderWith } from '../support/files.js';
import { fileWith, writeImage, zipOf } from './samples.js';

const LINKED = 'system/priv-app/L/L.apk';
const PACKED = 'system/app/Br/Br.apk.gz';
const FILES = {
  'system/framework/services.jar': 'services',
  'system/framework/framework-res.apk': 'resources',
  'system/framework/acme-res.apk': 'acme',
  'system/overlay/N/N.apk': 'overlay',
  'system/priv-app/L/readme': '',
  [PACKED]: '',
};
const EXPECTED = {
  apps: {
    'system/framework/acme-res.apk': 'acme',
    'system/overlay/N/N.apk': 'overlay',
    [PACKED]: 'browser',
  },
  unreadApps: [LINKED],
};

function outputWith(packed = gzipSync('browser')) {
  const folder = folderWith(FILES);
  writeFileSync(join(folder, PACKED), packed);
  symlinkSync('/system/acme/L.apk', join(folder, LINKED));
  return folder;
}

async function appsOf(source) {
  const scratch = folderWith();
  let found;
  await stampOutput(source);
  await copyOutput(source, join(scratch, 'files'), async (apps) => {
    const { readable, unreadApps } = await openApps(apps, source, join(scratch, 'unpacked'));
    const texts = [...readable].map(([path, file]) => [path, readFileSync(file, 'utf8')]);
    found = { apps: Object.fromEntries(texts), unreadApps };
  });
  return found;
}

test('apps are read wherever Android scans, and one that is a link is named', async () => {
  expect(await appsOf(outputWith())).toEqual(EXPECTED);
  const zip = zipOf({ ...FILES, [PACKED]: gzipSync('browser'), [LINKED]: '../../x' }, (name) =>
    name === LINKED ? { mode: 0o120777 } : {},
  );
  expect(await appsOf(fileWith('build.zip', zip))).toEqual(EXPECTED);
});

test.runIf(process.env.DPC_TEST_BUILDS).each(['ext4', 'erofs'])(
  'with DPC_TEST_BUILDS, the same holds in an %s image',
  async (kind) => {
    const image = join(folderWith(), 'system.img');
    await writeImage(kind, outputWith(), image, '2M');
    expect(await appsOf(image)).toEqual(EXPECTED);
  },
);

test('a compressed app that is cut short is refused by name', async () => {
  await expect(appsOf(outputWith(gzipSync('browser').subarray(0, -4)))).rejects.toThrow(
    /Br.apk.gz cannot be read/,
  );
});
