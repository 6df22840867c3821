import { mkdir, stat } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { Command } from 'commander';
import writeFileAtomic from 'write-file-atomic';
import { DpcError, messageOf } from '../common/errors.js';
import { printableLines } from '../common/printable.js';
import { readResults } from '../files/results-file.js';
import { compareCases, diffResults, type Difference } from '../gate/diff-results.js';
import { SHIFTS, type Shift } from '../model/result/exposure.js';
import type { Results } from '../model/result/results.js';
import { renderDiffPage, type Side } from '../report/html/diff-page.js';
import { repeaterOf } from '../report/repeat-command.js';
import { failureOf } from '../report/tally.js';

const HELP = `
Also writes a page of what is new, unchanged and fixed. Exits with 1 if any app is more exposed.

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
  out?: string;
}

export function diffCommand(): Command {
  return new Command('diff')
    .description('compare what each app could see on two builds')
    .argument('<before>', 'a results.json, or its folder')
    .argument('<after>', 'another')
    .option('--all', 'list what is the same too, and what both runs skipped')
    .option('--out <file>', 'the page. Default: diff.html, beside the results of <after>')
    .option('--json', 'print one JSON value')
    .addHelpText('after', HELP)
    .action(diff);
}

async function diff(one: string, other: string, { all, json, out }: Options): Promise<void> {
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
  const page = await writePage(before, after, out);
  const ending = page ? `\n\nPage: ${page}` : '';
  console.log(json ? JSON.stringify({ differences }, undefined, 2) : printableLines(text + ending));
  for (const [which, run] of Object.entries({ earlier: before, later: after })) {
    const failure = failureOf(run).join(' ');
    if (failure) console.error(printableLines(`The ${which} run did not pass. ${failure}`));
  }
}

/** Gives its path. Results may lie in a read-only folder, so only `out` has to be writable. */
async function writePage(before: Side, after: Side, out?: string): Promise<string | undefined> {
  const path = out ?? join(after.folder, 'diff.html');
  if (!/\.html?$/i.test(path)) throw new DpcError('USAGE', `--out ${path}: name an .html file.`);
  const cases = compareCases(before.cases, after.cases);
  try {
    const page = renderDiffPage({ before, after, cases, folder: dirname(path) });
    await mkdir(dirname(path), { recursive: true });
    await writeFileAtomic(path, page);
    return path;
  } catch (error) {
    const message = `Cannot write ${path}: ${messageOf(error)}. Name another file with --out.`;
    if (out) throw new DpcError('REPORTS_UNWRITABLE', message);
    console.error(message);
    return undefined;
  }
}

async function readRun(path: string): Promise<Side> {
  const results = await readResults(path);
  const folder = (await stat(path)).isDirectory() ? path : dirname(path);
  if (!results.voided) return { ...results, folder, repeat: repeaterOf(results) };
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
