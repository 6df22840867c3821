import { Command } from 'commander';
import { DpcError } from '../common/errors.js';
import { printableLines } from '../common/printable.js';
import { findSpecs } from '../files/find-specs.js';
import { describeVerification } from '../verify/report.js';
import { verify } from '../verify/verify.js';
import { settingsFor, withSettings } from './settings.js';

const HELP = `
Exit status: 0 if every case went red, 1 if one survived, 2 if one could not be judged.

Examples:
  dpc verify
  dpc verify dpc-specs/android13 --json`;

export function verifyCommand(): Command {
  return withSettings(new Command('verify'))
    .description('prove that specs can fail, by weakening the checks that decide them')
    .argument('[spec...]', 'spec files, or folders of them', ['.'])
    .option('--json', 'print one JSON value')
    .addHelpText('after', HELP)
    .action(run);
}

async function run(specs: string[], options: { json?: boolean }, command: Command): Promise<void> {
  const verification = await verify(await findSpecs(specs), await settingsFor(command));
  if (verification.cases.length === 0) {
    throw new DpcError(
      'NOTHING_TO_VERIFY',
      `The host judges no restricting case in ${specs.join(', ')}. Name a spec that has one.`,
    );
  }
  console.log(
    options.json
      ? JSON.stringify(verification, null, 2)
      : printableLines(describeVerification(verification)),
  );
  const { survived, unjudged } = verification.summary;
  if (survived > 0) process.exitCode = 1;
  if (unjudged > 0) process.exitCode = 2;
}
