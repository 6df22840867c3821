import { expect, test } from 'vitest';
import { stockPartIn } from '../../../src/targets/host/stock-code.js';

const asks = (name, kind = 'DECIDED_BY') => ({ kind, name, byApp: true });
const stock = (name, byApp = false) => ({ kind: 'STOCK', name, byApp });
const paste = asks('ClipboardService#getPrimaryClip');
const library = stock('android.app.PendingIntent', true);

test.each([
  [
    'the service that the app asks',
    [paste, stock('com.android.server.clipboard.ClipboardService$Impl')],
    false,
  ],
  [
    'the service that made the receiver',
    [
      asks('PhoneSubInfoController#get', 'PREPARED_BY'),
      stock('com.android.internal.telephony.PhoneSubInfoController'),
    ],
    false,
  ],
  ['the library, where no service is asked', [library], false],
  [
    'the library, which asks only for its rules',
    [library, asks('PlatformCompat#isChangeEnabled')],
    false,
  ],
  [
    "a service that the build's own consults",
    [paste, stock('com.android.server.appop.AppOpsService')],
    true,
  ],
])('stock code decides as %s', (_, trace, isBehindOwnService) => {
  const lacked = trace.find(({ kind }) => kind === 'STOCK').name.split('$')[0];
  expect(stockPartIn(trace)).toEqual({
    reason: expect.stringContaining(lacked),
    isBehindOwnService,
  });
});

test("stock libraries that only carry a call to the build's service do not", () => {
  expect(
    stockPartIn([
      paste,
      library,
      stock('android.os.Parcel'),
      stock('com.android.server.LocalServices'),
    ]),
  ).toBeUndefined();
});
