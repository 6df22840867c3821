import { join } from 'node:path';
import { Command, InvalidArgumentError } from 'commander';
import { DpcError } from '../common/errors.js';
import { groupBy } from '../common/group-by.js';
import { openGate } from '../gate/project-gate.js';
import { IMPORTED_TARGET, importResults } from '../handoff/import-results.js';
import { readJUnit } from '../handoff/read-junit.js';
import { readPlannedTests } from '../handoff/read-plan.js';
import type { Build } from '../model/result/build.js';
import { conclude } from '../report/conclude.js';
import { renderSummary } from '../report/summary.js';
import { writeReports } from '../report/write-reports.js';
import { variablesOf } from '../run/setting-variables.js';
import { PLAN_FILE } from '../targets/harness/plan.js';
import { settingsFor, withSettings } from './settings.js';

const HELP = `
Give the reports of one build at a time. DPC_REPORTS, DPC_BASELINE, DPC_STRICT and DPC_FINGERPRINT
apply as in a run; a baseline needs --product and --api-level.

Example:
  dpc import dpc-bundle/marathon/tests/omni/marathon_junit_report.xml --product husky --api-level 34`;

interface Options {
  bundle: string;
  product?: string;
  apiLevel?: number;
  json?: boolean;
}

export function importCommand(): Command {
  return withSettings(new Command('import'))
    .description("hold another runner's JUnit against an exported bundle's plan, and report")
    .argument('<junit...>', 'the XML files of Tradefed, Marathon or Flank')
    .option('--bundle <folder>', 'what dpc export wrote', 'dpc-bundle')
    .option('--product <name>', "the build's ro.product.name")
    .option('--api-level <n>', "the build's API level", parseLevel)
    .option('--json', 'print the results as one JSON value')
    .addHelpText('after', HELP)
    .action(importReports);
}

async function importReports(files: string[], options: Options, command: Command): Promise<void> {
  const settings = await settingsFor(command);
  const startedAt = new Date();
  await writeReports(
    conclude({ startedAt, cases: [], gaps: ['the import has not ended'] }),
    settings,
  );
  const build = buildOf(options, settings.fingerprint);
  if (!build && settings.baseline && settings.baseline !== 'none') {
    throw new DpcError(
      'USAGE',
      'A baseline is for one build. Name it with --product and --api-level.',
    );
  }
  const planned = await readPlannedTests(join(options.bundle, PLAN_FILE));
  const reported = (await Promise.all(files.map(readJUnit))).flat();
  const imported = importResults(planned, reported, build);

  const project = await openGate(settings);
  const ran = imported.cases.map((result) => project.gate.assess(result));
  const { faults, notes } = project.review(ran);
  const bySpec = groupBy(planned, ({ spec }) => spec);
  const missing = project.gate.missing(ran, {
    casesOf: (spec) =>
      bySpec.has(spec) ? new Set(bySpec.get(spec)?.map(({ name }) => name)) : undefined,
  });
  const cases = [...ran, ...missing];
  const results = conclude({
    startedAt,
    invocation: { variables: variablesOf(settings), flags: [] },
    cases,
    faults: [...imported.faults, ...faults],
    notes,
  });
  await writeReports(results, settings);
  console.log(options.json ? JSON.stringify(results, undefined, 2) : renderSummary(results));
  if (!results.ok) process.exitCode = 1;
}

function buildOf({ product, apiLevel }: Options, fingerprint = 'not given'): Build | undefined {
  if (product && apiLevel)
    return { target: IMPORTED_TARGET, kind: 'device', product, apiLevel, fingerprint };
  if (!product && !apiLevel) return undefined;
  throw new DpcError('USAGE', 'Give --product and --api-level together.');
}

function parseLevel(text: string): number {
  if (!/^[1-9]\d*$/.test(text)) throw new InvalidArgumentError('Give an API level, such as 34.');
  return Number(text);
}
