import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { Command } from 'commander';
import { DpcError } from '../common/errors.js';
import { printableLines } from '../common/printable.js';
import { projectPath } from '../files/project-path.js';
import { openGate } from '../gate/project-gate.js';
import { fails } from '../model/result/standing.js';
import { DEFAULT_SWEEP } from '../model/spec/spec.js';
import { SweepCases } from '../sweep/cases.js';
import { makeFolder, writeSpecs } from '../sweep/out/write-specs.js';
import { describeSweep } from '../sweep/report.js';
import { sweep } from '../sweep/sweep.js';
import { readSweepFile } from '../sweep/sweep-file.js';
import { settingsFor, withSettings } from './settings.js';

const HELP = `
Exit status: 0 if nothing is new, 1 for a new finding, 2 if it could not sweep.

Examples:
  DPC_TARGET=host:33 DPC_OVERLAY=services.jar dpc sweep --out dpc-specs/swept
  DPC_TARGET=host:29 dpc sweep --service isub --grant READ_PHONE_STATE`;

interface Options {
  service?: string[];
  grant?: string[];
  out?: string;
  json?: boolean;
}

export function sweepCommand(): Command {
  return withSettings(new Command('sweep'))
    .description("call every method of a build's services, to find leaks that no spec covers")
    .argument('[file]', `a sweep file (default: ${DEFAULT_SWEEP}, if it is there)`)
    .option('--service <name...>', 'only these services')
    .option('--grant <permission...>', 'as one app that holds just these')
    .option('--out <folder>', 'write each finding there as a spec')
    .option('--json', 'print one JSON value')
    .addHelpText('after', HELP)
    .action(run);
}

async function run(file: string | undefined, options: Options, command: Command): Promise<void> {
  const settings = await settingsFor(command);
  const path = file ? resolve(file) : join(settings.root, DEFAULT_SWEEP);
  const written = file || existsSync(path) ? (await readSweepFile(path)).data : {};
  const project = await openGate(settings);
  if (options.out) await makeFolder(options.out);
  const result = await sweep(settings, {
    ...written,
    services: options.service ?? written.services,
    granted: options.grant ?? written.granted,
  });
  const cases = new SweepCases(
    result,
    projectPath(settings.root, path),
    project.gate,
    settings.strict,
  );
  const all = [...result.findings, ...result.switches];
  const assessed = all.map((finding) => cases.of(finding));
  const { faults } = project.review(cases.all());
  if (all.length === 0 && result.services.every(({ answered }) => answered === 0)) {
    faults.push('Real code answered no method, so the sweep says nothing of this build.');
  }
  if (faults.length > 0) throw new DpcError('SWEEP_FAILED', faults.join('\n'));
  for (const [index, finding] of all.entries()) {
    if (assessed[index]!.some(fails)) {
      process.exitCode = 1;
      if (!settings.strict) finding.standing = 'new';
    } else if (finding.standing === 'new' && !finding.property) {
      finding.standing = 'known';
    }
  }
  if (options.out) await writeSpecs(result, options.out, settings);
  console.log(
    options.json ? JSON.stringify(result, null, 2) : printableLines(describeSweep(result)),
  );
}
