import type { Change } from './history.js';

/** A leak is for a person to act on. A lead is any other finding, which is likely the owner's doing. */
export type Rank = 'leak' | 'lead' | 'ordinary';

export function rankOf(change: Change): Rank {
  if (!change.isFinding) return 'ordinary';
  return isLeak(change) ? 'leak' : 'lead';
}

/** Whatever comes into view is one, unless it is new content in a list that had none. */
function isLeak({ shift, isMajor, before, after, wasSeenByOthers }: Change): boolean {
  if (after.revealed) return true;
  if (shift !== 'more-exposed' || !isMajor) return false;
  if (before.outcome !== 'empty' || after.count === undefined) return true;
  const unexplained = after.count - (after.fresh ?? 0);
  // Without a date, one item passes for a first one, unless something shows that it was there before.
  return unexplained > (wasSeenByOthers || before.total ? 0 : 1);
}
