import { afterAll, afterEach, expect, test, vi } from 'vitest';
import { ProbeChecker } from '../../../src/generate/checks/probe-checker.js';
import { generateProbe } from '../../../src/generate/generate-probe.js';
import { Chat } from '../../../src/generate/llm/chat.js';
import { createModelGenerator } from '../../../src/generate/llm/model-generator.js';
import { EXAMPLES } from '../../../src/generate/llm/examples.js';
import { createRequest } from '../../../src/generate/request.js';
import { synthesizer } from '../../../src/generate/synth/synthesizer.js';
import { completion, sdkOf, serveModel, useEmptyProbeCache } from '../support.js';

useEmptyProbeCache(13);
const checker = new ProbeChecker();
afterAll(() => checker.close());
afterEach(() => vi.restoreAllMocks());

const IMEI = 'android.telephony.TelephonyManager#getImei(int)';
const MANAGER = 'TelephonyManager manager = context.getSystemService(TelephonyManager.class);';
const RIGHT = `${MANAGER}\nmanager.getImei(0);`;
const OTHER_OVERLOAD = `${MANAGER}\nmanager.getImei();`;

async function ask(replies, { call = IMEI, then = [], ...details } = {}) {
  const { model, requests } = await serveModel(...replies);
  const request = createRequest(await sdkOf(13), call, details);
  const generators = [createModelGenerator(new Chat(model)), ...then];
  return { ...(await generateProbe(request, generators, checker)), model, requests };
}

test('sends the exact signature, and says who wrote the probe', async () => {
  const { probe, model, requests } = await ask([RIGHT]);
  expect(probe.source).toContain('// maker: llm\n// model: scripted\n');
  expect(requests).toMatchObject([
    { url: '/v1/chat/completions', headers: { authorization: `Bearer ${model.apiKey}` } },
  ]);
  const { messages } = requests[0].body;
  expect(messages.map(({ role }) => role[0]).join('')).toBe('suauauauauau');
  expect(messages.at(-1).content).toContain('getImei(int slotIndex)');
  expect(messages.at(-1).content).toContain('context.getSystemService(TelephonyManager.class)');
});

test("tells the model of a callback's methods", async () => {
  const call =
    'android.telephony.TelephonyManager#requestCellInfoUpdate(java.util.concurrent.Executor,android.telephony.TelephonyManager$CellInfoCallback)';
  const { requests } = await ask([completion({ content: '' })], { call });
  expect(requests[0].body.messages.at(-1).content).toMatch(
    /session\.executor[^]*onCellInfo\(List</,
  );
});

test.each(EXAMPLES)("the prompt's example for $call is valid", async ({ call, answer }) => {
  expect((await ask([answer], { call })).reason).toBeUndefined();
});

test.each([
  ['fences and chatter', `Sure; here it is:\r\n\`\`\`java\r\n${RIGHT}\r\n\`\`\`\r\nThat calls it.`],
  ['chatter alone', `Here is the code:\n${RIGHT}\nThis calls getImei(0), as you asked.`],
  ['one chain', 'return context.getSystemService(TelephonyManager.class).getImei(Math.abs(0))'],
  [
    'imports and a kept result',
    `import android.telephony.*;\n${MANAGER}\nString id = manager.getImei(0); // Done; bye`,
  ],
  ['reasoning with no opening tag', `So; I call it.\n</think>\n${RIGHT}`],
  ['a draft in its reasoning', `<thought>\`\`\`java\nwrong();\n\`\`\`</thought>\n${RIGHT}`],
  ['a manifest first', `\`\`\`xml\n<manifest/>\n\`\`\`\n\`\`\`java\n${RIGHT}\n\`\`\``],
  ['single backticks', '`context.getSystemService(TelephonyManager.class).getImei(0);`'],
  [
    'reassigned variables',
    `${MANAGER}\nmanager = manager.createForSubscriptionId(1);\nint slot = 1;\nslot--;\nmanager.getImei(slot);`,
  ],
  ["Android's Process", `${MANAGER}\nint uid = Process.myUid();\nmanager.getImei(0);`],
  [
    'annotations',
    `@NonNull ${MANAGER}\n@SuppressLint({"a)", "b"})\nString id = manager.getImei(0);`,
  ],
])('takes an answer with %s', async (_, answer) => {
  const { reason, attempts } = await ask([answer]);
  expect({ reason, attempts }).toEqual({ reason: undefined, attempts: 1 });
});

test('says what is wrong with a try block', async () => {
  const guarded = `${MANAGER}\ntry {\n  manager.getImei(0);\n} catch (SecurityException e) {}`;
  const { requests } = await ask([guarded, RIGHT]);
  expect(requests[1].body.messages.at(-1).content).toContain('Remove the try block');
});

test.each([
  ['', undefined],
  [
    '((TelephonyCallback.CallStateListener) callback).onCallStateChanged(1);',
    expect.stringContaining('runs onCallStateChanged itself'),
  ],
])('lets Android alone call a nested interface of the callback: %s', async (more, expected) => {
  const call =
    'android.telephony.TelephonyManager#registerTelephonyCallback(java.util.concurrent.Executor,android.telephony.TelephonyCallback)';
  const answer = `${MANAGER}
class Listener extends TelephonyCallback implements TelephonyCallback.CallStateListener {
  public void onCallStateChanged(int state) { session.record("onCallStateChanged", state); }
}
TelephonyCallback callback = session.keep(new Listener());${more}
manager.registerTelephonyCallback(session.executor(), callback);`;
  expect((await ask([answer], { call })).reason).toEqual(expected);
});

test("passes the spec's argument in place of the model's", async () => {
  const { probe } = await ask([RIGHT], { args: ['slotIndex'] });
  expect(probe.source).toContain('int slotIndex = (int) session.longArg("slotIndex");');
  expect(probe.source).toContain('.getImei(slotIndex);');
});

test('sends the failed check back', async () => {
  const { probe, attempts, requests } = await ask([OTHER_OVERLOAD, RIGHT]);
  expect(probe).toBeDefined();
  expect(attempts).toBe(2);
  expect(requests[1].body.messages.slice(-2)).toMatchObject([
    { role: 'assistant', content: OTHER_OVERLOAD },
    { role: 'user', content: expect.stringContaining('but it calls') },
  ]);
});

test('stops after three answers, with the last one and the reason', async () => {
  const { probe, reason, source, requests } = await ask([OTHER_OVERLOAD]);
  expect(probe).toBeUndefined();
  expect(requests).toHaveLength(3);
  expect(source).toContain('manager.getImei()');
  expect(reason).toContain(`It must call ${IMEI}`);
});

test('a failed control goes back to the model, and then to the synthesizer', async () => {
  vi.spyOn(process.stderr, 'write').mockReturnValue(true);
  const runControl = async ({ source }) =>
    source.includes('maker: llm') ? 'It got null.' : undefined;
  const { origin, warning, requests } = await ask([RIGHT], { runControl, then: [synthesizer] });
  expect(requests[1].body.messages.at(-1).content).toContain('It got null.');
  expect({ origin, warning }).toEqual({ origin: { maker: 'synth' }, warning: undefined });
  expect((await ask([RIGHT], { runControl })).reason).toContain('It got null.');
});

test('the synthesizer takes over from a rejected key, which is shown nowhere', async () => {
  const log = vi.spyOn(process.stderr, 'write').mockReturnValue(true);
  const body = { error: { message: 'Incorrect API key: sk-made-up-for-tests' } };
  const { origin, source, model, modelFault } = await ask([{ status: 401, body }], {
    then: [synthesizer],
  });
  const shown = log.mock.calls.join();
  expect(origin).toEqual({ maker: 'synth' });
  expect(shown).toContain('Incorrect API key: [key] (check OPENAI_API_KEY)');
  expect(modelFault).toContain('The model scripted made no valid probe: 401');
  expect(shown + source + modelFault).not.toContain(model.apiKey);
});
