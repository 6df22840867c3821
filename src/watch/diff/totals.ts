import type { Change } from './history.js';

/** The figures that the paper gives for its subjects. */
export interface Totals {
  subjects: number;
  subjectsChanged: number;
  percentChanged: number;
  major: number;
  minor: number;
  /** For each subject that changed. */
  majorPerSubject: number;
  minorPerSubject: number;
  /** The runs that had an answer, for each subject. */
  runs: Record<'mean' | 'deviation' | 'median' | 'min' | 'max', number>;
}

export function totalsOf(changes: Change[], runsOfSubjects: number[]): Totals {
  const runs = runsOfSubjects.toSorted((a, b) => a - b);
  const subjects = runs.length;
  const subjectsChanged = new Set(changes.map(({ subject }) => subject)).size;
  const major = changes.filter(({ isMajor }) => isMajor).length;
  const minor = changes.length - major;
  const mean = sum(runs) / subjects;
  const variance = sum(runs.map((count) => (count - mean) ** 2)) / subjects;
  const middle = runs.slice(Math.ceil(subjects / 2) - 1, Math.floor(subjects / 2) + 1);
  return {
    subjects,
    subjectsChanged,
    percentChanged: rounded((100 * subjectsChanged) / subjects),
    major,
    minor,
    majorPerSubject: rounded(major / subjectsChanged),
    minorPerSubject: rounded(minor / subjectsChanged),
    runs: {
      mean: rounded(mean),
      deviation: rounded(Math.sqrt(variance)),
      median: rounded(sum(middle) / middle.length),
      min: runs[0] ?? 0,
      max: runs.at(-1) ?? 0,
    },
  };
}

function sum(numbers: number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}

function rounded(number: number): number {
  return Math.round(number * 100) / 100 || 0;
}
