import type { CaseResult } from '../../model/result/results.js';
import { STATUS, VERDICTS } from '../../model/result/verdict.js';
import type { Filter } from './rows.js';

/** How the report sorts results, from the most pressing down. */
export const GROUPS = {
  new: { id: 'new', label: 'new', tone: 'bad' },
  notJudged: { id: 'not-judged', label: 'not judged', tone: 'warn' },
  known: { id: 'known', label: 'known', tone: 'info' },
  fixed: { id: 'fixed', label: 'fixed', tone: 'good' },
  enforced: { id: 'passed', label: 'enforced', tone: 'good' },
  notTested: { id: 'not-tested', label: 'not tested', tone: 'none' },
} satisfies Record<string, Filter>;

export const KINDS: Filter[] = Object.values(GROUPS);

export const BY_VERDICT: Filter[] = VERDICTS.map((id) => ({ id, label: id, tone: 'none' }));

export function groupOf({ verdict, standing }: CaseResult): Filter {
  if (standing === 'known' || standing === 'fixed') return GROUPS[standing];
  if (standing === 'untested' || STATUS[verdict] === 'error') return GROUPS.notJudged;
  if (verdict === 'skipped') return GROUPS.notTested;
  return verdict === 'enforced' ? GROUPS.enforced : GROUPS.new;
}
