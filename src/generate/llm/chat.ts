import type { OpenAI } from 'openai';
import { DpcError, messageOf } from '../../common/errors.js';
import { proxiedFetch } from '../../common/network.js';
import { loadPackage } from '../../toolchain/npm.js';
import type { ModelOptions } from '../generator.js';
import { firstLimits, withMoreRoom, withoutRefused, type Limits } from './limits.js';

const DEFAULT_TOKEN_BUDGET = 1_000_000;
const TIMEOUT_MS = 300_000;
const CHARACTERS_PER_TOKEN = 4;
/** The client insists on a key, and a local server wants none. */
const NO_KEY = 'no-key';
const BAD_REQUEST = [400, 422];
const NO_CREDIT = /insufficient_quota|credit_balance_exhausted|spend_limit_exceeded/;

type Completion = Partial<OpenAI.ChatCompletion> | undefined;
type ServerError = Partial<InstanceType<typeof OpenAI.APIError>>;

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
  /** Those with which the server last answered. */
  #limits: Limits;
  #lastComplaint?: string;

  constructor(private readonly options: ModelOptions) {
    this.model = options.name;
    this.#limits = firstLimits(options.baseUrl);
  }

  /** The model's next answer. It throws a `DpcError` that says why, if there is none. */
  async ask(messages: Message[]): Promise<string> {
    if (this.#lastingFault) throw this.#lastingFault;
    try {
      return this.#redact(textOf(await this.#complete(messages, this.#limits)));
    } catch (error) {
      if (error instanceof DpcError) throw error;
      const complaint = complaintIn(error);
      const isRepeated = complaint && complaint === this.#lastComplaint;
      this.#lastComplaint = complaint;
      const fix = fixFor(error) ?? (isRepeated ? ' (twice, so it is asked no more)' : undefined);
      const fault = new DpcError('MODEL_FAILED', this.#redact(`${messageOf(error)}${fix ?? ''}`));
      if (fix) this.#lastingFault = fault;
      throw fault;
    }
  }

  /** Asks again without each parameter that the server refuses, and once with more room. */
  async #complete(messages: Message[], limits: Limits): Promise<Completion> {
    let completion: Completion;
    try {
      completion = await this.#send(messages, limits);
    } catch (error) {
      const mended = withoutRefused(limits, complaintIn(error) ?? '');
      if (!mended) throw error;
      return this.#complete(messages, mended);
    }
    this.#lastComplaint = undefined;
    const roomier = isCutOff(completion) && withMoreRoom(limits, contentOf(completion));
    if (roomier) {
      // A server with a small context refuses the larger limit, which is no lasting fault.
      return this.#complete(messages, roomier).catch((error: unknown) => {
        if (complaintIn(error)) return completion;
        throw error;
      });
    }
    if (!isCutOff(completion)) this.#limits = limits;
    return completion;
  }

  async #send(messages: Message[], limits: Limits): Promise<Completion> {
    const { tokenBudget = DEFAULT_TOKEN_BUDGET } = this.options;
    if (this.tokensUsed >= tokenBudget) {
      const fault = `The budget of ${tokenBudget} tokens is spent.`;
      throw new DpcError('MODEL_BUDGET', `${fault} Raise DPC_TOKEN_BUDGET to ask for more.`);
    }
    // Charged at once, so that requests made together do not all see an unspent budget.
    const estimate = tokensIn(messages);
    this.tokensUsed += estimate;
    const client = await (this.#client ??= connect(this.options));
    const completion: Completion = await client.chat.completions
      .create({ model: this.model, messages, ...limits })
      .finally(() => (this.tokensUsed -= estimate));
    this.tokensUsed += completion?.usage?.total_tokens ?? estimate + tokensIn(completion?.choices);
    return completion;
  }

  /** Servers quote a key that they reject, and what they say ends up in reports. */
  #redact(text: string): string {
    const { apiKey } = this.options;
    // A local server's key is often a word, such as "test", which an answer may hold by chance.
    return apiKey && apiKey.length >= 8 ? text.replaceAll(apiKey, '[key]') : text;
  }
}

async function connect({ baseUrl, apiKey }: ModelOptions): Promise<OpenAI> {
  const { OpenAI } = await loadPackage<typeof import('openai')>('openai');
  class Client extends OpenAI {
    /** It shows only a body's `error`, and some servers send a list, or the error alone. */
    protected override makeStatusError(
      status: number,
      body: object,
      message: string | undefined,
      headers: Headers,
    ): InstanceType<typeof OpenAI.APIError> {
      const [first] = [body].flat() as ({ error?: unknown } | undefined)[];
      return super.makeStatusError(status, { error: first?.error ?? first }, message, headers);
    }
  }
  return new Client({
    baseURL: baseUrl,
    apiKey: apiKey || NO_KEY,
    fetch: proxiedFetch as typeof fetch,
    timeout: TIMEOUT_MS,
    logLevel: 'off',
  });
}

function tokensIn(value: unknown): number {
  return Math.ceil(JSON.stringify(value ?? '').length / CHARACTERS_PER_TOKEN);
}

function isCutOff(completion: Completion): boolean {
  return completion?.choices?.[0]?.finish_reason === 'length';
}

/** Some servers send a list of parts, with the reasoning in parts of another type. */
function contentOf(completion: Completion): string {
  const content = completion?.choices?.[0]?.message?.content as
    string | { type?: string; text?: string }[] | undefined;
  if (!Array.isArray(content)) return content ?? '';
  return content.map(({ type, text }) => (type === 'text' ? text : '')).join('');
}

function textOf(completion: Completion): string {
  const choice = completion?.choices?.[0];
  if (!choice?.message) {
    throw new Error('The server sent no chat completion. Check OPENAI_BASE_URL.');
  }
  if (choice.message.refusal) throw new Error(`It refused: ${choice.message.refusal}`);
  if (choice.finish_reason === 'content_filter') throw new Error('A filter withheld its answer.');
  if (isCutOff(completion)) throw new Error('Its answer was cut off at the token limit.');
  const content = contentOf(completion);
  if (!content.trim()) throw new Error('Its answer was empty.');
  return content;
}

/** What the server holds against the request itself, if that is the error. */
function complaintIn(error: unknown): string | undefined {
  const { status = 0, param, message } = error as ServerError;
  return BAD_REQUEST.includes(status) ? `${param ?? ''} ${message}` : undefined;
}

/** For the faults that outlast a request. The client has already retried those that may pass. */
function fixFor(error: unknown): string | undefined {
  const { status, code, type, cause } = error as ServerError;
  if (NO_CREDIT.test(`${code} ${type}`)) return " (check the account's quota)";
  if (status === 401 || status === 403) return ' (check OPENAI_API_KEY)';
  if (status === 404) return ' (check DPC_MODEL and OPENAI_BASE_URL)';
  if (/^unsupported_(parameter|value)$/.test(code ?? '')) return ' (check DPC_MODEL)';
  if (cause instanceof DpcError) return ` (${cause.message})`;
  return cause ? ' (check OPENAI_BASE_URL, any proxy, and that the server is up)' : undefined;
}
