import { createHmac, randomBytes } from 'node:crypto';
import { existsSync } from 'node:fs';
import { link, mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import envPaths from 'env-paths';
import { DpcError, messageOf } from '../../common/errors.js';

export const KEY_VARIABLE = 'DPC_WATCH_KEY';
const SHORTEST_KEY = 16;

/** Without the key, nobody can test a guess at an address or a follower against the log. */
export class DigestKey {
  readonly id: string;
  readonly #secret: string;

  constructor(secret: string = newSecret()) {
    this.#secret = secret;
    this.id = this.digest('the name of the key').slice(0, 6);
  }

  digest(text: string): string {
    return createHmac('sha256', this.#secret).update(text).digest('base64url').slice(0, 12);
  }
}

/** From the environment, or else from the user's config folder, where the first pass puts one. */
export async function loadDigestKey(): Promise<DigestKey> {
  const file = join(envPaths('vitest-dpc', { suffix: '' }).config, 'watch-key');
  const given = process.env[KEY_VARIABLE];
  const secret = (given || (await readOrCreate(file))).trim();
  if (secret.length >= SHORTEST_KEY) return new DigestKey(secret);
  const fix = `Put at least ${SHORTEST_KEY} random characters there.`;
  throw new DpcError('WATCH_KEY', `The key in ${given ? KEY_VARIABLE : file} is too short. ${fix}`);
}

async function readOrCreate(file: string): Promise<string> {
  try {
    if (!existsSync(file)) await create(file);
    return await readFile(file, 'utf8');
  } catch (error) {
    const message = `Cannot keep the key of the digests: ${messageOf(error)}. Set ${KEY_VARIABLE}.`;
    throw new DpcError('WATCH_KEY', message);
  }
}

/** A link appears whole and replaces nothing, so two first passes end up with one key. */
async function create(file: string): Promise<void> {
  const draft = `${file}.${process.pid}`;
  await mkdir(dirname(file), { recursive: true });
  await writeFile(draft, newSecret(), { mode: 0o600 });
  await link(draft, file)
    .catch((error: unknown) => {
      if (!existsSync(file)) throw error;
    })
    .finally(() => rm(draft));
}

function newSecret(): string {
  return randomBytes(32).toString('hex');
}
