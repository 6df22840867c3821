import { afterAll, expect, test } from 'vitest';
import { ProbeChecker } from '../../../src/generate/checks/probe-checker.js';
import { createRequest } from '../../../src/generate/request.js';
import { sdkOf, useEmptyProbeCache } from '../support.js';

useEmptyProbeCache(13);
const checker = new ProbeChecker();
afterAll(() => checker.close());

const IMEI = 'android.telephony.TelephonyManager#getImei(int)';
const GET = 'TelephonyManager phone = context.getSystemService(TelephonyManager.class);';
const PHONE = `${GET} Objects.requireNonNull(phone);`;
const SEND = 'android.content.Context#sendBroadcast(android.content.Intent)';
const INTENT = 'Intent intent = new Intent();';

async function problemWith(call, body, args = []) {
  const request = createRequest(await sdkOf(13), call, args);
  const source = `package dpc.probes;
    import android.content.*; import android.telephony.*; import dpc.probe.*; import java.util.*;
    public class ${request.name} implements Probe {
      public Call prepare(Context context, Session session) { ${body} }
    }`;
  return (await checker.check(request, source)).problem;
}

test.each([
  [IMEI, `${PHONE} return () -> phone.getImei(0);`],
  [
    IMEI,
    `var phone = Objects.requireNonNull(context.getSystemService(TelephonyManager.class)); return () -> phone.getImei(0);`,
  ],
  [SEND, `${INTENT} return () -> { context.sendBroadcast(intent); return null; };`],
  [
    SEND,
    `${INTENT} var app = new ContextWrapper(context); return () -> { app.sendBroadcast(intent); return null; };`,
  ],
  ['android.os.Process#myUid()', 'return () -> android.os.Process.myUid();'],
  ['android.content.Intent#<init>(java.lang.String)', 'return () -> new Intent((String) null);'],
])('accepts %s: %s', async (call, body) => {
  expect(await problemWith(call, body)).toBeUndefined();
});

test.each([
  ['an invented class', `return () -> Phone.getImei(0);`, /does not compile[^]*Phone/],
  ['syntax newer than Java 11', 'record Pair() {} return null;', /does not compile/],
  ['another overload', `${PHONE} return () -> phone.getImei();`, /but it calls .*getImei\(\)/],
  ['no call', 'return () -> null;', /calls nothing/],
  [
    'a call made too early',
    `${PHONE} String id = phone.getImei(0); return () -> id;`,
    /calls nothing/,
  ],
  [
    'two calls',
    `${PHONE} return () -> { phone.getImei(0); return phone.getImei(0); };`,
    /only once/,
  ],
  ['a dropped result', `${PHONE} return () -> { phone.getImei(0); return null; };`, /own result/],
  ['a changed result', `${PHONE} return () -> phone.getImei(0).length();`, /own result/],
  [
    'a swallowed exception',
    `${PHONE} return () -> { try { return phone.getImei(0); } catch (Exception e) { return null; } };`,
    /try block/,
  ],
  [
    'a conditional call',
    `${PHONE} return () -> context == null ? null : phone.getImei(0);`,
    /condition/,
  ],
  [
    'a second way out',
    `${PHONE} if (context == null) return () -> null; return () -> phone.getImei(0);`,
    /one return statement/,
  ],
  [
    'a choice of lambdas',
    `${PHONE} return context == null ? () -> null : () -> phone.getImei(0);`,
    /one return statement/,
  ],
  [
    'a receiver got in the call',
    'return () -> context.getSystemService(TelephonyManager.class).getImei(0);',
    /nothing but the call/,
  ],
  [
    'an argument got in the call',
    `${PHONE} return () -> phone.getImei(phone.hashCode());`,
    /nothing but/,
  ],
  ['a receiver that may be null', `${GET} return () -> phone.getImei(0);`, /may be null/],
  [
    'a null check of something else',
    `${GET} Objects.requireNonNull(context); return () -> phone.getImei(0);`,
    /may be null/,
  ],
  [
    'a null check that may be skipped',
    `${GET} if (context == null) Objects.requireNonNull(phone); return () -> phone.getImei(0);`,
    /may be null/,
  ],
  [
    'a null check on one side of a choice',
    `TelephonyManager phone = context != null ? null : Objects.requireNonNull(context.getSystemService(TelephonyManager.class));
     return () -> phone.getImei(0);`,
    /may be null/,
  ],
  [
    "an answer of the probe's own",
    `TelephonyManager phone = new TelephonyManager(context) { public String getImei(int slot) { return null; } };
     return () -> phone.getImei(0);`,
    /must not override/,
  ],
])('rejects %s', async (_, body, problem) => {
  expect(await problemWith(IMEI, body)).toMatch(problem);
});

test('rejects a result made up for a void method', async () => {
  const body = `${INTENT} return () -> { context.sendBroadcast(intent); return "sent"; };`;
  expect(await problemWith(SEND, body)).toMatch(/must return null/);
});

test("rejects a probe that ignores the spec's argument", async () => {
  const body = `${PHONE} return () -> phone.getImei(0);`;
  expect(await problemWith(IMEI, body, ['slotIndex'])).toMatch(/"slotIndex", so prepare must read/);
});

test('rejects a file without the class', async () => {
  const request = createRequest(await sdkOf(13), IMEI, []);
  expect((await checker.check(request, '')).problem).toContain(`public class ${request.name}`);
});
