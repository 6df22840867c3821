import { type Judgement, STATUS } from '../model/result/verdict.js';
import type { Check } from './suspects.js';

/** One way to make a case fail. It is `red` only if the restricted app got the protected thing. */
export interface Attempt {
  red: boolean;
  reason: string;
}

export interface Weakened extends Attempt {
  /** The branches that had to be forced. */
  checks: Check[];
}

/** With the verdict on the build as it is. Only an enforced case has the two attempts. */
export interface VerifiedCase extends Judgement {
  spec: string;
  name: string;
  call: string;
  target: string;
  weakened?: Weakened;
  earlier?: Attempt & { target?: string };
}

/** What `dpc verify --json` prints. */
export interface Verification {
  format: 1;
  /** The counts are of restricting cases. `red` and `survived` add up to `enforced`. */
  summary: Record<
    'enforced' | 'red' | 'redWeakened' | 'redEarlier' | 'survived' | 'alreadyRed' | 'unjudged',
    number
  >;
  cases: VerifiedCase[];
}

export function summarize(cases: VerifiedCase[]): Verification {
  const count = (holds: (one: VerifiedCase) => unknown): number => cases.filter(holds).length;
  const enforced = count(({ verdict }) => verdict === 'enforced');
  const summary = {
    enforced,
    red: enforced - count(survives),
    redWeakened: count(({ weakened }) => weakened?.red),
    redEarlier: count(({ earlier }) => earlier?.red),
    survived: count(survives),
    alreadyRed: count(({ verdict }) => STATUS[verdict] === 'failure'),
    unjudged: count(isUnjudged),
  };
  return { format: 1, summary, cases };
}

export function describeVerification({ summary, cases }: Verification): string {
  const { enforced, red, redWeakened, redEarlier, alreadyRed } = summary;
  const section = (title: string, members: VerifiedCase[]): string[] =>
    members.length > 0 ? [`${title}:`, ...members.flatMap(describeCase), ''] : [];
  const share = enforced > 0 ? ` (${Math.floor((100 * red) / enforced)}%)` : '';
  return [
    ...section(
      'Went red',
      cases.filter((one) => one.verdict === 'enforced' && !survives(one)),
    ),
    ...section(
      'Red already',
      cases.filter(({ verdict }) => STATUS[verdict] === 'failure'),
    ),
    ...section('Could not be judged', cases.filter(isUnjudged)),
    ...section('Survived both', cases.filter(survives)),
    `${red} of ${enforced} enforced restrictions went red${share}: ${redWeakened} with a check ` +
      `weakened, ${redEarlier} on the earlier release. Red already: ${alreadyRed}.`,
  ].join('\n');
}

function survives({ verdict, weakened, earlier }: VerifiedCase): boolean {
  return verdict === 'enforced' && !weakened?.red && !earlier?.red;
}

function isUnjudged({ verdict }: VerifiedCase): boolean {
  return STATUS[verdict] === 'error';
}

function describeCase({ spec, name, verdict, reason, weakened, earlier }: VerifiedCase): string[] {
  const heading = `  ${spec} > ${name}`;
  if (!weakened || !earlier) return [heading, `    ${verdict}: ${reason}`];
  const checks = weakened.checks.map(describeCheck).join(' and ');
  return [
    heading,
    `    weakened: ${weakened.red ? `red, at ${checks}` : `not red: ${weakened.reason}`}`,
    `    ${earlier.target ?? 'earlier'}: ${earlier.red ? 'red' : `not red: ${earlier.reason}`}`,
  ];
}

function describeCheck({ method, line, subject }: Check): string {
  return `${method.replace(/.*\./, '')}:${line}${subject ? `, ${subject}` : ''}`;
}
