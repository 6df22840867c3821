import { afterAll, expect, test } from 'vitest';
import { ScreenReader } from '../../../src/targets/adb/ocr.js';
import { screenshot } from '../../support/screens.js';

const reader = new ScreenReader();
afterAll(() => reader.close());

/** The labels are a model's. A button must be a line of its own, not a word of the title. */
test.for([
  ['made-up/dialog', 'Allow Garden to use the microphone?', 'Allow', 'Deny'],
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
  const lines = await reader.read(screenshot(context, name));
  expect(lines.join(' ')).toContain(title);
  expect(lines).toEqual(expect.arrayContaining(labels));
});

test.for(['made-up/plain', 'kaspresso-same-screen-no-dialog', 'adam-launcher-screencap'])(
  'finds no dialog in %s',
  async (name, context) => {
    const lines = await reader.read(screenshot(context, name));
    expect(lines.length).toBeGreaterThan(0);
    expect(lines.join(' ')).not.toMatch(/allow|deny/i);
  },
);

test('refuses what is not a picture, where no text would look like hidden text', async () => {
  await expect(reader.read(Buffer.from('screencap: no display'))).rejects.toMatchObject({
    code: 'OCR_FAILED',
  });
});
