import { groupBy } from '../../common/group-by.js';
import type { Shift } from '../../model/result/exposure.js';
import type { Change } from './history.js';

/** The same finding for many subjects within days: likely the platform's doing, and not theirs. */
export interface PlatformChange {
  system: string;
  observer: string;
  field: string;
  shift: Shift;
  /** When it was first and last seen. */
  from: string;
  to: string;
  subjects: string[];
  /** How many of them gained more than one item, which one new post does not explain. */
  gainedSeveral: number;
}

/** Platforms roll changes out over days, and runs are missed. */
const WINDOW_MS = 7 * 86_400_000;
const FEWEST_SUBJECTS = 3;
/** The change to links that the paper found reached 14% of its subjects. */
const SMALLEST_SHARE = 0.1;

export function findPlatformChanges(changes: Change[], subjectCount: number): PlatformChange[] {
  const fewest = Math.max(FEWEST_SUBJECTS, subjectCount * SMALLEST_SHARE);
  const findings = changes.filter(({ isFinding }) => isFinding);
  return [...groupBy(findings, kindOf).values()].flatMap((alike) => {
    const rest = alike
      .map((change) => ({ change, time: Date.parse(change.to) }))
      .sort((a, b) => a.time - b.time);
    const found: PlatformChange[] = [];
    for (
      let window = busiestWindow(rest);
      window.subjects >= fewest;
      window = busiestWindow(rest)
    ) {
      const members = rest.splice(window.start, window.end - window.start);
      found.push(describe(members.map(({ change }) => change)));
    }
    return found;
  });
}

export function isPartOf(change: Change, platformChange: PlatformChange): boolean {
  if (!change.isFinding || kindOf(change) !== kindOf(platformChange)) return false;
  const time = Date.parse(change.to);
  return time >= Date.parse(platformChange.from) && time <= Date.parse(platformChange.to);
}

function kindOf({ system, observer, field, shift }: Change | PlatformChange): string {
  return `${system}\n${observer}\n${field}\n${shift}`;
}

function busiestWindow(
  timed: { change: Change; time: number }[],
): Record<'start' | 'end' | 'subjects', number> {
  const inside = new Map<string, number>();
  let best = { start: 0, end: 0, subjects: 0 };
  let end = 0;
  for (const [start, { change, time }] of timed.entries()) {
    for (; end < timed.length && timed[end]!.time <= time + WINDOW_MS; end++) {
      inside.set(timed[end]!.change.subject, end);
    }
    if (inside.size > best.subjects) best = { start, end, subjects: inside.size };
    if (inside.get(change.subject) === start) inside.delete(change.subject);
  }
  return best;
}

function describe(members: Change[]): PlatformChange {
  const { system, observer, field, shift, to: from } = members[0]!;
  const subjectsOf = (changes: Change[]): string[] => [
    ...new Set(changes.map(({ subject }) => subject)),
  ];
  const gains = members.filter(({ before, after }) => (after.count ?? 0) - (before.count ?? 0) > 1);
  const reach = { subjects: subjectsOf(members), gainedSeveral: subjectsOf(gains).length };
  return { system, observer, field, shift, from, to: members.at(-1)!.to, ...reach };
}
