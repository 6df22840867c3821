import { DpcError } from '../common/errors.js';
import type { ProbeRequest } from './request.js';

/** Who wrote a probe. `authored` is a person, who wrote it or edited it. */
export interface Origin {
  maker: 'synth' | 'llm' | 'authored';
  model?: string;
}

export interface ModelOptions {
  name: string;
  baseUrl?: string;
  apiKey?: string;
  /** No request is made once this many tokens are spent. */
  tokenBudget?: number;
}

export interface Generator {
  readonly origin: Origin;
  /**
   * Yields a probe's source, and is resumed with the problem if the checks reject it. It then
   * yields a repair or ends. It throws a `DpcError` if it has nothing to offer.
   */
  drafts(request: ProbeRequest): Drafts;
}

export type Drafts = Iterator<string, void, string> | AsyncIterator<string, void, string>;

/** The next draft, or why there is none: the generator's fault, else that of its last draft. */
export async function nextDraft(
  drafts: Drafts,
  problem: string,
): Promise<{ body?: string; problem?: string }> {
  try {
    const next = await drafts.next(problem);
    return next.done ? { problem } : { body: next.value };
  } catch (error) {
    if (!(error instanceof DpcError)) throw error;
    return { problem: problem ? `${error.message} Before that: ${problem}` : error.message };
  }
}
