import { existsSync } from 'node:fs';
import { join, relative } from 'node:path';
import { Command } from 'commander';
import { DpcError } from '../common/errors.js';
import { printableLines } from '../common/printable.js';
import { findSpecs } from '../files/find-specs.js';
import { readResults } from '../files/results-file.js';
import type { CaseResult } from '../model/result/results.js';
import { plural } from '../report/tally.js';
import { measureCoverage, type Counts, type Coverage } from '../run/coverage.js';
import { settingsFor, withSettings } from './settings.js';

const HELP = `
What the host judges, and what only a device can, is read from a run's results.

Example:
  npx vitest run dpc-specs
  dpc coverage dpc-specs --results reports`;

const MOST_SPECS_NAMED = 10;

/** A row with no count is left out if it is marked as rare. */
const ROWS: [label: string, count: (counts: Counts) => number, kind?: 'rare' | 'from results'][] = [
  ['Changes', ({ changes }) => changes],
  ['  unobservable', ({ unobservable }) => unobservable],
  ['  judged on the host', ({ changesJudgedOnHost }) => changesJudgedOnHost, 'from results'],
  ['Cases', ({ cases }) => cases],
  ['  compiled', ({ compiled }) => compiled],
  ['  authored', ({ authored }) => authored],
  ['  judged on the host', ({ judgedOnHost }) => judgedOnHost, 'from results'],
  ['  judged by the API index', ({ judgedByIndex }) => judgedByIndex, 'rare'],
  ['  device only', ({ deviceOnly }) => deviceOnly, 'from results'],
  ['  unknown', ({ unknown }) => unknown, 'rare'],
  ['Probes', ({ probes }) => probes.synth + probes.llm + probes.authored + probes.missing],
  ['  synthesized', ({ probes }) => probes.synth],
  ['  by a model', ({ probes }) => probes.llm],
  ['  authored', ({ probes }) => probes.authored],
  ['  missing', ({ probes }) => probes.missing, 'rare'],
];

interface Options {
  results?: string;
  json?: boolean;
}

export function coverageCommand(): Command {
  return withSettings(new Command('coverage'))
    .description('count the changes, cases and probes of each release, and what the host judges')
    .argument('[spec...]', 'spec files, or folders of them', ['dpc-specs'])
    .option('--results <path>', "a results.json, or its folder (default: the reports' folder)")
    .option('--json', 'print one JSON value')
    .addHelpText('after', HELP)
    .action(coverage);
}

async function coverage(
  specs: string[],
  { results, json }: Options,
  command: Command,
): Promise<void> {
  const { root, reports } = await settingsFor(command);
  const lastRun = relative('', join(reports, 'results.json'));
  const path = results ?? (existsSync(lastRun) ? lastRun : undefined);
  const specFiles = await findSpecs(specs);
  const measured = await measureCoverage(root, specFiles, path ? await readCases(path) : []);
  const text = [tableOf(measured), ...adviceOn(measured, specs, path)].join('\n');
  console.log(json ? JSON.stringify(measured, undefined, 2) : printableLines(text));
}

async function readCases(path: string): Promise<CaseResult[]> {
  const { voided, faults, cases } = await readResults(path);
  if (!voided) return cases;
  throw new DpcError('RESULTS_UNFIT', `${path} cannot be counted. ${faults.join(' ')}`);
}

function tableOf({ releases, total }: Coverage): string {
  const rows = ROWS.filter(([, count, kind]) => kind !== 'rare' || count(total) > 0).map(
    ([label, count, kind]) => [
      label,
      ...[...releases, total].map((counts) => {
        const isUnknown = counts.unknown > 0 && counts.unknown === counts.cases;
        return kind === 'from results' && isUnknown ? '?' : String(count(counts));
      }),
    ],
  );
  const table = [['Android', ...releases.map(({ release }) => String(release)), 'All'], ...rows];
  const labelWidth = Math.max(...table.map(([label]) => label!.length));
  const cellWidth = Math.max(...table.flatMap(([, ...cells]) => cells.map(({ length }) => length)));
  return table
    .map(([label, ...cells]) =>
      [label!.padEnd(labelWidth), ...cells.map((cell) => cell.padStart(cellWidth))].join('  '),
    )
    .join('\n');
}

function adviceOn({ total, uncovered }: Coverage, specs: string[], path?: string): string[] {
  if (uncovered.length === 0) return [];
  const run = `npx vitest run ${specs.join(' ')}`;
  const fix = `Run "${run}" on the host, then this command again from the same folder.`;
  if (!path) return ['', 'There are no results, so what the host judges is unknown.', fix];
  const more = uncovered.length - MOST_SPECS_NAMED;
  return [
    '',
    `${path} leaves ${plural(total.unknown, 'case')} unknown (not run on the host, edited since, ` +
      'inconclusive or an error), in:',
    ...uncovered.slice(0, MOST_SPECS_NAMED).map((spec) => `  ${spec}`),
    ...(more > 0 ? [`  and ${more} more`] : []),
    fix,
  ];
}
