import { groupBy } from '../../common/group-by.js';
import { KEY_VARIABLE } from '../log/digest-key.js';
import type { Acknowledgement, Look } from '../log/record.js';
import { covers, type Change, type History } from './history.js';
import { findPlatformChanges, type PlatformChange } from './platform.js';
import { totalsOf, type Totals } from './totals.js';
import { TroubleTracker, type Trouble } from './trouble.js';

export const DIFF_FORMAT = 1;

/** What `--json` prints. */
export interface Diff {
  format: typeof DIFF_FORMAT;
  subjects: string[];
  /** By subject, then in the order of the log. */
  changes: Change[];
  platformChanges: PlatformChange[];
  trouble: Trouble[];
  /** Fields that the API does not offer, to one observer or to all. */
  unsupported: string[];
  /** Mistakes in the watch file, damaged lines, subjects that nobody can find. */
  faults: string[];
  totals: Totals;
}

interface Tally {
  changes: Change[];
  runs: number;
  lastRun?: string;
  lastAnsweredRun?: string;
}

const NEW_KEY =
  'The key of the digests is not that of the last pass, so a swap at the same count cannot be ' +
  `seen this time. Set ${KEY_VARIABLE} to one value for all passes.`;

/** Gathers the diff of one pass, or of a whole log. */
export class DiffBuilder {
  readonly faults: string[] = [];
  readonly #tallies = new Map<string, Tally>();
  readonly #trouble = new TroubleTracker();

  addLook(look: Look, history: History): Change[] {
    const tally = this.#tallies.get(look.subject) ?? { changes: [], runs: 0 };
    this.#tallies.set(look.subject, tally);
    tally.lastRun = look.at;
    if (tally.lastAnsweredRun !== look.at && hasAnswer(look)) {
      tally.lastAnsweredRun = look.at;
      tally.runs++;
    }
    this.#trouble.add(look);
    const changes = history.apply(look);
    tally.changes.push(...changes);
    return changes;
  }

  addAcknowledgement(record: Acknowledgement, history: History): void {
    history.apply(record);
    const { by, note } = record.acknowledge;
    if (by !== undefined) return;
    for (const change of this.#tallies.get(record.subject)?.changes ?? []) {
      if (!change.isFinding || !covers(record.acknowledge, change)) continue;
      Object.assign(change, { isFinding: false, isAcknowledged: true, note });
    }
  }

  /** A mistyped name is refused like a private account, and would stay unchanged for ever. */
  checkFound(subject: string, { isFound }: History): void {
    if (isFound === false) this.faults.push(notFound(subject));
  }

  /** Ends the trouble of a subject that is no longer watched. */
  retire(subject: string): void {
    const tally = this.#tallies.get(subject);
    if (tally) tally.lastRun = undefined;
  }

  noteNewKey(): void {
    if (!this.faults.includes(NEW_KEY)) this.faults.push(NEW_KEY);
  }

  finish(isWanted: (change: Change) => boolean = () => true): Diff {
    const tallies = [...this.#tallies.values()];
    const changes = tallies.flatMap((tally) => tally.changes.filter(isWanted));
    const runs = tallies.map((tally) => tally.runs);
    return {
      format: DIFF_FORMAT,
      subjects: [...this.#tallies.keys()],
      changes,
      platformChanges: findPlatformChanges(changes, tallies.length),
      trouble: this.#trouble.finish((subject) => this.#tallies.get(subject)?.lastRun),
      unsupported: [...this.#trouble.unsupported],
      faults: this.faults,
      totals: totalsOf(changes, runs),
    };
  }
}

/** A pass's diff, with those of `findings` that it lacks. Its totals stay its own. */
export function withEarlierFindings(diff: Diff, findings: Change[]): Diff {
  // A pass that ended before it logged a look leaves the next to find the same change again.
  const nameOf = ({ subject, observer, field, from, shift }: Change): string =>
    [subject, observer, field, from, shift].join('\n');
  const own = new Set(diff.changes.filter(({ isFinding }) => isFinding).map(nameOf));
  const earlier = findings
    .filter((finding) => !own.has(nameOf(finding)))
    .sort((a, b) => Date.parse(a.to) - Date.parse(b.to))
    .map((finding) => ({ ...finding, isLate: true }));
  const bySubject = groupBy([...earlier, ...diff.changes], ({ subject }) => subject);
  const changes = [...bySubject.values()].flat();
  return { ...diff, changes, platformChanges: findPlatformChanges(changes, diff.subjects.length) };
}

/** 1 for a finding; else 2 if the monitor could have missed one; else 0. */
export function exitStatusOf({ changes, trouble, faults, totals }: Diff): 0 | 1 | 2 {
  if (changes.some(({ isFinding }) => isFinding)) return 1;
  const isBlind = totals.runs.max === 0 || trouble.some(({ isOngoing }) => isOngoing);
  return isBlind || faults.length > 0 ? 2 : 0;
}

export function notFound(subject: string): string {
  const fix = 'Check the name. If the account is private, add an observer that can see it.';
  return `No observer has found the subject "${subject}". ${fix}`;
}

export function hasAnswer({ views }: Look): boolean {
  for (const field in views) if (views[field]!.outcome !== 'unknown') return true;
  return false;
}
