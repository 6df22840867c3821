import { DpcError } from '../model/errors.js';
import type { CompiledProbe } from '../model/trial.js';
import { showProgress } from '../toolchain/progress.js';
import type { ProbeChecker } from './checks/probe-checker.js';
import type { Drafts, Generator, ModelOptions, Origin } from './generator.js';
import { createModelGenerator } from './llm/model-generator.js';
import { formatProbeFile } from './probe-file.js';
import type { ProbeRequest } from './request.js';
import { synthesizer } from './synth/synthesizer.js';

/** What came of generating one probe: `probe` if a draft passed, and otherwise `reason`. */
export type Generation = {
  /** Who made `source`. */
  origin: Origin;
  /** How many drafts were checked. */
  attempts: number;
  /** The last draft, or nothing if there was none. */
  source: string;
} & ({ probe: CompiledProbe } | { probe?: undefined; reason: string });

/** The model if there is one, then the synthesizer. */
export function defaultGenerators(model?: ModelOptions): Generator[] {
  return model ? [createModelGenerator(model), synthesizer] : [synthesizer];
}

/** Asks each generator in turn until a draft passes the checks. */
export async function generateProbe(
  request: ProbeRequest,
  generators: Generator[],
  checker: ProbeChecker,
): Promise<Generation> {
  const last = { origin: generators[0]!.origin, attempts: 0, source: '' };
  const reasons: string[] = [];
  for (const generator of generators) {
    const { origin } = generator;
    const drafts = generator.drafts(request);
    let problem = '';
    for (;;) {
      const draft = await nextDraft(drafts, problem);
      if (draft.body === undefined) {
        reasons.push(`${describeOrigin(origin)} made no valid probe: ${draft.problem}`);
        break;
      }
      last.origin = origin;
      last.attempts++;
      last.source = formatProbeFile(request, origin, draft.body);
      const checked = await checker.check(request, last.source);
      if (checked.probe) return { ...last, probe: checked.probe };
      problem = checked.problem;
    }
    if (generator !== generators.at(-1)) {
      showProgress(`${request.call}: ${reasons.at(-1)!.split('\n', 2).join(' ')}`);
    }
  }
  return { ...last, reason: reasons.join('\n') };
}

async function nextDraft(
  drafts: Drafts,
  problem: string,
): Promise<{ body?: string; problem?: string }> {
  try {
    const next = await drafts.next(problem);
    return next.done ? { problem } : { body: next.value };
  } catch (error) {
    if (error instanceof DpcError) return { problem: error.message };
    throw error;
  }
}

function describeOrigin({ model }: Origin): string {
  return model ? `The model ${model}` : 'The synthesizer';
}
