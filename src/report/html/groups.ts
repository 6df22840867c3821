import type { CaseResult } from '../../model/results.js';
import { STATUS } from '../../model/verdict.js';
import { markup, type Markup } from './markup.js';

/** How the page sorts results, from the most pressing down, with the tone of each. */
export const GROUPS = {
  'new finding': 'bad',
  'not judged': 'warn',
  known: 'info',
  'not tested': 'none',
  fixed: 'good',
  enforced: 'good',
} as const;
export type Group = keyof typeof GROUPS;

export function groupOf({ verdict, standing }: CaseResult): Group {
  if (standing === 'known' || standing === 'fixed') return standing;
  if (standing === 'untested' || STATUS[verdict] === 'error') return 'not judged';
  if (verdict === 'skipped') return 'not tested';
  return verdict === 'enforced' ? verdict : 'new finding';
}

/** The groups that have a result, the most pressing first, with how many. */
export function countGroups(cases: CaseResult[]): [Group, number][] {
  const groups = cases.map(groupOf);
  return (Object.keys(GROUPS) as Group[])
    .map((group): [Group, number] => [group, groups.filter((one) => one === group).length])
    .filter(([, count]) => count > 0);
}

/** A change that is partly enforced and partly not tested is green, and its chips tell the rest. */
export function toneOf(cases: CaseResult[]): string {
  const tones = countGroups(cases).map(([group]) => GROUPS[group]);
  return tones.find((tone) => tone !== 'none') ?? 'none';
}

export function renderChips(cases: CaseResult[]): Markup[] {
  return countGroups(cases).map(
    ([group, count]) => markup`<span class="chip ${GROUPS[group]}">${count} ${group}</span> `,
  );
}
