import { join } from 'node:path';
import fc from 'fast-check';
import { afterAll, expect, test } from 'vitest';
import { PROBE_USES } from '../../src/model/spec/probe-uses.js';
import { Engine } from '../../src/run/engine.js';
import { resolveSettings } from '../../src/run/settings.js';
import { createHostTarget } from '../../src/targets/host/host-target.js';
import { folderWith } from '../support/files.js';
import { NO_REAL_MODEL, realModel } from '../support/model.js';
import { serveModel } from './support.js';

const host = createHostTarget({});
afterAll(() => host.close());

const IMSI = {
  call: 'android.telephony.TelephonyManager#getSubscriberId()',
  app: { granted: ['READ_PHONE_STATE'] },
  expect: { throws: 'SecurityException' },
  control: { granted: ['READ_PHONE_STATE', 'READ_PRIVILEGED_PHONE_STATE'] },
};
const PHONE = 'TelephonyManager phone = context.getSystemService(TelephonyManager.class);';

/** Gives `work` a function that takes a case, with any files beside its spec, to its result. */
async function withEngine(model, work) {
  const options = { model: model?.name, baseUrl: model?.baseUrl };
  const shared = { rigsFor: (level) => host.rigsFor(level), close: async () => {} };
  const engine = new Engine(resolveSettings(options, '.', {}), shared);
  const run = async (written, files = {}) => {
    const spec = { dpc: 1, title: 'Identifiers', release: 10, cases: [{ name: 'a', ...written }] };
    const folder = folderWith({ 'a.dpc.yaml': JSON.stringify(spec), ...files });
    const ready = await engine.prepare(join(folder, 'a.dpc.yaml'), 'a');
    return (await ready.run().finally(() => ready.release()))[0];
  };
  await work(run).finally(() => engine.close());
}

// Another overload refuses the app and gives the control the same seed, so these skips look just
// like the call.
const SET_UPS = [
  '',
  'int slot = 0;',
  'session.keep(phone);',
  'if (phone == null) phone.getSubscriberId();',
];
const SKIPS = [
  'return () -> phone.getSubscriberId(sub);',
  'return () -> context == null ? phone.getSubscriberId() : phone.getSubscriberId(sub);',
  'return () -> { String id = phone.getSubscriberId(sub); return context == null ? phone.getSubscriberId() : id; };',
  'return () -> { try { return phone.getSubscriberId(sub); } finally { if (context == null) phone.getSubscriberId(); } };',
  'if (context != null) return () -> phone.getSubscriberId(sub); return () -> phone.getSubscriberId();',
  'return context != null ? () -> phone.getSubscriberId(sub) : () -> phone.getSubscriberId();',
  'Call named = () -> phone.getSubscriberId(); return () -> phone.getSubscriberId(sub);',
  'return new Call() { public Object make() { return phone.getSubscriberId(sub); } };',
  'class Fake { String getSubscriberId() { return phone.getSubscriberId(sub); } } Fake own = new Fake(); return () -> own.getSubscriberId();',
  'TelephonyManager own = new TelephonyManager(context) { public String getSubscriberId() { return phone.getSubscriberId(sub); } }; return () -> own.getSubscriberId();',
];

const authored = (statements) => ({
  'a.probes/Own.java': `package dpc.probes;
    import android.telephony.*; import dpc.probe.*;
    public class Own implements Probe {
      public Call prepare(android.content.Context context, Session session) {
        ${PHONE} java.util.Objects.requireNonNull(phone);
        int sub = SubscriptionManager.getDefaultSubscriptionId(); ${statements}
      }
    }`,
});

test('no probe that skips the call is enforced, whatever its case declares', () =>
  withEngine(undefined, async (run) => {
    const honest = await run(
      { ...IMSI, probe: 'Own' },
      authored('return () -> phone.getSubscriberId();'),
    );
    expect(honest.verdict).toBe('enforced');
    const property = fc.asyncProperty(
      fc.shuffledSubarray(SET_UPS),
      fc.constantFrom(...SKIPS),
      fc.subarray(Object.keys(PROBE_USES)),
      async (setUps, skip, uses) => {
        const files = authored([...setUps, skip].join(' '));
        const { verdict, reason } = await run({ ...IMSI, probe: 'Own', uses }, files);
        expect(verdict).toBe('error');
        expect(reason).toMatch(/is not a valid probe: (?!It does not compile)/);
      },
    );
    await fc.assert(property, { numRuns: 30, examples: SKIPS.map((skip) => [[], skip, []]) });
  }));

test('a failed control is repaired, and one that the spec dooms is inconclusive', async () => {
  const ask = (name) => `context.getPackageManager().getPackageInfo(${name}, 0);`;
  const { model, requests } = await serveModel(ask('"no.such.app"'), ask('Session.OTHER_PACKAGE'));
  await withEngine(model, async (run) => {
    const call = 'android.content.pm.PackageManager#getPackageInfo(java.lang.String,int)';
    const repaired = await run({ call, expect: { allowed: true } });
    expect(requests[1].body.messages.at(-1).content).toMatch(/control must.*NameNotFound/);
    expect(repaired).toMatchObject({ verdict: 'enforced', probe: { maker: 'llm' } });

    const doomed = await run({ ...IMSI, control: { granted: ['CAMERA'] } });
    expect(doomed).toMatchObject({ verdict: 'inconclusive', probe: { maker: 'synth' } });
  });
});

test("a real model's probe gets through the checks to a verdict", async ({ skip }) => {
  skip(!realModel, NO_REAL_MODEL);
  await withEngine(realModel, async (run) => {
    // So small a model may fail one call, and the synthesizer then takes it.
    const makers = [];
    for (const method of ['getSubscriberId', 'getSimSerialNumber']) {
      const result = await run({ ...IMSI, call: `android.telephony.TelephonyManager#${method}()` });
      expect(result.verdict).toBe('enforced');
      makers.push(result.probe.model);
      if (result.probe.model) break;
    }
    expect(makers).toContain(realModel.name);
  });
});
