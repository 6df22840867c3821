// Makes a folder that the Android Gradle plugin takes for an SDK, for machines that cannot get one.
// It compiles against more than a device offers, so prefer a real SDK.
import { existsSync } from 'node:fs';
import { mkdir, rm, symlink, writeFile } from 'node:fs/promises';
import { delimiter, join, resolve } from 'node:path';
import { execa } from 'execa';
import { fetchFramework, requireRelease } from '../src/sdk/releases.js';
import { findJdk } from '../src/toolchain/jdk.js';

const BUILD_TOOLS = '35.0.0';
/** The plugin checks that each is there, and runs none of them. */
const PROGRAMS = ['aapt', 'aapt2', 'zipalign', 'dexdump', 'apksigner', 'split-select', 'aidl'];
const EMPTY_ZIP = 'PK\x05\x06'.padEnd(22, '\0');

const [, , folder] = process.argv;
if (!folder) throw new Error('Name the folder to make.');
await makePlatform(resolve(folder, 'platforms/android-34'));
await makeBuildTools(resolve(folder, 'build-tools', BUILD_TOOLS));

async function makePlatform(cwd: string): Promise<void> {
  await mkdir(cwd, { recursive: true });
  const { java } = await findJdk();
  const { stderr } = await execa(java, ['-XshowSettings:properties', '-version']);
  const home = /java\.home = (.*)/.exec(stderr)![1]!;
  const run = (tool: string, ...args: string[]): Promise<unknown> =>
    execa(join(home, 'bin', tool), args, { cwd });

  await symlink(await fetchFramework(requireRelease(14)), join(cwd, 'android.jar'));
  await run('jar', 'xf', 'android.jar', 'build.prop');
  const properties = ['Pkg.Revision=1', 'AndroidVersion.ApiLevel=34', 'Platform.Version=14'];
  const layout = ['Layoutlib.Api=15', 'Layoutlib.Revision=1'];
  await writeFile(join(cwd, 'source.properties'), [...properties, ...layout].join('\n'));

  // android-all has almost none of java.*.
  await run('jmod', 'extract', '--dir', 'base', join(home, 'jmods/java.base.jmod'));
  await rm(join(cwd, 'base/classes/module-info.class'));
  await run('jar', 'cf0', 'core-for-system-modules.jar', '-C', 'base/classes', '.');
  await rm(join(cwd, 'base'), { recursive: true });
}

async function makeBuildTools(tools: string): Promise<void> {
  await mkdir(tools, { recursive: true });
  await writeFile(join(tools, 'source.properties'), `Pkg.Revision=${BUILD_TOOLS}`);
  await writeFile(join(tools, 'core-lambda-stubs.jar'), EMPTY_ZIP);
  for (const name of PROGRAMS) {
    const paths = (process.env.PATH ?? '').split(delimiter).map((path) => join(path, name));
    const real = paths.find((path) => existsSync(path));
    await (real ? symlink(real, join(tools, name)) : writeFile(join(tools, name), ''));
  }
}
