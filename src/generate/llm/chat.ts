import type { OpenAI } from 'openai';
import { DpcError, messageOf } from '../../model/errors.js';
import type { ModelOptions } from '../generator.js';

const DEFAULT_TOKEN_BUDGET = 1_000_000;
/** OpenAI's newer models refuse max_tokens and count their reasoning; other servers know no other. */
const LIMITS = {
  openAi: { max_completion_tokens: 8192 },
  other: { max_tokens: 1024, temperature: 0 },
};
const TIMEOUT_MS = 300_000;
const CHARACTERS_PER_TOKEN = 4;
/** The client insists on a key, and a local server wants none. */
const NO_KEY = 'no-key';

export interface Message {
  role: 'system' | 'user' | 'assistant';
  content: string;
}

/** A model behind OpenAI's protocol, and what has been spent on it. */
export class Chat {
  readonly model: string;
  tokensUsed = 0;
  #client?: Promise<OpenAI>;
  /** A fault that every later request would meet too. */
  #lastingFault?: DpcError;

  constructor(private readonly options: ModelOptions) {
    this.model = options.name;
  }

  /** The model's next answer. It throws a `DpcError` that says why, if there is none. */
  async ask(messages: Message[]): Promise<string> {
    const { baseUrl, tokenBudget = DEFAULT_TOKEN_BUDGET } = this.options;
    if (this.#lastingFault) throw this.#lastingFault;
    if (this.tokensUsed >= tokenBudget) {
      const fault = `The budget of ${tokenBudget} tokens is spent.`;
      throw new DpcError('MODEL_BUDGET', `${fault} Raise DPC_TOKEN_BUDGET to ask for more.`);
    }
    // Charged at once, so that requests made together do not all see an unspent budget.
    const estimate = tokensIn(messages);
    this.tokensUsed += estimate;
    try {
      const client = await (this.#client ??= connect(this.options));
      const completion = await client.chat.completions
        .create({ model: this.model, messages, ...(baseUrl ? LIMITS.other : LIMITS.openAi) })
        .finally(() => (this.tokensUsed -= estimate));
      this.tokensUsed +=
        completion?.usage?.total_tokens ?? estimate + tokensIn(completion?.choices);
      return this.#redact(textOf(completion));
    } catch (error) {
      const fix = fixFor(error);
      const fault = new DpcError('MODEL_FAILED', this.#redact(`${messageOf(error)}${fix ?? ''}`));
      if (fix) this.#lastingFault = fault;
      throw fault;
    }
  }

  /** Servers quote a key that they reject, and what they say ends up in reports. */
  #redact(text: string): string {
    const { apiKey } = this.options;
    // A local server's key is often a word, such as "test", which an answer may hold by chance.
    return apiKey && apiKey.length >= 8 ? text.replaceAll(apiKey, '[key]') : text;
  }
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

function tokensIn(value: unknown): number {
  return Math.ceil(JSON.stringify(value ?? '').length / CHARACTERS_PER_TOKEN);
}

function textOf(completion: Partial<OpenAI.ChatCompletion> | undefined): string {
  const choice = completion?.choices?.[0];
  if (!choice?.message) {
    throw new Error('The server sent no chat completion. Check OPENAI_BASE_URL.');
  }
  const { content, refusal } = choice.message;
  if (refusal) throw new Error(`It refused: ${refusal}`);
  if (choice.finish_reason === 'content_filter') throw new Error('A filter withheld its answer.');
  if (choice.finish_reason === 'length') {
    throw new Error('Its answer was cut off at the token limit.');
  }
  if (!content?.trim()) throw new Error('Its answer was empty.');
  return content;
}

/** For the faults that outlast a request. The client has already retried those that may pass. */
function fixFor(error: unknown): string | undefined {
  const { status, code, cause } = error as { status?: number; code?: string; cause?: unknown };
  if (status === 401 || status === 403) return ' (check OPENAI_API_KEY)';
  if (status === 404) return ' (check DPC_MODEL and OPENAI_BASE_URL)';
  if (code === 'insufficient_quota') return " (check the account's quota)";
  return cause ? ' (check OPENAI_BASE_URL, and that the server is up)' : undefined;
}
