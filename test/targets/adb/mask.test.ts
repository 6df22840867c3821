import { expect, test } from 'vitest';
import { Adb } from '../../../src/targets/adb/adb.js';
import { Attachments } from '../../../src/targets/adb/attachments.js';
import { Device } from '../../../src/targets/adb/device.js';
import { Mask } from '../../../src/targets/adb/mask.js';
import { folderWith } from '../../support/files.js';

const mask = new Mask(Buffer.from('key'));
const masked = (returned, seeds = {}, expectation = { withheld: true }) => {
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
  ['Location[fused 37.421998,-122.084000 hAcc=20 et=+1d2h]', /421998|084/],
  ['Location[gps 48,858371,2,294481 hAcc=5]', /858371|294481/],
  ['START u0 {act=android.intent.action.VIEW dat=geo:51.48,-0.001?z=9}', /51\.48|001/],
  ['bad fix: lat=51.48 lon=-0.12', /51\.48|0\.12/],
  ['48°51′30.1″N 2°17\'40"E', /51|17/],
  ['SSID: Anna’s flat, BSSID: 3c:28:6d:01:02:03, RSSI: -50', /Anna|flat|3c:28/],
  ['{"ssid":"Anna, upstairs","mWifiSsid = Anna"}', /Anna|upstairs/],
  ['no network for configKey="Anna 5G"WPA_PSK', /Anna/],
  ['deviceName=Anna’s Pixel, address=XX:XX:XX:XX:4E:7F', /Anna|4E:7F/],
  ['/data/misc/bluetooth/cache_3c_28_6d_01_02_03', /28_6d/],
  ['CellIdentityLte:{ mCi=84213 mPci=311 mTac=4021 mAlphaLong=Lab Net}', /84213|311|4021|Lab/],
  ['SecurityException: Account {name=anna.k, type=com.example}', /anna/],
  ['dat=content://com.android.contacts/raw?account_name=anna%40example.com', /anna/],
  ['START u0 {dat=tel:555-0100} and tel:%2B16505550100', /555/],
  ['ConnectException: to /203.0.113.7 from /2001:db8:85a3::8a2e:370:7334', /113|db8|7334/],
  ['LinkAddresses: [ fe80::3e28:6dff:fe01:203/64 ]', /3e28/],
  ['key android_id_9774d56d682e549c, ad id 38400000-8cf0-11bd-b23e-10b96e40000d', /9774|8cf0/],
  ['ro.boot.serialno=HT7A1B0042 mSerialNumber=ZY22', /HT7A|ZY22/],
  ['IMEI 35 209900 176148 1, 35-209900-176148-1, ICCID 8901 2601 2345 6789 012', /2099|2601|6789/],
] as const)('a line of a log loses what it tells: %s', ([line, secrets]) => {
  const heading = '12-25 14:43:45.123  1234  1250 E AndroidRuntime: ';
  const text = mask.text(heading + line);
  expect(text.slice(0, heading.length)).toBe(heading);
  expect(text.slice(heading.length).replace(/<hidden \w+>/g, '')).not.toMatch(secrets);
});

test('a known identifier is found however it is grouped or misread', () => {
  const own = new Mask(Buffer.from('key'));
  own.remember('R58M10ABCDE');
  const tag = own.text('R58M10ABCDE');
  expect(['r58m 10ab cde', 'RS8MlOABCDE', 'R58M-10-ABCDE'].map((text) => own.text(text))).toEqual([
    tag,
    tag,
    tag,
  ]);
});

test('an address or a name is hidden as bytes too', () => {
  const harmless = [
    [2, 0, 0, 0, 0, 0],
    [0, -1, 0, -1],
    [1, 2],
  ];
  expect(masked([[60, 40, 109, 1, -2, 3], ...harmless])).toMatchObject({
    observation: { returned: [[expect.stringMatching(/^<hidden \w+>$/)], ...harmless] },
  });
});

test.for([
  'ActivityManager: Start proc 8123:dpc.probe.v1/u0a123 for broadcast {dpc.probe.v1/a.B}',
  'DEBUG: #00 pc 0004f8d4 libart.so (art::Thread::Park(bool, long)+128)',
  'SecurityException: getSerial: The user 10123 does not meet the requirements',
  'SSID: <unknown ssid>, BSSID: 02:00:00:00:00:00 on 10.0.0.7:5555',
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
  const device = new Device(new Adb(), 'R58M12ABCDE', mask, 1, false);
  expect(device.typed('id')).toBe('"adb -s SERIAL shell id"');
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
