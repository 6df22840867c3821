import { expect, test } from 'vitest';
import { Adb } from '../../../src/targets/adb/adb.js';
import { Attachments } from '../../../src/targets/adb/attachments.js';
import { Device } from '../../../src/targets/adb/device.js';
import { Mask } from '../../../src/targets/adb/mask.js';
import { folderWith } from '../../support/files.js';

const mask = new Mask(Buffer.from('key'));
const masked = (returned, seeds = {}, expectation = {}) => {
  const observation = { reached: true, returned, callbacks: [], effects: [] };
  return mask.outcome(
    { kind: 'observed', observation, seeds, decidedBy: [], notes: [] },
    expectation,
  );
};

test.for([
  '490154203237518',
  '8901260123456789012F',
  'A10000009296F2',
  '3c:28:6D:01:02:03',
  '+44 20 7946 0958',
  '(650) 555-0100',
  '-122.084095',
  'someone@example.com',
])('free text loses %s', (secret) => {
  expect(mask.text(`got ${secret}, then`)).toMatch(/^got <hidden [a-z]{8}>, then$/);
});

test.for([
  '12-25 14:43:45.123  1234  1250 E AndroidRuntime: at a.B.c(B.java:1932)',
  'uid 10123 got 02:00:00:00:00:00 on 127.0.0.1:5555',
])('free text keeps %s', (text) => expect(mask.text(text)).toBe(text));

test('a value is hidden whatever its shape, unless it is harmless', () => {
  const fields = { ssid: 'Home', latitude: 51.4, cell: 4021, code: 2, none: 'unknown', on: true };
  const hidden = expect.stringMatching(/^<hidden \w+>$/);
  expect(masked([{ type: 'a.B', text: 'Home', fields }])).toMatchObject({
    observation: {
      returned: [
        {
          type: 'a.B',
          text: hidden,
          fields: { ...fields, ssid: hidden, latitude: hidden, cell: hidden },
        },
      ],
    },
  });
  expect(masked('denied', {}, { returns: 'denied' })).toMatchObject({
    observation: { returned: 'denied' },
  });
});

test('a seed can still be followed into the value that holds it', () => {
  const { observation, seeds } = masked(['R58M', 'serial=r58m', 'planted'], {
    serial: 'R58M',
    clipboard: 'planted',
  }) as never;
  expect(seeds).toEqual({ serial: expect.stringMatching(/^<hidden/), clipboard: 'planted' });
  expect(observation.returned).toEqual([
    seeds.serial,
    expect.stringContaining(`with ${seeds.serial}`),
    'planted',
  ]);
});

test('tags depend on the key', () => {
  expect(new Mask(Buffer.from('other')).tagOf('a')).not.toBe(mask.tagOf('a'));
});

test("a device goes by an alias, also in adb's own complaints", () => {
  const device = new Device(new Adb(), 'R58M12ABCDE', mask, 1);
  expect(device.error('A', "device 'R58M12ABCDE' not found").message).toMatch(
    /^device-[a-z]{8}: device '<hidden [a-z]{8}>' not found$/,
  );
});

test('a picture that shows an identifier is left out', async () => {
  const reader = { read: async () => ['IMEI', '490154203237518'] };
  const attachments = new Attachments(folderWith(), 'case', mask, reader as never);
  await attachments.addPicture('app', Buffer.from('picture'));
  expect(attachments.list).toEqual([{ name: 'app.txt', path: 'case/app.txt' }]);
});
