import { expect, test } from 'vitest';
import { findAndroidSdk } from '../../src/toolchain/android-sdk.js';
import { folderWith } from '../support/files.js';

const PLATFORM = { 'platforms/android-34/android.jar': '' };

test('a complete SDK is found', () => {
  const folder = folderWith({ ...PLATFORM, 'build-tools/35.0.0/aapt2': '' });
  expect(findAndroidSdk({ ANDROID_HOME: folder })).toBe(folder);
});

test('an incomplete one gets the command that completes it', () => {
  expect(() => findAndroidSdk({ ANDROID_HOME: folderWith(PLATFORM) })).toThrow(
    'Run sdkmanager "build-tools;35.0.0"',
  );
});
