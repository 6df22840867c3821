import type { Change } from '../diff/history.js';
import type { Look } from '../log/record.js';

/** One run, or several in a row. It shows the views of the last. */
export interface Column {
  from: string;
  to: string;
  runs: number;
  views: Look['views'];
  changes: Change[];
}

/** Before these, only a run with a finding keeps a column of its own. */
const RECENT_COLUMNS = 40;

/** Adds an observer's next look to its columns. */
export function extend(columns: Column[], { at, views }: Look, changes: Change[]): void {
  const column = { from: at, to: at, runs: 1, views, changes };
  const last = columns.at(-1);
  if (last && isRepeat(last, column)) return join(last, column);
  const aged = columns.push(column) - RECENT_COLUMNS - 1;
  if (aged < 1 || hasFinding(columns[aged - 1]!) || hasFinding(columns[aged]!)) return;
  join(columns[aged - 1]!, columns.splice(aged, 1)[0]!);
}

function isRepeat(last: Column, { views, changes }: Column): boolean {
  return (
    last.changes.length + changes.length === 0 &&
    Object.keys({ ...last.views, ...views }).every(
      (field) => last.views[field]?.outcome === views[field]?.outcome,
    )
  );
}

function hasFinding({ changes }: Column): boolean {
  return changes.some(({ isFinding }) => isFinding);
}

function join(earlier: Column, { to, runs, views }: Column): void {
  Object.assign(earlier, { to, runs: earlier.runs + runs, views, changes: [] });
}
