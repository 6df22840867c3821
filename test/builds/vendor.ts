import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { execa } from 'execa';
import { fetchBaseFramework } from '../../src/targets/host/runtime.js';
import { findAapt2 } from '../../src/toolchain/aapt2.js';
import { compileJava } from '../../src/toolchain/jdk.js';
import { dex, jar } from '../support/dex.js';
import { folderWith } from '../support/files.js';
import { messageOf } from './samples.js';

/** Compiles and dexes the folder `vendor`. */
export function writeVendorJar(output: string) {
  const folder = join(import.meta.dirname, 'vendor');
  const sources = readdirSync(folder).map((name) => join(folder, name));
  return compileToDex(sources, output, folderWith());
}

/** Compiles against API 33, with an empty folder for scratch. */
export async function compileToDex(sources: string[], output: string, scratch: string) {
  const framework = await fetchBaseFramework();
  const [classes, packed] = [join(scratch, 'classes'), join(scratch, 'vendor.jar')];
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

/** Puts vendor's jars in front of a build's services.jar, and gives their paths. */
export function addJars(build: string, ...names: string[]) {
  const paths = names.map((name) => `/system/framework/${name}.jar`);
  mkdirSync(join(build, 'system/etc/classpaths'));
  writeFileSync(
    join(build, 'system/etc/classpaths/systemserverclasspath.pb'),
    messageOf(...paths.map((path) => messageOf(path))),
  );
  return paths.map((path) => join(build, path));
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
