import { shorten } from './cases/names.js';
import type { Change } from './change.js';
import type { Compilation } from './compile.js';
import type { Comparison } from './specs/drift.js';
import type { WrittenSpec } from './specs/write-specs.js';

const OUTCOMES: Record<WrittenSpec['outcome'], string> = {
  written: 'Wrote',
  merged: 'Updated',
  unchanged: 'Up to date:',
};

const NO_SPECS =
  'No spec was written. Add --all for one for each change, and write its cases yourself.';

export function describeChanges(changes: Change[], specs: WrittenSpec[] | undefined): string[] {
  const wholes = changes.filter(({ partOf }) => !partOf);
  const cases = new Set(wholes.flatMap((one) => one.cases.map(({ name }) => name))).size;
  const listed = changes.map((change) => ({ ...change, ...newsOf(change, changes) }));
  const faults = listed.flatMap((one) => one.faults).length;
  const files = specs?.flatMap(({ path, outcome, conflicts }) => [
    `${OUTCOMES[outcome]} ${path}`,
    ...conflicts.map(
      (part) => `  kept your version of ${part}, though the page has changed it too`,
    ),
  ]);
  const found = faults > 0 ? `, ${count(faults, 'fault')} in the documentation` : '';
  return [
    ...listed.flatMap(describeChange),
    '',
    `${count(wholes.length, 'change')}, ${count(cases, 'case')}${found}.`,
    ...(files ?? (cases > 0 ? ['Add --out FOLDER to write the specs.'] : [])),
    ...(specs?.length === 0 ? [NO_SPECS] : []),
  ];
}

export function describeSections(sections: Compilation['sections']): string[] {
  const lines = sections.flatMap(({ page, heading, isSelected, reason }, index) => [
    ...(page === sections[index - 1]?.page ? [] : [page]),
    `  ${isSelected ? 'taken' : 'left '}  ${heading}: ${reason}`,
  ]);
  return [...lines, ''];
}

export function describeDrift({ compared, drift }: Comparison): string[] {
  const lines = drift.flatMap(({ heading, spec, status, added, removed }) => [
    `${heading}: ${status}${spec ? ` (${spec})` : ', with no spec'}`,
    ...removed.map((fact) => `  - ${fact}`),
    ...added.map((fact) => `  + ${fact}`),
  ]);
  const outcome =
    drift.length > 0 ? `${count(drift.length, 'section')} changed` : 'nothing changed';
  return [...lines, `Compared ${count(compared, 'spec')}: ${outcome} in meaning.`];
}

/** What a part adds to its whole's faults, which is nothing unless it was read apart. */
function newsOf(change: Change, changes: Change[]): Pick<Change, 'faults' | 'unresolved'> {
  const whole = changes
    .slice(0, changes.indexOf(change))
    .findLast(({ heading }) => heading === change.partOf);
  return {
    faults: change.faults.filter((one) => !whole?.faults.some((it) => it.subject === one.subject)),
    unresolved: change.unresolved.filter((name) => !whole?.unresolved.includes(name)),
  };
}

function describeChange(change: Change): string[] {
  const { heading, categories, cases, omissions, faults, unresolved, follows } = change;
  const title = `${heading} (${categories.join(', ')}): ${count(cases.length, 'case')}`;
  const found = [
    ...faults.map(({ subject, message }) => `  fault, ${shorten(subject)}: ${message}`),
    ...unresolved.map((name) => `  unresolved: ${name}`),
  ];
  if (change.partOf) return [`  part: ${title}`, ...found.map((line) => `  ${line}`)];
  return [
    title,
    ...follows.map((url) => `  methods from ${url}`),
    ...found,
    ...omissions.map(({ reason, apis }) => {
      const subject = apis.length > 1 ? count(apis.length, 'method') : apis.map(shorten)[0];
      return subject ? `  not tested, ${subject}: ${reason}` : `  not tested: ${reason}`;
    }),
  ];
}

function count(number: number, noun: string): string {
  return `${number} ${noun}${number === 1 ? '' : 's'}`;
}
