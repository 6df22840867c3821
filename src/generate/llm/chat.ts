import type { OpenAI } from 'openai';
import { DpcError, messageOf } from '../../model/errors.js';
import type { ModelOptions } from '../generator.js';

const MAX_ANSWER_TOKENS = 2048;
const TIMEOUT_MS = 180_000;
/** The client insists on a key, and a local server wants none. */
const NO_KEY = 'no-key';

export interface Message {
  role: 'system' | 'user' | 'assistant';
  content: string;
}

/** A function that gives the model's next answer, or throws a `DpcError` that says why there is none. */
export function createChat(options: ModelOptions): (messages: Message[]) => Promise<string> {
  const { name: model, apiKey } = options;
  // Servers quote a key that they reject, and what they say ends up in reports.
  const redact = (text: string): string => (apiKey ? text.replaceAll(apiKey, '[key]') : text);
  let client: Promise<OpenAI> | undefined;
  return async (messages) => {
    try {
      client ??= connect(options);
      const completion = await (
        await client
      ).chat.completions.create({
        model,
        messages,
        // OpenAI's newer models refuse max_tokens, and other servers may know nothing else.
        ...(options.baseUrl
          ? { max_tokens: MAX_ANSWER_TOKENS, temperature: 0 }
          : { max_completion_tokens: MAX_ANSWER_TOKENS }),
      });
      return textOf(completion, redact);
    } catch (error) {
      throw new DpcError('MODEL_FAILED', redact(`${messageOf(error)}${fixFor(error)}`));
    }
  };
}

/** The client takes a tenth of a second to load, and most runs generate nothing. */
async function connect({ baseUrl, apiKey }: ModelOptions): Promise<OpenAI> {
  const { OpenAI } = await import('openai');
  return new OpenAI({
    baseURL: baseUrl,
    apiKey: apiKey || NO_KEY,
    timeout: TIMEOUT_MS,
    logLevel: 'off',
  });
}

function textOf(
  completion: Partial<OpenAI.ChatCompletion>,
  redact: (text: string) => string,
): string {
  const choice = completion.choices?.[0];
  if (!choice?.message)
    throw new Error('The server sent no chat completion. Check OPENAI_BASE_URL.');
  const { content, refusal } = choice.message;
  if (refusal) throw new Error(`It refused: ${refusal}`);
  if (choice.finish_reason === 'length')
    throw new Error('Its answer was cut off at the token limit.');
  if (!content?.trim()) throw new Error('Its answer was empty.');
  return redact(content);
}

function fixFor(error: unknown): string {
  const { status, cause } = error as { status?: number; cause?: unknown };
  if (status === 401 || status === 403) return ' (check OPENAI_API_KEY)';
  if (status === 404) return ' (check DPC_MODEL and OPENAI_BASE_URL)';
  return cause ? ' (check OPENAI_BASE_URL, and that the server is up)' : '';
}
