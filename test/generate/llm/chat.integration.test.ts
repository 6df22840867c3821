import { expect, test } from 'vitest';
import { Chat } from '../../../src/generate/llm/chat.js';
import { completion, serveModel } from '../support.js';

const QUESTION = [{ role: 'user', content: 'Call it.' }];

async function chatWith(replies, options = {}) {
  const { model, requests } = await serveModel(...replies);
  return { chat: new Chat({ ...model, ...options }), requests };
}

test.each([429, 500])('retries after status %i', async (status) => {
  const { chat } = await chatWith([{ status, body: {} }, 'call();']);
  expect(await chat.ask(QUESTION)).toBe('call();');
  expect(chat.tokensUsed).toBe(100);
});

test.each([
  ['a refusal', completion({ content: null, refusal: 'No.' }), 'It refused: No.', 1],
  ['a filtered answer', completion({ content: 'a' }, 'content_filter'), 'filter', 1],
  ['an empty answer', completion({ content: ' ' }), 'was empty', 1],
  ['a cut-off answer', completion({ content: 'call(' }, 'length'), 'cut off', 2],
  ['a loop', completion({ content: 'call(a);\n'.repeat(99) }, 'length'), 'cut off', 1],
  ['an error in a list', { status: 400, body: [{ error: { message: 'no way' } }] }, 'no way', 1],
  ['another kind of server', { body: { hello: 1 } }, 'no chat completion', 1],
  ['a bad request', { status: 400, body: { error: { message: 'too long' } } }, 'too long', 1],
  ['a server that stays down', { status: 503, body: {} }, '503', 3],
])('names %s', async (_, reply, cause, tries) => {
  const { chat, requests } = await chatWith([reply]);
  await expect(chat.ask(QUESTION)).rejects.toThrow(cause);
  expect(requests).toHaveLength(tries);
});

test.each([
  [401, 'check OPENAI_API_KEY'],
  [404, 'check DPC_MODEL'],
])('asks no more after status %i', async (status, fix) => {
  const { chat, requests } = await chatWith([{ status, body: {} }, 'call();']);
  await expect(chat.ask(QUESTION)).rejects.toThrow(fix);
  await expect(chat.ask(QUESTION)).rejects.toThrow(fix);
  expect(requests).toHaveLength(1);
});

test('stops when the budget is spent', async () => {
  const { chat, requests } = await chatWith(['call();'], { tokenBudget: 150 });
  await chat.ask(QUESTION);
  await chat.ask(QUESTION);
  await expect(chat.ask(QUESTION)).rejects.toThrow(/150 tokens is spent.*DPC_TOKEN_BUDGET/);
  expect(requests).toHaveLength(2);
});

test('counts requests that are under way against the budget', async () => {
  const { chat, requests } = await chatWith(['call();'], { tokenBudget: 1 });
  await Promise.allSettled([chat.ask(QUESTION), chat.ask(QUESTION)]);
  expect(requests).toHaveLength(1);
});

const refusal = (message, more) => ({ status: 400, body: { error: { message, ...more } } });

test('learns which parameters a hosted model takes, and how much room it needs', async () => {
  const hosted = (body) => {
    if ('max_tokens' in body) return refusal('Unsupported parameter.', { param: 'max_tokens' });
    if ('temperature' in body) return refusal('`temperature` is deprecated for this model');
    return body.max_completion_tokens < 2000 ? completion({ content: '' }, 'length') : 'call();';
  };
  const { chat, requests } = await chatWith([hosted]);
  expect(await chat.ask(QUESTION)).toBe('call();');
  expect(await chat.ask(QUESTION)).toBe('call();');
  expect(requests).toHaveLength(5);
});

test('keeps its limit where the server has no more room', async () => {
  const small = (body) =>
    (body.max_tokens ?? body.max_completion_tokens) > 1024
      ? refusal("'max_tokens' is too large")
      : 'call();';
  const { chat } = await chatWith([completion({ content: 'call(' }, 'length'), small]);
  await expect(chat.ask(QUESTION)).rejects.toThrow('cut off');
  expect(await chat.ask(QUESTION)).toBe('call();');
});

test.each([
  ['the same complaint twice', refusal('no way'), 2],
  ['a parameter that it cannot mend', refusal('no role', { code: 'unsupported_value' }), 1],
  ['spent credit', refusal('pay', { code: 'credit_balance_exhausted' }), 1],
  ['a quota named by its type', refusal('pay', { type: 'insufficient_quota' }), 1],
])('asks no more after %s', async (_, reply, tries) => {
  const { chat, requests } = await chatWith([reply]);
  for (let count = 0; count < 4; count++) await expect(chat.ask(QUESTION)).rejects.toThrow();
  expect(requests).toHaveLength(tries);
});

test('joins the text of an answer in parts', async () => {
  const content = [{ type: 'thinking' }, { type: 'text', text: 'a' }, { type: 'text', text: 'b' }];
  expect(await (await chatWith([completion({ content })])).chat.ask(QUESTION)).toBe('ab');
});
