import { isDeepStrictEqual } from 'node:util';
import type { SwitchedRun } from '../targets/host/lasting-jvm.js';
import type { HostLease } from '../targets/host/lane.js';
import type { Turn } from '../targets/host/protocol.js';
import { type Candidate, isComparison, judgePair, runApp, whyRed } from './candidates.js';
import type { Weakened } from './report.js';
import { type End, checkAt, distanceFrom, findReversals, findSuspects } from './suspects.js';

const MOST_ATTEMPTS = 24;
const ATTEMPTS_AT_LAST_END = 4;

/** What a case did on the build as it is. */
export interface Baseline {
  trial: SwitchedRun;
  control?: SwitchedRun;
}

/** Looks for the deciding check in the call, then in the install if the manifests differ. */
export async function weakenCase(
  lease: HostLease,
  candidate: Candidate,
  baseline: Baseline,
): Promise<Weakened> {
  if (isComparison(candidate)) return reverse(lease, candidate, baseline);
  const found = await search(lease, candidate, baseline);
  if (found.red || candidate.watchesInstall || !candidate.control) return found;
  if (isDeepStrictEqual(candidate.app.manifest, candidate.control.manifest)) return found;
  const atInstall = { ...candidate, watchesInstall: true };
  const trial = await runApp(lease, atInstall);
  const control = await runApp(lease, atInstall, { control: candidate.control });
  const inInstall = await search(lease, atInstall, { trial, control });
  return inInstall.red ? inInstall : found;
}

/**
 * Forces branches to go the control's way until the restricted app gets the protected thing. A
 * refusal may have several gates, so a branch stays forced if it brought the app nearer.
 */
async function search(
  lease: HostLease,
  candidate: Candidate,
  { trial, control }: Baseline,
): Promise<Weakened> {
  if (!control) return { red: false, reason: 'it has no control to compare with', checks: [] };
  const tried = new Set<string>();
  let kept: Turn[] = [];
  let turns = trial.turns;
  while (tried.size < MOST_ATTEMPTS) {
    const suspects = findSuspects(turns, control.turns, endToTry(candidate, tried.size));
    const suspect = suspects.find(({ site }) => !tried.has(site));
    if (!suspect) break;
    tried.add(suspect.site);
    const forced = [...kept, suspect];
    const run = await runApp(lease, candidate, { forced });
    const reason = whyRed(candidate, run, control);
    if (reason) {
      const needed = await withoutNeedless(lease, candidate, forced, control);
      return { red: true, reason, checks: needed.map(checkAt) };
    }
    const isNearer = distanceFrom(control.turns, run.turns) < distanceFrom(control.turns, turns);
    if (run.outcome.kind === 'observed' && isNearer) [kept, turns] = [forced, run.turns];
  }
  const reason =
    tried.size === 0
      ? 'Android took no branch for the app that it could be made to take as for the control'
      : `the app got nothing with any of ${tried.size} branches forced to go the control's way`;
  return { red: false, reason, checks: [] };
}

/** Reverses one decision at a time, for both apps, until the case is violated. */
async function reverse(
  lease: HostLease,
  candidate: Candidate,
  { trial, control }: Baseline,
): Promise<Weakened> {
  const reversals = findReversals(trial.turns, control?.turns ?? []).slice(0, MOST_ATTEMPTS);
  for (const turn of reversals) {
    const { verdict, reason } = await judgePair(lease, candidate, [turn]);
    if (verdict === 'violated') return { red: true, reason, checks: [checkAt(turn)] };
  }
  const reason = `it was not violated with any of ${reversals.length} decisions reversed`;
  return { red: false, reason, checks: [] };
}

/** The package manager hands a parser's error up through many layers. */
function endToTry({ watchesInstall }: Candidate, attempt: number): End {
  const takesTurns = attempt >= ATTEMPTS_AT_LAST_END && attempt % 2 === 0;
  return watchesInstall || takesTurns ? 'first' : 'last';
}

/** The branches that were kept on the way may have had nothing to do with the last. */
async function withoutNeedless(
  lease: HostLease,
  candidate: Candidate,
  forced: Turn[],
  control: SwitchedRun,
): Promise<Turn[]> {
  let needed = forced;
  for (const turn of forced.slice(0, -1)) {
    const fewer = needed.filter((other) => other !== turn);
    const run = await runApp(lease, candidate, { forced: fewer });
    if (whyRed(candidate, run, control)) needed = fewer;
  }
  return needed;
}
