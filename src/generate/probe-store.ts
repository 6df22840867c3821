import { resolve } from 'node:path';
import pLimit from 'p-limit';
import { DpcError } from '../common/errors.js';
import type { CompiledProbe } from '../model/experiment/trial.js';
import type { Sdk } from '../sdk/api.js';
import { cacheKey } from '../toolchain/cache.js';
import { showProgress } from '../toolchain/progress.js';
import { ProbeChecker } from './checks/probe-checker.js';
import { readGeneratedFile, withFileLock, writeGeneratedFile } from './files.js';
import { generateProbe, type Generation } from './generate-probe.js';
import type { Generator, ModelOptions, Origin } from './generator.js';
import { WarmCompiler } from './java/warm-compiler.js';
import { Chat } from './llm/chat.js';
import { createModelGenerator } from './llm/model-generator.js';
import { inputsOf, probePath, type ProbeFile } from './probe-file.js';
import { createRequest, type CaseDetails, type ProbeRequest } from './request.js';
import { StepsStore } from './steps/steps-store.js';
import { synthesizer } from './synth/synthesizer.js';

const CONCURRENT_GENERATIONS = 4;

export type StoredProbe = CompiledProbe & Origin & { path: string; modelFault?: string };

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
  /** Use this generator alone. By default the model goes first, and then the synthesizer. */
  only?: 'llm' | 'synth';
}

export function createProbeStore({ model, frozen, only }: ProbeStoreOptions = {}): ProbeStore {
  const chat = model && !frozen && only !== 'synth' ? new Chat(model) : undefined;
  const generators = [
    ...(chat ? [createModelGenerator(chat)] : []),
    ...(frozen || only === 'llm' ? [] : [synthesizer]),
  ];
  return new ProbeStore(generators, chat);
}

/** The probes beside specs. With no generators, it is frozen. */
export class ProbeStore {
  readonly steps: StepsStore;
  readonly #compiler = new WarmCompiler();
  readonly #checker = new ProbeChecker(this.#compiler);
  readonly #limit = pLimit(CONCURRENT_GENERATIONS);
  readonly #pending = new Map<string, Promise<Generation>>();
  /** A spec's cases share probes, and a model that has failed once is not paid to fail again. */
  readonly #failures = new Map<string, Generation>();
  /** By path, since a later case reads the file that the synthesizer wrote in the model's place. */
  readonly #modelFaults = new Map<string, string | undefined>();
  readonly #progress = { wanted: 0, done: 0 };

  constructor(
    private readonly generators: Generator[],
    readonly chat?: Chat,
  ) {
    this.steps = new StepsStore(this.#compiler, chat);
  }

  /** The checked probe, generated if it is missing or stale. */
  async provide({ specFile, sdk, call, ...details }: ProbeOrder): Promise<StoredProbe> {
    const request = createRequest(sdk, call, details);
    const path = probePath(resolve(specFile), request);
    const result = await this.obtain(request, path);
    if (!result.probe) {
      const answer = result.origin.maker === 'llm' && result.source;
      const shown = answer ? `The model's last answer, as a probe:\n${answer}` : [];
      throw new DpcError('PROBE_INVALID', [result.reason, shown].flat().join('\n'));
    }
    return { ...result.probe, ...result.origin, path, modelFault: this.#modelFaults.get(path) };
  }

  /** As `provide`, but a failure is a result. Without a path, nothing is read or written. */
  obtain(request: ProbeRequest, path?: string): Promise<Generation> {
    if (!path)
      return this.#inTurn(request, () => generateProbe(request, this.generators, this.#checker));
    const { sdk, call, args, uses } = request;
    const key = cacheKey(path, sdk.release.version, call, args.join(), uses.join());
    let result = this.#pending.get(key);
    if (!result) {
      // The file is read anew for each later request, since a person may have edited it.
      result = this.#loadOrGenerate(request, path, key).finally(() => this.#pending.delete(key));
      this.#pending.set(key, result);
    }
    return result;
  }

  async close(): Promise<void> {
    await Promise.allSettled(this.#pending.values());
    await this.#checker.close();
    if (this.chat?.tokensUsed)
      showProgress(`${this.chat.model} used ${this.chat.tokensUsed} tokens`);
  }

  /** Only a model is slow enough to need a word on each probe. */
  async #inTurn(request: ProbeRequest, work: () => Promise<Generation>): Promise<Generation> {
    const { chat } = this;
    const progress = this.#progress;
    progress.wanted++;
    const result = await this.#limit(work);
    const maker = result.probe ? result.origin.maker : 'failed';
    const count = `probe ${++progress.done} of ${progress.wanted}`;
    if (chat)
      showProgress(`${count}: ${request.call} (${maker}), ${chat.tokensUsed} tokens so far`);
    return result;
  }

  async #loadOrGenerate(request: ProbeRequest, path: string, key: string): Promise<Generation> {
    const file = await readGeneratedFile(path, inputsOf(request));
    if (file && !file.isStale) return this.#checkFile(request, path, file);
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
      this.#failures.get(key) ??
      (await this.#inTurn(request, () =>
        withFileLock(path, () => this.#generateFile(request, path)),
      ));
    if (!result.probe && result.origin.maker !== 'authored') this.#failures.set(key, result);
    return result;
  }

  async #generateFile(request: ProbeRequest, path: string): Promise<Generation> {
    // Another process may have written the file before we got the lock, and a person at any time.
    let file = await readGeneratedFile(path, inputsOf(request));
    if (file && !file.isStale) return this.#checkFile(request, path, file);
    const result = await generateProbe(request, this.generators, this.#checker);
    file = await readGeneratedFile(path, inputsOf(request));
    if (file && !file.isStale) return this.#checkFile(request, path, file);
    if (!result.probe) {
      const fix = `You can write the probe for ${request.call} yourself, as ${path}.`;
      return { ...result, reason: `${result.reason}\n${fix}` };
    }
    this.#modelFaults.set(path, result.modelFault);
    await writeGeneratedFile(path, result.source);
    return result;
  }

  async #checkFile(
    request: ProbeRequest,
    path: string,
    { source, origin }: ProbeFile,
  ): Promise<Generation> {
    const { probe, problem } = await this.#checker.check(request, source);
    if (probe) return { origin, attempts: 0, source, probe };
    const reason = `${path} is not a valid probe: ${problem}\nMend it, or delete it to have it generated.`;
    return { origin, attempts: 0, source, reason };
  }
}
