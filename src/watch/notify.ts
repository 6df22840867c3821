import { dirname } from 'node:path';
import { execa } from 'execa';
import { networkFault } from './adapters/client.js';
import type { Diff } from './diff/diff.js';
import { KEY_VARIABLE } from './log/digest-key.js';
import { changeLines } from './output/terminal.js';
import type { Watch } from './watch-file.js';

const TIMEOUT_MS = 60_000;

/** Tells the webhook and the command of a pass's findings. Gives what kept it from doing so. */
export async function notify(watch: Watch, diff: Diff): Promise<string[]> {
  const { webhookEnv, command } = watch.data.notify ?? {};
  const webhook = webhookEnv && process.env[webhookEnv];
  // Said on every pass, and not first on the day that it matters.
  const unset =
    webhookEnv && !webhook ? [`${webhookEnv} is not set, so no webhook is called.`] : [];
  const changes = diff.changes.filter(({ isFinding }) => isFinding);
  if (changes.length === 0) return unset;
  const { format, platformChanges } = diff;
  const text = changeLines({ changes, platformChanges }).join('\n').trim();
  const message = JSON.stringify({ format, text, changes, platformChanges });
  const failures = await Promise.all([
    webhook ? post(webhook, message) : [],
    command ? run(watch, command, message) : [],
  ]);
  return [...unset, ...failures.flat()];
}

/** The address is a secret, so no message holds it. */
async function post(address: string, body: string): Promise<string[]> {
  try {
    const response = await fetch(address, {
      method: 'POST',
      body,
      headers: { 'content-type': 'application/json' },
      redirect: 'manual',
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    await response.body?.cancel();
    return response.ok ? [] : [`The webhook answered HTTP ${response.status}.`];
  } catch (error) {
    return [`The webhook failed: ${networkFault(error)}.`];
  }
}

async function run(watch: Watch, [file = '', ...args]: string[], input: string): Promise<string[]> {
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
  return result.failed ? [`The notify command failed. ${result.shortMessage}`] : [];
}
