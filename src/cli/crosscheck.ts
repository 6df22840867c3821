import { mkdir } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { dirname } from 'node:path';
import { Command } from 'commander';
import writeFileAtomic from 'write-file-atomic';
import { DpcError } from '../common/errors.js';
import { groupBy } from '../common/group-by.js';
import { printable } from '../common/printable.js';
import { findSpecs } from '../files/find-specs.js';
import {
  comparablePart,
  crosscheck,
  CROSSCHECK_FORMAT,
  describeCrosscheck,
  type Crosscheck,
} from '../handoff/crosscheck.js';
import type { Build } from '../model/result/build.js';
import type { CaseResult } from '../model/result/results.js';
import { STATUS } from '../model/result/verdict.js';
import { hostOptionsOf, openTarget } from '../run/open-target.js';
import { runSpecs } from '../run/run-specs.js';
import type { Settings } from '../run/settings.js';
import { serialsOf } from '../run/target-name.js';
import { hostReleases, readInputs } from '../targets/host/host-build.js';
import { showProgress } from '../toolchain/progress.js';
import { settingsFor, withSettings } from './settings.js';

const HELP = `
It uses every device that is ready, or those that DPC_TARGET names, and the host at their API level.
The file holds verdicts, and nothing that a device returned. It exits with 1 if the two disagree.

Example:
  dpc crosscheck dpc-specs/android13`;

interface Options {
  out: string;
  json?: boolean;
}

export function crosscheckCommand(): Command {
  return withSettings(new Command('crosscheck'))
    .description('run specs on the host and on a device, and report where they agree')
    .argument('<spec...>', 'spec files, or folders of them')
    .option('--out <file>', 'where the comparison goes', 'dpc-crosscheck.json')
    .option('--json', "print the file's content")
    .addHelpText('after', HELP)
    .action(run);
}

async function run(paths: string[], { out, json }: Options, command: Command): Promise<void> {
  const settings = await settingsFor(command);
  const files = await findSpecs(paths);
  await mkdir(dirname(out), { recursive: true });
  const builds = await compare(files, settings);
  const { version } = createRequire(import.meta.url)('../../package.json') as { version: string };
  const text = JSON.stringify({ format: CROSSCHECK_FORMAT, version, builds }, undefined, 2);
  await writeFileAtomic(out, `${text}\n`);
  const lines = [...builds.flatMap(describeCrosscheck), `Wrote ${out}.`];
  if (!json) console.log(lines.map(printable).join('\n'));
  if (builds.some(({ totals }) => totals.agree + totals.disagree === 0)) {
    const fault = 'On one build, no case was judged by both the host and the device.';
    throw new DpcError('NOTHING_COMPARED', `${fault} ${out} has each one's verdict.`);
  }
  if (json) console.log(text);
  if (builds.some(({ totals }) => totals.disagree > 0)) process.exitCode = 1;
}

/** The host goes first, since it is quick, and what fails there would waste the device's hour. */
async function compare(files: string[], settings: Settings): Promise<Crosscheck[]> {
  const forDevices = { ...settings, target: serialsOf(settings.target) ? settings.target : 'adb' };
  // The user's own build or jar has one level.
  const own = await readInputs({ ...hostOptionsOf(settings), apiLevel: undefined });
  const levels = own.apiLevel ? [own.apiLevel] : hostReleases().map(({ apiLevel }) => apiLevel);
  const target = await comparablePart(openTarget(forDevices), levels, showProgress);
  const builds = (await target.rigsFor(0)).map(({ build }) => build);
  const onHost = new Map<number, CaseResult[]>();
  for (const level of groupBy(builds, ({ apiLevel }) => apiLevel).keys()) {
    onHost.set(level, await runOnHost(files, settings, level));
  }
  const onDevices = await runSpecs(files, forDevices, { target, onResult: showResult });
  // A case that could not be planned has one result, for no build.
  const on = (build: Build, results: CaseResult[]): CaseResult =>
    results.find((result) => result.target === build.target) ?? results[0]!;
  return builds.map((build) =>
    crosscheck(
      build,
      onHost.get(build.apiLevel)!.map((host, index) => [host, on(build, onDevices[index]!)]),
    ),
  );
}

async function runOnHost(
  files: string[],
  settings: Settings,
  level: number,
): Promise<CaseResult[]> {
  showProgress(`running the cases on host:${level}`);
  const forHost = { ...settings, target: `host:${level}`, fingerprint: undefined };
  const results = (await runSpecs(files, forHost)).flat();
  const [first] = results;
  if (first && !results.some(({ build }) => build)) throw new DpcError('HOST_FAILED', first.reason);
  results.filter(isError).forEach(showResult);
  return results;
}

/** The file has no reasons, so this is where the user reads them. */
function showResult(result: CaseResult): void {
  const { target, verdict, spec, name, reason } = result;
  const why = verdict === 'enforced' ? '' : `: ${reason}`;
  showProgress(printable(`${target}: ${verdict}: ${spec}: ${name}${why}`));
}

function isError({ verdict }: CaseResult): boolean {
  return STATUS[verdict] === 'error';
}
