import { DpcError } from '../common/errors.js';
import type { CompiledProbe } from '../model/experiment/trial.js';
import { showProgress } from '../toolchain/progress.js';
import type { ProbeChecker } from './checks/probe-checker.js';
import { nextDraft, type Generator, type Origin } from './generator.js';
import { formatProbeFile } from './probe-file.js';
import type { ProbeRequest } from './request.js';

/** What came of generating one probe: `probe` if a draft passed, and otherwise `reason`. */
export type Generation = {
  /** Who made `source`. */
  origin: Origin;
  /** How many drafts were checked. */
  attempts: number;
  /** The last draft, or nothing if there was none. */
  source: string;
  /** Why a model that was asked did not write it. */
  modelFault?: string;
} & ({ probe: CompiledProbe; warning?: string } | { probe?: undefined; reason: string });

/** Asks each generator in turn until a draft passes the checks, and its control succeeds. */
export async function generateProbe(
  request: ProbeRequest,
  generators: Generator[],
  checker: Pick<ProbeChecker, 'check'>,
): Promise<Generation> {
  const last: Omit<Generation, 'probe'> = {
    origin: generators[0]!.origin,
    attempts: 0,
    source: '',
  };
  const reasons: string[] = [];
  let doubtful: Generation | undefined;
  for (const generator of generators) {
    const { origin } = generator;
    const drafts = generator.drafts(request);
    let draft = await nextDraft(drafts, '');
    while (draft.body !== undefined) {
      const source = formatProbeFile(request, origin, draft.body);
      Object.assign(last, { origin, source, attempts: last.attempts + 1 });
      const { probe, problem } = await checker.check(request, source);
      const warning = probe && (await tryControl(request, probe));
      if (probe && !warning) return { ...last, probe };
      if (probe) doubtful = { ...last, probe, warning };
      draft = await nextDraft(drafts, problem ?? warning!);
    }
    reasons.push(`${describeOrigin(origin)} made no valid probe: ${draft.problem}`);
    if (generator !== generators.at(-1)) {
      last.modelFault = reasons.at(-1)!.split('\n', 2).join(' ');
      showProgress(`${request.call}: ${last.modelFault}`);
    }
  }
  // If the synthesizer does no better, the fault may be the spec's, and the run will say so.
  const isLastResort = generators.at(-1)!.origin.maker === 'synth';
  if (doubtful && isLastResort) return { ...doubtful, attempts: last.attempts };
  return { ...last, reason: reasons.join('\n') };
}

/** A host that does not start is no fault of the probe's. */
async function tryControl(
  request: ProbeRequest,
  probe: CompiledProbe,
): Promise<string | undefined> {
  try {
    return await request.runControl?.(probe);
  } catch (error) {
    if (!(error instanceof DpcError)) throw error;
    showProgress(`${request.call}: its control could not be tried: ${error.message}`);
    return undefined;
  }
}

function describeOrigin({ model }: Origin): string {
  return model ? `The model ${model}` : 'The synthesizer';
}
