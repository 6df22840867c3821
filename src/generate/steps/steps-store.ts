import { resolve } from 'node:path';
import pLimit from 'p-limit';
import { stepsPath } from '../../files/steps-file.js';
import { showProgress } from '../../toolchain/progress.js';
import { readGeneratedFile, withFileLock, writeGeneratedFile } from '../files.js';
import { nextDraft, type Origin } from '../generator.js';
import type { WarmCompiler } from '../java/warm-compiler.js';
import type { Chat } from '../llm/chat.js';
import { converse } from '../llm/model-generator.js';
import { withHeader } from '../probe-file.js';
import { checkSteps } from './check-steps.js';
import { frameSteps, STEPS_OPENING, stepsTask } from './prompt.js';
import type { StepsRequest } from './request.js';

export interface StepsResult {
  path: string;
  /** Null if there are no steps, and nobody could be asked. */
  maker: Origin['maker'] | null;
  attempts: number;
  source: string;
  /** Why they must not be run. */
  reason?: string;
}

/** The Espresso and UiAutomator steps beside specs. Only a model can write them. */
export class StepsStore {
  readonly #inTurn = pLimit(1);
  /** A model that has failed once is not paid to fail again. */
  readonly #failures = new Map<string, StepsResult>();

  constructor(
    private readonly compiler: WarmCompiler,
    private readonly chat?: Chat,
  ) {}

  /** Checks a case's steps, after writing them if they are missing or stale. */
  async obtain(specFile: string, request: StepsRequest): Promise<StepsResult> {
    const path = stepsPath(resolve(specFile), request.class);
    const current = await this.#current(path, request);
    if (current) return current;
    const { chat } = this;
    if (!chat || !(request.before || request.after)) {
      const reason =
        `The case names the steps ${request.class}, and ${path} is missing or stale. Write it, or ` +
        'describe it under "before" or "after" and run "dpc generate" with DPC_MODEL set.';
      return { path, maker: null, attempts: 0, source: '', reason };
    }
    return this.#inTurn(() => withFileLock(path, () => this.#write(path, request, chat)));
  }

  /** A file that never had a header is all a person's, and Gradle alone compiles it. */
  async #current(path: string, request: StepsRequest): Promise<StepsResult | undefined> {
    const file = await readGeneratedFile(path, inputsOf(request));
    if (!file || file.isStale) return undefined;
    const { source, origin, hasHeader } = file;
    const problem = hasHeader ? await checkSteps(request, source, this.compiler) : undefined;
    const reason = problem && `${path} is not valid: ${problem}\nMend it, or delete it.`;
    return { path, maker: origin.maker, attempts: 0, source, reason };
  }

  async #write(path: string, request: StepsRequest, chat: Chat): Promise<StepsResult> {
    const key = JSON.stringify([path, inputsOf(request), request.uses]);
    const known = (await this.#current(path, request)) ?? this.#failures.get(key);
    if (known) return known;
    showProgress(`asking ${chat.model} for the steps ${request.class}`);
    const result = { path, ...(await this.#generate(request, chat)) };
    // A person may have written the file meanwhile.
    const written = await this.#current(path, request);
    if (written) return written;
    if (result.reason) this.#failures.set(key, result);
    else await writeGeneratedFile(path, result.source);
    return result;
  }

  async #generate(request: StepsRequest, chat: Chat): Promise<Omit<StepsResult, 'path'>> {
    const origin = { maker: 'llm', model: chat.model } as const;
    const frame = (answer: string): string => frameSteps(request, answer);
    const drafts = converse(chat, STEPS_OPENING, stepsTask(request), frame);
    const last = { maker: origin.maker, attempts: 0, source: '' };
    let draft = await nextDraft(drafts, '');
    while (draft.body !== undefined) {
      last.attempts++;
      last.source = withHeader({}, origin, inputsOf(request), draft.body);
      const problem = await checkSteps(request, last.source, this.compiler);
      if (!problem) return last;
      draft = await nextDraft(drafts, problem);
    }
    const fault = `The model ${chat.model} made no valid steps ${request.class}: ${draft.problem}`;
    return { ...last, reason: `${fault}${last.source && `\nIts last answer:\n${last.source}`}` };
  }
}

function inputsOf({ before, after }: StepsRequest): unknown[] {
  return [before, after];
}
