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

async function problemWith(call, body, details = {}) {
  const request = createRequest(await sdkOf(13), call, details);
  const source = `package dpc.probes;
    import android.content.*; import android.telephony.*; import dpc.probe.*; import java.util.*;
    public class ${request.name} implements Probe {
      public Call prepare(Context context, Session session) throws Exception { ${body} }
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
  expect(await problemWith(IMEI, body, { args: ['slotIndex'] })).toMatch(
    /"slotIndex", so prepare must read/,
  );
});

test('rejects a file without the class', async () => {
  const request = createRequest(await sdkOf(13), IMEI);
  expect((await checker.check(request, '')).problem).toContain(`public class ${request.name}`);
});

const withSetUp = (setUp) => `${PHONE} ${setUp} return () -> phone.getImei(0);`;

test.each([
  ['its permissions', 'int held = context.checkSelfPermission("a");', /own permissions/],
  ['its SDK level', 'int level = android.os.Build.VERSION.SDK_INT;', /SDK level/],
  ['its target', 'int level = context.getApplicationInfo().targetSdkVersion;', /SDK level/],
  [
    'its permissions through a class of its own',
    'new ContextWrapper(context) { { checkSelfPermission("a"); } };',
    /own permissions/,
  ],
  [
    'a swallowed exception',
    'try { phone.getMeid(); } catch (Exception e) {}',
    /catch an exception/,
  ],
  [
    'an exception swallowed after a switch',
    'try { phone.getMeid(); } catch (Exception e) { switch (e.hashCode()) { case 1: throw e; case 9: break; default: throw e; } }',
    /catch an exception/,
  ],
  [
    'a staged refusal',
    'if (phone.getMeid() == null) throw new SecurityException();',
    /must not make/,
  ],
  [
    'an argument that throws',
    'Object text = new Object() { public String toString() { throw new IllegalStateException(); } };',
    /throw outside prepare/,
  ],
  ['a faked effect', '((ProbeRun) session).addEffect("alarm", "");', /only its Session/],
  ['a native method', 'class Own { native void run(); }', /native/],
])('rejects a prepare with %s', async (_, setUp, problem) => {
  expect(await problemWith(IMEI, withSetUp(setUp))).toMatch(problem);
});

test.each([
  [
    'process',
    'Runtime runtime = Runtime.getRuntime(); java.util.concurrent.Callable<?> run = () -> runtime.exec("true");',
  ],
  ['process', 'java.util.function.Supplier<?> read = System::getenv;'],
  ['reflection', 'phone.getClass().getMethods();'],
  ['class-loading', 'Class.forName("a");'],
  ['network', 'new java.net.Socket() {};'],
  ['files', 'new java.io.PrintStream("a");'],
  ['files', 'new ContextWrapper(context).openFileInput("a");'],
  ['hidden-api', 'android.os.ServiceManager.getService("phone");'],
  ['hidden-api', 'com.android.internal.util.ArrayUtils.emptyArray(String.class);'],
  ['earlier-call', 'phone.getImei(1);'],
  ['earlier-call', 'java.util.function.IntFunction<String> read = phone::getImei;'],
  ['own-records', 'session.record("onResult", "data");'],
  ['own-records', 'session.executor().execute(() -> session.record("run"));'],
])('needs the case to declare %s for: %s', async (use, setUp) => {
  expect(await problemWith(IMEI, withSetUp(setUp))).toContain(`"uses: [${use}]"`);
  expect(await problemWith(IMEI, withSetUp(setUp), { uses: [use] })).toBeUndefined();
});

test('accepts a try block that lets the exception out, and a call that declares its own access', async () => {
  const setUp = 'try (var reader = new java.io.StringReader("a" + phone)) { reader.read(); }';
  expect(await problemWith(IMEI, withSetUp(setUp))).toBeUndefined();
  const list = 'var folder = new java.io.File("/proc/net"); return () -> folder.list();';
  expect(await problemWith('java.io.File#list()', list)).toBeUndefined();
});

test("rejects a getter on the probe's own data, unless the case is about that", async () => {
  const call = 'android.location.Location#getLatitude()';
  const body = `var made = new android.location.Location("gps"); var location = made;
    Objects.requireNonNull(location); return () -> location.getLatitude();`;
  expect(await problemWith(call, body)).toContain('"uses: [own-receiver]"');
  expect(await problemWith(call, body, { uses: ['own-receiver'] })).toBeUndefined();
});

const LISTEN =
  'android.content.ClipboardManager#addPrimaryClipChangedListener(android.content.ClipboardManager$OnPrimaryClipChangedListener)';
const RECORD = 'session.record("onPrimaryClipChanged")';
const listening = (statement, then = '') => `
  var clips = Objects.requireNonNull(context.getSystemService(ClipboardManager.class));
  ClipboardManager.OnPrimaryClipChangedListener listener = () -> { ${statement}; }; ${then}
  return () -> { clips.addPrimaryClipChangedListener(listener); return null; };`;

test("accepts a lambda that records the call's callback", async () => {
  expect(await problemWith(LISTEN, listening(RECORD))).toBeUndefined();
});

test.each([
  ['made-up data', listening('session.record("onPrimaryClipChanged", 1)'), /must only call/],
  ['another name', listening('session.record("onSuccess")'), /must only call/],
  ['a condition', listening(`if (clips.hasText()) ${RECORD}`), /must only call/],
  ['a call of its own', listening(RECORD, 'listener.onPrimaryClipChanged();'), /runs .* itself/],
  [
    'another caller',
    listening(RECORD, 'session.executor().execute(listener::onPrimaryClipChanged);'),
    /runs .* itself/,
  ],
])('rejects a callback with %s', async (_, body, problem) => {
  expect(await problemWith(LISTEN, body)).toMatch(problem);
});
