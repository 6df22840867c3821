import { existsSync } from 'node:fs';
import { Command, InvalidArgumentError } from 'commander';
import writeFileAtomic from 'write-file-atomic';
import { z } from 'zod';
import { DEFAULT_BASELINE, hasExpired, readBaseline } from '../gate/baseline-file.js';
import { recordBaseline } from '../gate/record-baseline.js';
import { DpcError, messageOf } from '../model/errors.js';
import { readResults } from '../model/results-file.js';

const HELP = `
It also records which cases were judged, and drops the findings that are fixed.

Example:
  dpc baseline --reason "Bug 4711: fixed upstream in the March patch" --expires 2027-03-31`;

interface Options {
  file: string;
  reason?: string;
  expires?: string;
  only?: string;
  json?: boolean;
}

export function baselineCommand(): Command {
  const { DPC_REPORTS, DPC_BASELINE } = process.env;
  const file = DPC_BASELINE && DPC_BASELINE !== 'none' ? DPC_BASELINE : DEFAULT_BASELINE;
  return new Command('baseline')
    .description("accept a run's findings for its product and API level")
    .argument('[results]', 'a results.json, or its folder', DPC_REPORTS || 'reports')
    .option('--file <path>', 'the baseline to write or update', file)
    .option('--reason <text>', 'why the new findings are accepted', (text) => text.trim())
    .option('--expires <day>', 'the last day of their acceptance, in UTC', parseDay)
    .option('--only <text>', 'accept only the findings whose spec or case name holds this')
    .option('--json', 'print one JSON value')
    .addHelpText('after', HELP)
    .action(baseline);
}

async function baseline(path: string, { file, json, ...decision }: Options): Promise<void> {
  const { cases, faults, voided } = await readResults(path);
  if (voided || !cases.some(({ build }) => build)) {
    const why = faults.join(' ') || 'No case reached a build.';
    throw new DpcError('RESULTS_UNFIT', `That run cannot be a baseline. ${why}`);
  }
  const earlier = existsSync(file) ? await readBaseline(file) : undefined;
  const { text, changes } = recordBaseline(earlier?.text, cases, { ...decision, now: new Date() });
  await writeFileAtomic(file, text).catch((error) => {
    throw new DpcError('BASELINE_UNWRITABLE', `Cannot write ${file}: ${messageOf(error)}`);
  });
  const lines = changes.map(
    ({ change, spec, name, target }) => `${change.padEnd(17)}${spec}: ${name} (${target})`,
  );
  console.log(json ? JSON.stringify({ file, changes }) : [...lines, `Wrote ${file}.`].join('\n'));
}

function parseDay(text: string): string {
  if (!z.iso.date().safeParse(text).success) {
    throw new InvalidArgumentError('Write a day as 2027-03-31.');
  }
  if (hasExpired({ expires: text }, new Date())) throw new InvalidArgumentError('It has passed.');
  return text;
}
