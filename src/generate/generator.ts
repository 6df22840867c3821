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
