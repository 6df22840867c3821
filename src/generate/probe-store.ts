import { existsSync } from 'node:fs';
import { mkdir } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import pLimit from 'p-limit';
import { lock } from 'proper-lockfile';
import writeFileAtomic from 'write-file-atomic';
import { DpcError, messageOf } from '../model/errors.js';
import { readTextFile } from '../model/text-file.js';
import type { CompiledProbe } from '../model/trial.js';
import type { Sdk } from '../sdk/api.js';
import { cacheKey, cacheRoot } from '../toolchain/cache.js';
import { ProbeChecker } from './checks/probe-checker.js';
import { defaultGenerators, generateProbe } from './generate-probe.js';
import type { Generation } from './generate-probe.js';
import type { Generator, ModelOptions, Origin } from './generator.js';
import { parseProbeFile, probePath } from './probe-file.js';
import type { ProbeFile } from './probe-file.js';
import { createRequest } from './request.js';
import type { CaseDetails, ProbeRequest } from './request.js';

const CONCURRENT_GENERATIONS = 4;
const LIMIT_BYTES = 2 ** 20;
const WAIT_UP_TO_AN_HOUR = { retries: 36_000, minTimeout: 100, maxTimeout: 100, factor: 1 };

export type StoredProbe = CompiledProbe & Origin & { path: string };

export interface ProbeOrder extends CaseDetails {
  specFile: string;
  /** Of the spec's own release: a probe that was made for another is stale. */
  sdk: Sdk;
  /** The signature's text. */
  call: string;
}

export interface ProbeStoreOptions {
  model?: ModelOptions;
  /** Never generate: a missing or stale probe is an error. */
  frozen?: boolean;
}

export function createProbeStore({ model, frozen }: ProbeStoreOptions = {}): ProbeStore {
  return new ProbeStore(frozen ? [] : defaultGenerators(model));
}

/** The probes beside specs. With no generators, it is frozen. */
export class ProbeStore {
  private readonly checker = new ProbeChecker();
  private readonly limit = pLimit(CONCURRENT_GENERATIONS);
  private readonly pending = new Map<string, Promise<Generation>>();
  /** A spec's cases share probes, and a model that has failed once is not paid to fail again. */
  private readonly failures = new Map<string, Generation>();

  constructor(private readonly generators: Generator[]) {}

  /** The checked probe, generated if it is missing or stale. */
  async provide({ specFile, sdk, call, ...details }: ProbeOrder): Promise<StoredProbe> {
    const request = createRequest(sdk, call, details);
    const path = probePath(resolve(specFile), request);
    const result = await this.obtain(request, path);
    if (!result.probe) throw new DpcError('PROBE_INVALID', result.reason);
    return { ...result.probe, ...result.origin, path };
  }

  /** As `provide`, but a failure is a result. Without a path, nothing is read or written. */
  obtain(request: ProbeRequest, path?: string): Promise<Generation> {
    if (!path) return this.limit(() => generateProbe(request, this.generators, this.checker));
    const { sdk, call, args, uses } = request;
    const key = cacheKey(path, sdk.release.version, call, args.join(), uses.join());
    let result = this.pending.get(key);
    if (!result) {
      // The file is read anew for each later request, since a person may have edited it.
      result = this.loadOrGenerate(request, path, key).finally(() => this.pending.delete(key));
      this.pending.set(key, result);
    }
    return result;
  }

  async close(): Promise<void> {
    await Promise.allSettled(this.pending.values());
    await this.checker.close();
  }

  private async loadOrGenerate(
    request: ProbeRequest,
    path: string,
    key: string,
  ): Promise<Generation> {
    const file = await readProbeFile(path, request);
    if (file && !file.isStale) return this.checkFile(request, path, file);
    if (request.isAuthored) {
      const fault = `The case names the probe ${request.name}, and ${path} is missing or stale.`;
      throw new DpcError('PROBE_MISSING', `${fault} Write it, or remove "probe" from the case.`);
    }
    if (this.generators.length === 0) {
      throw new DpcError(
        'PROBE_FROZEN',
        `The probe for ${request.call} is ${file ? 'stale' : 'missing'}, and probes are frozen. ` +
          `Run "dpc generate" on the spec, and commit ${path}.`,
      );
    }
    const result =
      this.failures.get(key) ??
      (await this.limit(() => withLock(path, () => this.generateFile(request, path))));
    if (!result.probe && result.origin.maker !== 'authored') this.failures.set(key, result);
    return result;
  }

  private async generateFile(request: ProbeRequest, path: string): Promise<Generation> {
    // Another process may have written the file before we got the lock, and a person at any time.
    let file = await readProbeFile(path, request);
    if (file && !file.isStale) return this.checkFile(request, path, file);
    const result = await generateProbe(request, this.generators, this.checker);
    file = await readProbeFile(path, request);
    if (file && !file.isStale) return this.checkFile(request, path, file);
    if (!result.probe) {
      const fix = `You can write the probe for ${request.call} yourself, as ${path}.`;
      return { ...result, reason: `${result.reason}\n${fix}` };
    }
    await writeProbeFile(path, result.source);
    return result;
  }

  private async checkFile(
    request: ProbeRequest,
    path: string,
    { source, origin }: ProbeFile,
  ): Promise<Generation> {
    const { probe, problem } = await this.checker.check(request, source);
    if (probe) return { origin, attempts: 0, source, probe };
    const reason = `${path} is not a valid probe: ${problem}\nMend it, or delete it to have it generated.`;
    return { origin, attempts: 0, source, reason };
  }
}

async function readProbeFile(path: string, request: ProbeRequest): Promise<ProbeFile | undefined> {
  return existsSync(path)
    ? parseProbeFile(path, await readTextFile(path, LIMIT_BYTES), request)
    : undefined;
}

async function writeProbeFile(path: string, source: string): Promise<void> {
  try {
    await mkdir(dirname(path), { recursive: true });
    await writeFileAtomic(path, source);
  } catch (error) {
    throw new DpcError(
      'PROBE_NOT_SAVED',
      `Could not save ${path}: ${messageOf(error)}. Probes are kept beside their spec, so its ` +
        'folder must be writable.',
    );
  }
}

/** The lock is in the cache, so that an interrupted run leaves nothing among the user's files. */
async function withLock<T>(path: string, work: () => Promise<T>): Promise<T> {
  const folder = join(cacheRoot(), 'locks');
  await mkdir(folder, { recursive: true });
  const unlock = await lock(join(folder, cacheKey(path)), {
    realpath: false,
    retries: WAIT_UP_TO_AN_HOUR,
    onCompromised: () => {},
  });
  try {
    return await work();
  } finally {
    await unlock().catch(() => {});
  }
}
