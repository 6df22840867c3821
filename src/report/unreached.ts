import { outputIn } from '../model/result/build.js';
import type { CaseResult, Unreached } from '../model/result/results.js';
import { isJudged } from '../model/result/verdict.js';

const MOST_NAMED = 10;

/** Takes the names of the build's changed classes, where they are known. */
export function unreachedIn(cases: CaseResult[], changed?: string[]): Unreached | undefined {
  const of = outputIn(cases)?.changedClasses;
  if (of === undefined) return undefined;
  const runs = cases
    .filter(({ verdict }) => isJudged(verdict))
    .flatMap(({ trial, control }) => [trial, control]);
  const reached = new Set(
    runs.flatMap((run) => (run?.outcome.kind === 'observed' && run.outcome.changedClasses) || []),
  );
  return { count: of - reached.size, of, classes: changed?.filter((name) => !reached.has(name)) };
}

/** For the run's headline. */
export function describeUnreached({ count, of }: Unreached): string {
  if (of === 0) return "no class was seen to differ from stock Android's";
  const figure = `${count.toLocaleString('en')} of ${of.toLocaleString('en')}`;
  return `new or changed classes that no case reached: ${figure}`;
}

export function unreachedNotes({ classes = [] }: Partial<Unreached> = {}): string[] {
  if (classes.length === 0) return [];
  const more = classes.length > MOST_NAMED ? ', and the others in results.json' : '';
  return [
    `No case reached these classes of the build: ${classes.slice(0, MOST_NAMED).join(', ')}${more}.`,
  ];
}
