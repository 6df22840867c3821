import { dirname } from 'node:path';
import { NoAnswer } from './adapters/reading.js';
import type { Observer } from './watch-file.js';

/** Half the life of a user's token at X. */
const FRESH_MS = 3_600_000;
const TIMEOUT_MS = 60_000;

/** The observers' tokens, for one pass or one run of tests. */
export class Tokens {
  readonly #printed = new Map<string, { token: Promise<string>; at: number }>();

  constructor(private readonly watchFile: string) {}

  /** Undefined for an anonymous observer. Throws `NoAnswer` if it should have one, and has not. */
  async of({ name, tokenEnv, tokenCommand }: Observer): Promise<string | undefined> {
    if (tokenEnv) {
      const text = process.env[tokenEnv];
      return tokenIn(text, `${tokenEnv} ${text ? 'holds no token' : 'is not set'}`);
    }
    if (!tokenCommand) return undefined;
    const last = this.#printed.get(name);
    if (last && Date.now() - last.at < FRESH_MS) return last.token;
    const token = this.#run(tokenCommand);
    this.#printed.set(name, { token, at: Date.now() });
    return token;
  }

  /** No message quotes the command or its output, since either may hold a secret. */
  async #run([file = '', ...args]: string[]): Promise<string> {
    const { execa } = await import('execa');
    const { failed, timedOut, code, signal, exitCode, stdout } = await execa(file, args, {
      cwd: dirname(this.watchFile),
      stdin: 'ignore',
      stderr: 'inherit',
      timeout: TIMEOUT_MS,
      reject: false,
    });
    if (!failed) return tokenIn(stdout, 'tokenCommand must print the token alone');
    const cause = timedOut ? 'timed out' : (code ?? signal ?? `exit status ${exitCode}`);
    throw new NoAnswer('auth', `tokenCommand failed: ${cause}`);
  }
}

function tokenIn(text: string | undefined, fault: string): string {
  const token = text?.trim();
  if (token && !/[^ -~]/.test(token)) return token;
  throw new NoAnswer('auth', fault);
}
