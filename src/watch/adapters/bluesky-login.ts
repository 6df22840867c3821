import { Blob } from 'node:buffer';
import { bearer, failureOf, type Call, type Client, type Reply } from './client.js';
import { idAt, pick } from './reading.js';

interface Tokens {
  access: string;
  refresh: string;
}

/** Kept from pass to pass, since an account may log in only 300 times a day. */
const sessions = new Map<string, Tokens>();

/** Asks as an account whose app password is the client's token. Access tokens last only hours. */
export class BlueskyLogin {
  readonly #key: string;

  constructor(
    private readonly client: Client,
    private readonly identifier: string,
  ) {
    this.#key = `${client.baseUrl} ${identifier}`;
  }

  async ask(address: string | URL): Promise<Reply> {
    const tokens = sessions.get(this.#key) ?? (await this.#logIn());
    const reply = await this.client.ask(address, { headers: bearer(tokens.access) });
    if (!/^(Expired|Invalid)Token$/.test(String(pick(reply.body, 'error')))) return reply;
    sessions.delete(this.#key);
    const refresh = { body: null, headers: bearer(tokens.refresh) };
    const renewed = await this.#start('refreshSession', refresh).catch(() => this.#logIn());
    return this.client.ask(address, { headers: bearer(renewed.access) });
  }

  #logIn(): Promise<Tokens> {
    const json = JSON.stringify({ identifier: this.identifier, password: this.client.token });
    const body = new Blob([json], { type: 'application/json' });
    return this.#start('createSession', { body, headers: {} });
  }

  async #start(method: string, call: Call): Promise<Tokens> {
    const { status, body } = await this.client.ask(`/xrpc/com.atproto.server.${method}`, call);
    if (status !== 200) throw failureOf(status, this.client);
    const tokens = { access: idAt(body, 'accessJwt'), refresh: idAt(body, 'refreshJwt') };
    sessions.set(this.#key, tokens);
    return tokens;
  }
}
