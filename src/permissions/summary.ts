import { groupBy } from '../common/group-by.js';
import type { Entry } from './compile-sdk.js';

/** What `--json` prints. */
export interface Summary {
  /** How many methods document a permission, and how many of those have a case. */
  methods: number;
  tested: number;
  cases: { call: string; name: string }[];
  /** The methods that an app can call without the permission that they document. */
  faults: { call: string; name: string; reason: string; isOwn: boolean }[];
  leftOut: { call: string; reason: string }[];
  specs?: string[];
}

const COMMONEST_REASONS = 5;

export function summarize(entries: Entry[], specs?: string[]): Summary {
  const all = entries.map((entry) => ({ ...entry, call: entry.requirement.call }));
  const cases = all.filter((one) => one.kind === 'case');
  return {
    methods: new Set(all.map(({ call }) => call)).size,
    tested: new Set(cases.map(({ call }) => call)).size,
    cases: cases.map(({ call, written }) => ({ call, name: written.name })),
    faults: all
      .filter((one) => one.kind === 'fault')
      .map(({ call, written, reason, requirement: { isOwn } }) => ({
        call,
        name: written.name,
        reason,
        isOwn,
      })),
    leftOut: all
      .filter((one) => one.kind === 'left-out')
      .map(({ call, reason }) => ({ call, reason })),
    specs,
  };
}

export function describeSummary(summary: Summary, explains = false): string[] {
  const { methods, tested, cases, faults, leftOut, specs } = summary;
  const reasons = [...groupBy(leftOut, ({ reason }) => reason)].sort(
    ([, a], [, b]) => b.length - a.length,
  );
  return [
    ...faults.map(({ call, name, reason, isOwn }) => {
      const whose = isOwn ? 'your build does not enforce' : 'fault of the documentation';
      return `${whose}: ${call.split('#')[0]}#${name}, but ${reason}`;
    }),
    ...(explains ? leftOut.map(({ call, reason }) => `left out: ${call}: ${reason}`) : []),
    `${methods} methods document a permission. ${tested} of them have ${cases.length} cases, all enforced on the host.`,
    `Not enforced: ${faults.length}. Left out: ${leftOut.length}${explains ? '.' : ', as --explain lists:'}`,
    ...(explains ? [] : reasons.slice(0, COMMONEST_REASONS)).map(
      ([reason, same]) => `  ${same.length} × ${reason}`,
    ),
    specs ? `Specs written: ${specs.length}.` : 'Nothing was written. Give a folder to --out.',
  ];
}
