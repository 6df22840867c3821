import { Command } from 'commander';
import { diffResults, type Difference } from '../gate/diff-results.js';
import { DpcError } from '../model/errors.js';
import { SHIFTS, type Shift } from '../model/exposure.js';
import { readResults } from '../model/results-file.js';
import type { Results } from '../model/results.js';

const HELP = `
Exits with 1 if any app is more exposed.

Example:
  DPC_TARGET=host:29 DPC_REPORTS=old npx vitest run dpc-specs/android10
  DPC_TARGET=host:30 DPC_REPORTS=new npx vitest run dpc-specs/android10
  dpc diff old new`;

const HEADINGS: Record<Shift, string> = {
  'more-exposed': 'more exposed',
  'less-exposed': 'less exposed',
  changed: 'as exposed, with another observation',
  'not-comparable': 'not comparable',
  same: 'the same',
};

interface Options {
  all?: boolean;
  json?: boolean;
}

export function diffCommand(): Command {
  return new Command('diff')
    .description('compare what each app could see on two builds')
    .argument('<before>', 'a results.json, or its folder')
    .argument('<after>', 'another')
    .option('--all', 'list what is the same too, and what both runs skipped')
    .option('--json', 'print one JSON value')
    .addHelpText('after', HELP)
    .action(diff);
}

async function diff(one: string, other: string, { all, json }: Options): Promise<void> {
  const [before, after] = [await readRun(one), await readRun(other)];
  const differences = diffResults(before.cases, after.cases);
  if (differences.every(({ shift }) => shift === 'not-comparable')) {
    const fault = `No case ran in both ${one} (${targetsOf(before)}) and ${other} (${targetsOf(after)}).`;
    throw new DpcError('NOTHING_TO_COMPARE', `${fault} Run the same specs on both builds.`);
  }
  if (differences.some(({ shift }) => shift === 'more-exposed')) process.exitCode = 1;
  const shown = (difference: Difference): boolean =>
    Boolean(all) ||
    (difference.shift !== 'same' && difference.before !== difference.after) ||
    difference.shift.endsWith('exposed');
  const groups = SHIFTS.map((shift) => {
    const group = differences.filter((difference) => difference.shift === shift);
    return [`${group.length} ${HEADINGS[shift]}`, ...group.filter(shown).flatMap(describe)];
  });
  const text = [`${targetsOf(before)} → ${targetsOf(after)}`, '', ...groups.flat()].join('\n');
  console.log(json ? JSON.stringify({ differences }, undefined, 2) : text);
}

async function readRun(path: string): Promise<Results> {
  const results = await readResults(path);
  if (!results.voided) return results;
  throw new DpcError('RESULTS_UNFIT', `${path} cannot be compared. ${results.faults.join(' ')}`);
}

function targetsOf({ cases }: Results): string {
  const names = cases.map(({ target, build }) =>
    build?.permissionController ? `${target} with ${build.permissionController}` : target,
  );
  return [...new Set(names)].join(', ') || 'no cases';
}

function describe({ spec, name, call, who, before, after }: Difference): string[] {
  return [
    `  ${spec}: ${name}`,
    `    the ${who}${call && `, calling ${call}`}`,
    `    before  ${before}`,
    `    after   ${after}`,
  ];
}
