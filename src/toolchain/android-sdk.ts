import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { DpcError } from '../common/errors.js';

/** What the harness's build needs, as sdkmanager names it. */
const PACKAGES = ['platforms;android-34', 'build-tools;35.0.0'];
/** Where Android Studio puts it on Linux, macOS and Windows. */
const USUAL_FOLDERS = ['Android/Sdk', 'Library/Android/sdk', 'AppData/Local/Android/Sdk'];

/** The folder of an Android SDK that can build the harness. */
export function findAndroidSdk(env: NodeJS.ProcessEnv = process.env): string {
  const folder = sdkFolder(env);
  const install = (names: string[]): string =>
    `sdkmanager ${names.map((name) => `"${name}"`).join(' ')}`;
  if (!folder) {
    throw new DpcError(
      'ANDROID_SDK_MISSING',
      'Building for a device needs the Android SDK, and ANDROID_HOME is not set. ' +
        `Install it with ${install(PACKAGES)}, and set ANDROID_HOME to its folder.`,
    );
  }
  const missing = PACKAGES.filter((name) => !existsSync(join(folder, ...name.split(';'))));
  if (missing.length === 0) return resolve(folder);
  throw new DpcError(
    'ANDROID_SDK_MISSING',
    `The Android SDK in ${folder} lacks ${missing.join(' and ')}. ` +
      `Run ${install(missing)}, or check ANDROID_HOME.`,
  );
}

/** Where the Android SDK is, whatever it holds. */
export function sdkFolder(env: NodeJS.ProcessEnv = process.env): string | undefined {
  return (
    env.ANDROID_HOME ||
    env.ANDROID_SDK_ROOT ||
    USUAL_FOLDERS.map((usual) => join(homedir(), usual)).find((usual) => existsSync(usual))
  );
}
