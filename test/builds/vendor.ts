import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { execa } from 'execa';
import { findAapt2 } from '../../src/targets/host/aapt2.js';
import { fetchBaseFramework } from '../../src/targets/host/runtime.js';
import { compileJava } from '../../src/toolchain/jdk.js';
import { dex, jar } from '../support/dex.js';
import { folderWith } from '../support/files.js';

/** Compiles and dexes the folder `vendor`. */
export async function writeVendorJar(output: string) {
  const [folder, framework] = [join(import.meta.dirname, 'vendor'), await fetchBaseFramework()];
  const sources = readdirSync(folder).map((name) => join(folder, name));
  const [classes, packed] = [folderWith(), join(folderWith(), 'vendor.jar')];
  const complaints = await compileJava({
    sources,
    classPath: [framework],
    output: classes,
    flags: [],
  });
  if (complaints) throw new Error(complaints);
  await jar(['cf', packed, '.'], classes);
  await dex(packed, output, ['--release', '--classpath', framework]);
}

/** An unsigned APK that asks for these permissions of the platform's. */
export async function writeApk(
  output: string,
  name: string,
  permissions: string[],
  attributes = '',
) {
  const uses = permissions.map((one) => `<uses-permission a:name="android.permission.${one}"/>`);
  const manifest = join(folderWith(), 'AndroidManifest.xml');
  writeFileSync(
    manifest,
    `<manifest xmlns:a="http://schemas.android.com/apk/res/android" package="${name}" ${attributes}>
      <uses-sdk a:minSdkVersion="30" a:targetSdkVersion="33"/>${uses.join('')}</manifest>`,
  );
  mkdirSync(dirname(output), { recursive: true });
  await execa(await findAapt2(), [
    'link',
    '--manifest',
    manifest,
    '-I',
    await fetchBaseFramework(),
    '-o',
    output,
  ]);
}
