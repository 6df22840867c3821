import type { Chat } from '../generate/llm/chat.js';
import type { Proof } from '../model/spec/spec.js';
import type { Drafting } from './draft/draft.js';
import type { Attempt } from './stage.js';

/** What `--stage` and `--draft` add to the JSON. */
export interface Report {
  attempts: Tried[];
  drafting?: {
    model: string;
    tokens: number;
    sections: { heading: string; answers: number; cases: number; fault?: string }[];
  };
}

interface Tried extends Pick<Attempt, 'by'> {
  heading: string;
  name: string;
  call: string;
  outcome: Attempt['finding']['kind'];
  proof?: Proof;
  reason?: string;
}

export function reportOf(
  attempts: Attempt[],
  asked?: { chat: Chat; draftings: Drafting[] },
): Report {
  const all = [...attempts, ...(asked?.draftings.flatMap((one) => one.attempts) ?? [])];
  return {
    attempts: all.map(({ source, by, written: { name, call }, finding: { kind, ...details } }) => ({
      heading: source.change.heading,
      by,
      name,
      call,
      outcome: kind,
      ...details,
    })),
    drafting: asked && {
      model: asked.chat.model,
      tokens: asked.chat.tokensUsed,
      sections: asked.draftings.map(({ source, answers, kept, fault }) => ({
        heading: source.change.heading,
        answers,
        cases: kept,
        fault,
      })),
    },
  };
}

export function describeAttempts({ attempts }: Report): string[] {
  const lines = attempts.flatMap(({ heading, name, outcome, proof, reason }, index) => [
    ...(heading === attempts[index - 1]?.heading ? [] : [heading]),
    `  ${outcome}: ${name}: ${proof ?? reason}`,
  ]);
  return [...lines, ''];
}

export function describeReport({ attempts, drafting }: Report): string[] {
  const count = (by: Tried['by'], outcome: Tried['outcome']): number =>
    attempts.filter((one) => one.by === by && one.outcome === outcome).length;
  const flagged = (label: string, holds: (one: Tried) => boolean): string[] =>
    attempts
      .filter(holds)
      .map(({ heading, name, reason }) => `${label}: ${heading} > ${name}: ${reason}`);
  const lines = [
    ...flagged('Possible finding', ({ by, outcome }) => by !== 'search' && outcome === 'red'),
    ...flagged('Needs your set-up', ({ by, outcome }) => by === 'rules' && outcome === 'unsound'),
    `On the host: ${count('rules', 'proven')} compiled cases proven, ${count('rules', 'idle')} left out, ` +
      `${count('search', 'proven')} more found.`,
  ];
  const unrefused = count('search', 'red');
  if (unrefused > 0) {
    lines.push(`Android did not do what ${unrefused} loose readings expect; --explain lists them.`);
  }
  if (!drafting) return lines;
  const { model, tokens, sections } = drafting;
  const failed = sections.filter(({ cases, fault }) => cases === 0 && fault);
  const yields = sections.some(({ cases }) => cases > 0)
    ? `${count('model', 'proven')} proven, ${count('model', 'needs-device')} unproven and ${count('model', 'red')} red cases`
    : 'no case';
  return [
    ...lines,
    ...failed.map(({ heading, fault }) => `No draft for ${heading}: ${fault!.split('\n')[0]}`),
    `The model ${model} wrote ${yields} for ${sections.length} sections, with ${tokens} tokens.`,
  ];
}
