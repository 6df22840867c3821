import { dirname } from 'node:path';
import { execa } from 'execa';
import type { Diff } from './diff/diff.js';
import { networkFault, send } from './http.js';
import { KEY_VARIABLE } from './log/digest-key.js';
import { tellUntold, type Listener } from './log/untold.js';
import { changeLines } from './output/terminal.js';
import type { Watch } from './watch-file.js';

type Failure = string | undefined;

const TIMEOUT_MS = 60_000;

/** Tells the webhook and the command of all findings that they have not heard. Adds to `faults`. */
export async function notify(watch: Watch, diff: Diff): Promise<void> {
  const { webhookEnv, command } = watch.data.notify ?? {};
  const webhook = webhookEnv && process.env[webhookEnv];
  // Said on every pass, and not first on the day that it matters.
  if (webhookEnv && !webhook)
    diff.faults.push(`${webhookEnv} is not set, so no webhook is called.`);
  const tell = (
    listener: Listener,
    deliver: (message: string) => Promise<Failure>,
  ): Promise<void> =>
    tellUntold(watch, listener, diff, async ({ format, changes: all, platformChanges }) => {
      const changes = all.filter(({ isFinding }) => isFinding);
      if (changes.length === 0) return true;
      const text = changeLines({ changes, platformChanges }).join('\n').trim();
      const failure = await deliver(JSON.stringify({ format, text, changes, platformChanges }));
      if (failure) diff.faults.push(`${failure}. The next pass tries again.`);
      return !failure;
    });
  await Promise.all([
    webhook && tell('webhook', (message) => post(webhook, message)),
    command && tell('command', (message) => run(watch, command, message)),
  ]);
}

/** The address is a secret, so no message holds it. */
async function post(address: string, body: string): Promise<Failure> {
  try {
    const headers = { 'content-type': 'application/json' };
    const response = await send(address, { method: 'POST', body, headers });
    await response.body?.cancel();
    return response.ok ? undefined : `The webhook answered HTTP ${response.status}`;
  } catch (error) {
    return `The webhook failed: ${networkFault(error)}`;
  }
}

async function run(watch: Watch, [file = '', ...args]: string[], input: string): Promise<Failure> {
  const secrets = [KEY_VARIABLE, ...watch.observers.map(({ tokenEnv }) => tokenEnv)];
  const env = Object.entries(process.env).filter(([name]) => !secrets.includes(name));
  const result = await execa(file, args, {
    input,
    cwd: dirname(watch.path),
    env: Object.fromEntries(env),
    extendEnv: false,
    stdout: 'ignore',
    stderr: 'inherit',
    timeout: TIMEOUT_MS,
    reject: false,
  });
  return result.failed ? `The notify command failed. ${result.shortMessage}` : undefined;
}
