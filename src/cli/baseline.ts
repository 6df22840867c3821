import { existsSync } from 'node:fs';
import { join, relative } from 'node:path';
import { Command, InvalidArgumentError } from 'commander';
import writeFileAtomic from 'write-file-atomic';
import { z } from 'zod';
import { DpcError, messageOf } from '../common/errors.js';
import { printable } from '../common/printable.js';
import { readResults } from '../files/results-file.js';
import { DEFAULT_BASELINE, hasExpired, readBaseline } from '../gate/baseline-file.js';
import { isPicked, recordBaseline } from '../gate/record-baseline.js';
import { settingsFor, withSettings } from './settings.js';

const HELP = `
It also records which cases were judged, and removes the findings that are fixed. A case that was
judged and is now skipped or gone stays expected, and keeps failing the run, until you drop it.

Examples:
  dpc baseline --reason "Bug 4711: fixed upstream in the March patch" --expires 2027-03-31
  dpc baseline --drop --only wifi --reason "This product has no Wi-Fi"`;

interface Options {
  file?: string;
  reason?: string;
  expires?: string;
  only?: string;
  drop?: boolean;
  json?: boolean;
}

export function baselineCommand(): Command {
  return withSettings(new Command('baseline'))
    .description("accept a run's findings for its product and API level")
    .argument('[results]', "a results.json, or its folder (default: the reports' folder)")
    .option('--file <path>', "the baseline to write or update (default: the run's)")
    .option('--reason <text>', 'why the new findings are accepted, or the cases dropped', (text) =>
      text.trim(),
    )
    .option('--expires <day>', 'the last day of their acceptance, in UTC', parseDay)
    .option('--only <text>', 'decide only on the cases whose spec or name holds this')
    .option('--drop', 'give up the cases that are no longer judged; needs --reason')
    .option('--json', 'print one JSON value')
    .addHelpText('after', HELP)
    .action(baseline);
}

async function baseline(
  path: string | undefined,
  options: Options,
  command: Command,
): Promise<void> {
  const { reason, expires, only, drop, json } = options;
  const settings = await settingsFor(command);
  const named = settings.baseline === 'none' ? undefined : settings.baseline;
  const file = options.file ?? relative('', named ?? join(settings.root, DEFAULT_BASELINE));
  const results = await readResults(path ?? relative('', settings.reports));
  const { cases, faults, voided } = results;
  if (voided || !cases.some(({ build }) => build)) {
    const why = faults.join(' ') || 'No case reached a build.';
    throw new DpcError('RESULTS_UNFIT', `That run cannot be a baseline. ${why}`);
  }
  const earlier = existsSync(file) ? await readBaseline(file) : undefined;
  const { text, changes } = recordBaseline(earlier?.text, results, {
    reason,
    expires,
    only,
    drop,
    now: new Date(),
  });
  await writeFileAtomic(file, text).catch((error) => {
    throw new DpcError('BASELINE_UNWRITABLE', `Cannot write ${file}: ${messageOf(error)}`);
  });
  const lines = changes.map(
    ({ change, spec, name, target, isStock }) =>
      `${change.padEnd(17)}${spec}: ${name} (${target}${isStock ? ', as on stock Android' : ''})`,
  );
  if (changes.some(({ change }) => change === 'still expected')) {
    lines.push(
      'A run fails while an expected case is not judged. To give those up, add --drop and --reason.',
    );
  }
  if (!cases.some((result) => isPicked(result, options))) {
    lines.push(`No case has "${only}" in its name or its spec's path, so --only picked none.`);
  }
  const report = [...lines, `Wrote ${file}.`].map(printable).join('\n');
  console.log(json ? JSON.stringify({ file, changes }) : report);
}

function parseDay(text: string): string {
  if (!z.iso.date().safeParse(text).success) {
    throw new InvalidArgumentError('Write a day as 2027-03-31.');
  }
  if (hasExpired({ expires: text }, new Date())) throw new InvalidArgumentError('It has passed.');
  return text;
}
