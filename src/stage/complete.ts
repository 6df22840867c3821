import { DpcError } from '../common/errors.js';
import type { Change } from '../compile/change.js';
import type { Compilation } from '../compile/compile.js';
import type { Platform } from '../compile/platform.js';
import type { ModelOptions } from '../generate/generator.js';
import { Chat } from '../generate/llm/chat.js';
import { draftCases, type Drafting } from './draft/draft.js';
import { requireWorking } from './experiment.js';
import { withLab } from './lab.js';
import { reportOf, type Report } from './report.js';
import { stageChanges } from './stage.js';

export interface CompletionOptions {
  /** Drafts cases for the changes that have none after the search. */
  model?: ModelOptions;
  /** Whether a change's spec has cases already, so that no model need be asked. */
  hasSpec?: (change: Change) => boolean;
}

/** Adds to a compilation the cases that only the host, or a model and the host, can find. */
export function completeOnHost(
  compilation: Compilation,
  platform: Platform,
  { model, hasSpec }: CompletionOptions = {},
): Promise<Report> {
  return withLab(async (lab) => {
    const isHosted = lab.runs(platform.version);
    if (!isHosted && !model) {
      const fault = `The host does not run Android ${platform.version}, so it can try no case.`;
      throw new DpcError('HOST_RELEASE', `${fault} Compile without --stage.`);
    }
    if (isHosted) await requireWorking(lab, platform.version);
    const attempts = isHosted ? await stageChanges(compilation, platform, lab) : [];
    if (!model) return reportOf(attempts);
    const chat = new Chat(model);
    const open = compilation.sources.filter(({ change, guide = change }) =>
      [change, guide].every((one) => one.cases.length === 0 && !hasSpec?.(one)),
    );
    const draftings: Drafting[] = [];
    for (const source of open) draftings.push(await draftCases(source, platform, lab, chat));
    return reportOf(attempts, { chat, draftings });
  });
}
