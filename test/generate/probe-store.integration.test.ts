import { mkdir, readdir, readFile, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { afterAll, afterEach, expect, onTestFinished, test, vi } from 'vitest';
import { WarmCompiler } from '../../src/generate/java/warm-compiler.js';
import { createProbeStore } from '../../src/generate/probe-store.js';
import { scratchFolder, sdkOf, serveModel, useEmptyProbeCache } from './support.js';

useEmptyProbeCache(10, 13);
const store = createProbeStore();
afterAll(() => store.close());
afterEach(() => vi.restoreAllMocks());

async function newOrder() {
  const specFile = join(await scratchFolder(), 'serial.dpc.yaml');
  return { specFile, sdk: await sdkOf(10), call: 'android.os.Build#getSerial()', args: [] };
}

function otherStore(options) {
  const other = createProbeStore(options);
  onTestFinished(() => other.close());
  return other;
}

test('keeps a probe beside its spec, and starts no compiler for it again', async () => {
  const order = await newOrder();
  const probe = await store.provide(order);
  expect(probe.maker).toBe('synth');
  expect(dirname(probe.path)).toBe(join(dirname(order.specFile), 'serial.probes'));
  expect(await readFile(probe.path, 'utf8')).toBe(probe.source);
  expect(await readdir(join(probe.classes, 'dpc/probes'))).toEqual([
    `${probe.className.split('.').at(-1)}.class`,
  ]);

  const compile = vi.spyOn(WarmCompiler.prototype, 'compile');
  expect(await otherStore({ frozen: true }).provide(order)).toEqual(probe);
  expect(compile).not.toHaveBeenCalled();
});

test('keeps one file for each overload and set of arguments', async () => {
  const order = await newOrder();
  const imei = (types, args) =>
    store.provide({ ...order, call: `android.telephony.TelephonyManager#getImei(${types})`, args });
  const probes = await Promise.all([
    imei('', []),
    imei('int', []),
    imei(' int ', []),
    imei('int', ['slotIndex']),
  ]);
  expect(await readdir(dirname(probes[0].path))).toHaveLength(3);
});

test.each([
  ['CRLF', (text) => text.replaceAll('\n', '\r\n')],
  ['a byte-order mark', (text) => `\uFEFF${text}`],
  ['UTF-16', (text) => Buffer.from(`\uFEFF${text}`, 'utf16le')],
])('%s is not an edit', async (_, save) => {
  const order = await newOrder();
  const probe = await store.provide(order);
  await writeFile(probe.path, save(probe.source));
  expect(await store.provide(order)).toEqual(probe);
});

test('replaces a stale probe, unless it is frozen', async () => {
  const order = await newOrder();
  const frozen = otherStore({ frozen: true });
  await expect(frozen.provide(order)).rejects.toThrow(/is missing, and probes are frozen/);
  const { path } = await store.provide(order);
  const later = { ...order, sdk: await sdkOf(13) };
  await expect(frozen.provide(later)).rejects.toThrow(/is stale/);
  await store.provide(later);
  expect(await readFile(path, 'utf8')).toContain('// release: 13\n');
});

test("never overwrites a person's edit, stale or broken", async () => {
  const order = await newOrder();
  const { path, source } = await store.provide(order);
  const edited = source.replace('    return', '    // Mine.\n    return');
  await writeFile(path, edited);
  const later = { ...order, sdk: await sdkOf(13) };
  expect(await store.provide(later)).toMatchObject({ maker: 'authored', source: edited });

  const broken = source.replace('Build.getSerial()', 'Build.getRadioVersion()');
  await writeFile(path, broken);
  await expect(store.provide(later)).rejects.toThrow(`${path} is not a valid probe: It must call`);
  expect(await readFile(path, 'utf8')).toBe(broken);
});

test('refuses a newer format', async () => {
  const order = await newOrder();
  const { path, source } = await store.provide(order);
  await writeFile(path, source.replace('dpc-probe: 1', 'dpc-probe: 2'));
  await expect(store.provide(order)).rejects.toThrow(/format 2.*Upgrade/);
});

test('names the file to write when it cannot generate, and then takes that file', async () => {
  const order = { ...(await newOrder()), call: 'android.net.VpnService#protect(int)' };
  const { message } = await store.provide(order).catch((error) => error);
  const [, path, name] = /as (.*[/\\](\w+)\.java)\.$/.exec(message);
  await mkdir(dirname(path));
  await writeFile(
    path,
    `package dpc.probes;
    public class ${name} implements dpc.probe.Probe {
      public dpc.probe.Call prepare(android.content.Context context, dpc.probe.Session session) {
        var service = java.util.Objects.requireNonNull((android.net.VpnService) context);
        return () -> service.protect(0);
      }
    }`,
  );
  expect(await store.provide(order)).toMatchObject({ maker: 'authored', path });
});

test('names an unknown argument', async () => {
  const order = { ...(await newOrder()), call: 'android.telephony.TelephonyManager#getImei(int)' };
  await expect(store.provide({ ...order, args: ['slot'] })).rejects.toThrow(
    'has no parameter "slot". Its parameters are slotIndex.',
  );
});

test('asks the model once, however many stores and cases want the probe', async () => {
  const { model, requests } = await serveModel('Build.getSerial();');
  const order = await newOrder();
  const stores = [otherStore({ model }), otherStore({ model })];
  const probes = await Promise.all([...stores, ...stores].map((one) => one.provide(order)));
  expect(requests).toHaveLength(1);
  for (const probe of probes) expect(probe).toMatchObject({ maker: 'llm', model: 'scripted' });
});

test("a failure shows the model's last answer, and finished probes are already saved", async () => {
  const { model } = await serveModel('Build.getSerial();');
  const asking = createProbeStore({ model, only: 'llm' });
  onTestFinished(() => asking.close());
  const order = { ...(await newOrder()), call: 'android.os.Build#getSerial()' };
  const { path } = await asking.provide(order);
  await expect(asking.provide({ ...order, call: 'android.os.Process#myUid()' })).rejects.toThrow(
    /It must call android.os.Process#myUid[^]*last answer[^]*Build.getSerial/,
  );
  expect(await readFile(path, 'utf8')).toContain('// maker: llm');
});
