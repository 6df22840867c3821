import { afterAll, afterEach, expect, test, vi } from 'vitest';
import { ProbeChecker } from '../../../src/generate/checks/probe-checker.js';
import { defaultGenerators, generateProbe } from '../../../src/generate/generate-probe.js';
import { createModelGenerator } from '../../../src/generate/llm/model-generator.js';
import { EXAMPLES } from '../../../src/generate/llm/prompt.js';
import { createRequest } from '../../../src/generate/request.js';
import { completion, sdkOf, serveModel, useEmptyProbeCache } from '../support.js';

useEmptyProbeCache(13);
const checker = new ProbeChecker();
afterAll(() => checker.close());
afterEach(() => vi.restoreAllMocks());

const IMEI = 'android.telephony.TelephonyManager#getImei(int)';
const MANAGER = 'TelephonyManager manager = context.getSystemService(TelephonyManager.class);';
const RIGHT = `${MANAGER}\nmanager.getImei(0);`;
const OTHER_OVERLOAD = `${MANAGER}\nmanager.getImei();`;

async function ask(
  replies,
  { call = IMEI, args = [], generators = (model) => [createModelGenerator(model)] } = {},
) {
  const { model, requests } = await serveModel(...replies);
  const request = createRequest(await sdkOf(13), call, { args });
  return { ...(await generateProbe(request, generators(model), checker)), model, requests };
}

test('sends the exact signature, and says who wrote the probe', async () => {
  const { probe, model, requests } = await ask([RIGHT]);
  expect(probe.source).toContain('// maker: llm\n// model: scripted\n');
  expect(requests).toMatchObject([
    { url: '/v1/chat/completions', headers: { authorization: `Bearer ${model.apiKey}` } },
  ]);
  expect(requests[0].body.messages.at(-1).content).toContain('getImei(int slotIndex)');
});

test.each(EXAMPLES)("the prompt's example for $call is valid", async ({ call, answer }) => {
  expect((await ask([answer], { call })).reason).toBeUndefined();
});

test.each([
  ['fences and chatter', `Sure; here it is:\r\n\`\`\`java\r\n${RIGHT}\r\n\`\`\`\r\nThat calls it.`],
  ['one chain', 'return context.getSystemService(TelephonyManager.class).getImei(Math.abs(0))'],
  [
    'imports and a kept result',
    `import android.telephony.*;\n${MANAGER}\nString id = manager.getImei(0); // Done; bye`,
  ],
])('takes an answer with %s', async (_, answer) => {
  const { reason, attempts } = await ask([answer]);
  expect({ reason, attempts }).toEqual({ reason: undefined, attempts: 1 });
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

test('retries a busy server', async () => {
  expect((await ask([{ status: 429, body: {} }, RIGHT])).probe).toBeDefined();
});

test.each([
  ['a refusal', completion({ content: null, refusal: 'No.' }), 'It refused: No.'],
  ['an empty answer', completion({ content: ' ' }), 'was empty'],
  ['a cut-off answer', completion({ content: RIGHT }, 'length'), 'cut off'],
  ['another kind of server', { body: { hello: 1 } }, 'no chat completion'],
  ['an unknown model', { status: 404, body: {} }, 'check DPC_MODEL'],
])('names %s', async (_, reply, cause) => {
  expect((await ask([reply])).reason).toContain(cause);
});

test('the synthesizer takes over from a rejected key, which is shown nowhere', async () => {
  const log = vi.spyOn(process.stderr, 'write').mockReturnValue(true);
  const body = { error: { message: 'Incorrect API key: sk-made-up-for-tests' } };
  const { origin, source, model } = await ask([{ status: 401, body }], {
    generators: defaultGenerators,
  });
  const shown = log.mock.calls.join();
  expect(origin).toEqual({ maker: 'synth' });
  expect(shown).toContain('Incorrect API key: [key] (check OPENAI_API_KEY)');
  expect(shown + source).not.toContain(model.apiKey);
});
