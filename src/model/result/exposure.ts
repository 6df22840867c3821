/** What one observer could see of one thing at one time: an app on a build, or an account. */
export interface View {
  /** `denied` is an answer about the thing. `unknown` is no answer, and says nothing of it. */
  outcome: 'visible' | 'empty' | 'denied' | 'unknown';
  /** How many items were visible. */
  count?: number;
  /** Equal for equal content. */
  digest?: string;
}

export const SHIFTS = [
  'more-exposed',
  'less-exposed',
  'changed',
  'not-comparable',
  'same',
] as const;
export type Shift = (typeof SHIFTS)[number];

export interface Comparison {
  shift: Shift;
  /** Whether the thing went from hidden to visible or back, and not only in amount or form. */
  isMajor: boolean;
}

/** How an observer's view moved. It needs no expectation of what the view should be. */
export function compareViews(before: View | undefined, after: View | undefined): Comparison {
  if (!before || !after || before.outcome === 'unknown' || after.outcome === 'unknown') {
    return { shift: 'not-comparable', isMajor: false };
  }
  const opened = Number(after.outcome === 'visible') - Number(before.outcome === 'visible');
  const growth = opened || (after.count ?? NaN) - (before.count ?? NaN);
  if (growth) return { shift: growth > 0 ? 'more-exposed' : 'less-exposed', isMajor: opened !== 0 };
  const differs =
    before.outcome !== after.outcome ||
    (before.digest !== undefined && after.digest !== undefined && before.digest !== after.digest);
  return { shift: differs ? 'changed' : 'same', isMajor: false };
}
