import { DpcError } from '../../common/errors.js';
import type { Source } from '../../compile/change.js';
import type { Platform } from '../../compile/platform.js';
import { hash } from '../../compile/specs/parts.js';
import type { Chat } from '../../generate/llm/chat.js';
import type { Case, Proof } from '../../model/spec/spec.js';
import { showProgress } from '../../toolchain/progress.js';
import type { Finding } from '../experiment.js';
import type { Lab } from '../lab.js';
import { addCase, type Attempt } from '../stage.js';
import { readAnswer } from './answer.js';
import { checkDraft } from './check-draft.js';
import { messagesFor, taskOf } from './prompt.js';

/** What came of asking a model about one section. */
export interface Drafting {
  source: Source;
  answers: number;
  attempts: Attempt[];
  /** How many of them were added to the change. */
  kept: number;
  /** What was last wrong with an answer, or why there was none. */
  fault?: string;
}

/** The first answer, and two repairs. */
const MOST_ANSWERS = 3;
const LONGEST_FAULT = 500;

/** Has a model draft cases for a section, and adds those that pass to its change. */
export async function draftCases(
  source: Source,
  platform: Platform,
  lab: Lab,
  chat: Chat,
): Promise<Drafting> {
  showProgress(`asking ${chat.model} about "${source.change.heading}"`);
  const task = taskOf(source, platform);
  const messages = messagesFor(task);
  const drafting: Drafting = { source, answers: 0, attempts: [], kept: 0 };
  const kept = new Set<string>();
  while (drafting.answers < MOST_ANSWERS) {
    const answer = await chat.ask(messages).catch((error: unknown) => {
      if (!(error instanceof DpcError)) throw error;
      drafting.fault = error.message;
    });
    // A model that repeats itself has nothing to add.
    if (answer === undefined || (drafting.answers++ > 0 && answer === messages.at(-2)?.content))
      break;
    const faults: string[] = [];
    for (const draft of readAnswer(answer)) {
      if (typeof draft === 'string') {
        faults.push(draft);
        continue;
      }
      const { written, finding } = await checkDraft(draft, task, platform, lab);
      const key = hash({ ...written, name: '' });
      if (kept.has(key)) continue;
      const proof = proofOf(finding);
      const named = proof ? { ...written, name: freeName(written.name, source) } : written;
      drafting.attempts.push({ source, by: 'model', written: named, finding });
      if (proof) {
        kept.add(key);
        addCase(source, marked(named, proof, chat.model));
      } else if ('reason' in finding) {
        faults.push(`The case "${written.name}": ${finding.reason}`);
      }
    }
    drafting.fault = faults.map((fault) => fault.slice(0, LONGEST_FAULT)).join('\n') || undefined;
    if (!drafting.fault) break;
    const content = `${drafting.fault}\nAnswer with just those cases, mended, or with [].`;
    messages.push({ role: 'assistant', content: answer }, { role: 'user', content });
  }
  return { ...drafting, kept: kept.size };
}

/** A red case is kept as it is: sent back, it would return with the expectation that passes. */
function proofOf(finding: Finding): Proof | undefined {
  if (finding.kind === 'proven') return finding.proof;
  if (finding.kind === 'red') return 'possible-finding';
  return finding.kind === 'needs-device' ? 'unproven' : undefined;
}

function marked({ name, ...rest }: Case, proof: Proof, model: string): Case {
  return JSON.parse(JSON.stringify({ name, origin: 'compiled', model, proof, ...rest })) as Case;
}

function freeName(wanted: string, { change, guide = change }: Source): string {
  let name = wanted;
  for (let copy = 2; guide.cases.some((one) => one.name === name); copy++)
    name = `${wanted} (${copy})`;
  return name;
}
