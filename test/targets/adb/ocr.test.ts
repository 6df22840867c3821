import { afterAll, expect, test } from 'vitest';
import { ScreenReader } from '../../../src/targets/adb/ocr.js';
import { deviceData } from '../../support/device-data.js';

const reader = new ScreenReader();
afterAll(() => reader.close());

/** The labels are a model's. A button must be a line of its own, not a word of the title. */
test.for([
  [
    'kaspresso-phone-permission-dialog',
    'Allow Tutorial to make and manage phone calls?',
    'Allow',
    'Deny',
  ],
  [
    'kaspresso-app-permissions-settings',
    'App permissions',
    'Phone',
    'Call logs',
    'Location',
    'SMS',
    'Storage',
  ],
  ['kaspresso-heads-up-notification', 'Notification Title', 'Notification Content'],
  [
    'maui-location-precise-approximate',
    "to access this device's location?",
    'Precise',
    'Approximate',
    'While using the app',
    'Only this time',
    "Don't allow",
  ],
  ['toast-1', 'This is Long Toast'],
])('reads %s', async ([name, title, ...labels], context) => {
  const lines = await reader.read(deviceData(context).read(`screenshots/${name}.png`));
  expect(lines.join(' ')).toContain(title);
  expect(lines).toEqual(expect.arrayContaining(labels));
});

test.for(['kaspresso-same-screen-no-dialog', 'adam-launcher-screencap'])(
  'finds no dialog in %s',
  async (name, context) => {
    const lines = await reader.read(deviceData(context).read(`screenshots/${name}.png`));
    expect(lines.length).toBeGreaterThan(0);
    expect(lines.join(' ')).not.toMatch(/allow|deny/i);
  },
);

test('refuses what is not a picture, where no text would look like hidden text', async () => {
  await expect(reader.read(Buffer.from('screencap: no display'))).rejects.toMatchObject({
    code: 'OCR_FAILED',
  });
});
