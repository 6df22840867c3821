import { expect, test } from 'vitest';
import { projectWith } from '../support/project.js';

test('dpc doctor names the fix for each tool, and fails for those that the target needs', async () => {
  const { dpc, root } = projectWith({});
  const bare = { PATH: root, JAVA_HOME: '', ANDROID_HOME: root, DPC_TARGET: '' };
  const { exitCode, stdout } = await dpc(['doctor'], bare);
  expect(exitCode).toBe(1);
  expect(stdout).toMatch(/^FAILED +JDK: .*Install JDK 17/m);
  expect(stdout).toMatch(/^absent +Android SDK: .*sdkmanager/m);
  expect(stdout).toMatch(/^absent +adb: .*platform-tools/m);
  const forDevices = await dpc(['doctor'], { ...bare, DPC_TARGET: 'adb' });
  expect(forDevices.stdout).toMatch(/^FAILED +adb: .*platform-tools/m);
});
