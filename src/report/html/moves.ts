import { isDeepStrictEqual } from 'node:util';
import type { Shift } from '../../model/result/exposure.js';
import type { CaseResult } from '../../model/result/results.js';
import { fails } from '../../model/result/standing.js';
import { isJudged, STATUS } from '../../model/result/verdict.js';
import type { Filter } from './rows.js';

/** A case in two runs, and how the view of each of its apps moved. */
export interface ComparedCase {
  before?: CaseResult;
  after?: CaseResult;
  shifts: { who: string; shift: Shift }[];
}

/** What can happen to a case between two runs, from the most pressing down. */
export const MOVES = {
  new: { id: 'new', label: 'new', tone: 'bad' },
  'more-exposed': { id: 'more-exposed', label: 'more exposed', tone: 'bad' },
  lost: { id: 'lost', label: 'no longer tested', tone: 'warn' },
  'not-judged': { id: 'not-judged', label: 'not judged', tone: 'warn' },
  altered: { id: 'altered', label: 'still a finding', tone: 'info' },
  unchanged: { id: 'unchanged', label: 'unchanged', tone: 'info' },
  fixed: { id: 'fixed', label: 'fixed', tone: 'good' },
  'less-exposed': { id: 'less-exposed', label: 'less exposed', tone: 'good' },
  changed: { id: 'changed', label: 'changed', tone: 'info' },
  gained: { id: 'gained', label: 'newly tested', tone: 'good' },
  same: { id: 'same', label: 'the same', tone: 'good' },
  'not-comparable': { id: 'not-comparable', label: 'not comparable', tone: 'none' },
} satisfies Record<Shift, Filter> & Record<string, Filter>;

export const MOVE_KINDS: Filter[] = Object.values(MOVES);

/** At least one, the most pressing first. It goes by verdicts, whatever a baseline accepts. */
export function movesOf(compared: ComparedCase): Filter[] {
  const shifts = compared.shifts.map(({ shift }): Filter => MOVES[shift]);
  const moved = shifts.filter((move) => move !== MOVES.same && move !== MOVES['not-comparable']);
  const moves = MOVE_KINDS.filter(
    (move) => move === verdictMoveOf(compared) || moved.includes(move),
  );
  if (moves.length > 0) return moves;
  // The API index judges some cases, and no app runs for them.
  const { before, after } = compared;
  const isSameAnswer = after?.verdict === 'enforced' && !after.trial && isSameCase(before, after);
  const isSame = isSameAnswer || shifts.every((move) => move === MOVES.same);
  return [isSame ? MOVES.same : MOVES['not-comparable']];
}

function verdictMoveOf({ before, after, shifts }: ComparedCase): Filter | undefined {
  const [wasTested, isTested] = [before, after].map((one) => one && isJudged(one.verdict));
  if (isFinding(after)) {
    const isSameVerdict = before?.verdict === after?.verdict;
    const isOld = (isSameVerdict || before?.verdict === 'violated') && isSameCase(before, after);
    if (!isOld) return MOVES.new;
    const hasMoved = !isSameVerdict || shifts.some(({ shift }) => shift.endsWith('exposed'));
    return hasMoved ? MOVES.altered : MOVES.unchanged;
  }
  if (!isTested && wasTested) return MOVES.lost;
  if (!isTested) return after && fails(after) ? MOVES['not-judged'] : undefined;
  if (!wasTested) return MOVES.gained;
  // Editing a case until it passes fixes nothing.
  if (isFinding(before)) return isSameCase(before, after) ? MOVES.fixed : MOVES.lost;
  return undefined;
}

export function isFinding(result?: CaseResult): boolean {
  return result !== undefined && STATUS[result.verdict] === 'failure';
}

export function isSameCase(before?: CaseResult, after?: CaseResult): boolean {
  const question = (one?: CaseResult): unknown => [one?.call, one?.expect, one?.trial?.app];
  return isDeepStrictEqual(question(before), question(after));
}
