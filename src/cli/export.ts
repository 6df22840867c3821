import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { Command } from 'commander';
import { DpcError } from '../common/errors.js';
import { findSpecs } from '../files/find-specs.js';
import { runnerConfigs } from '../handoff/runner-configs.js';
import { Engine } from '../run/engine.js';
import { buildBundle, type Bundle } from '../targets/harness/bundle.js';
import { PLAN_FILE } from '../targets/harness/plan.js';
import type { RunnableSpec } from '../targets/target.js';
import { settingsFor, withSettings } from './settings.js';

const HELP = `
It needs Gradle and an Android SDK. Run each configuration from the bundle's folder, and read its
report back with "dpc import".

Example:
  dpc export dpc-specs/android13 --out dpc-bundle --fixtures sim`;

interface Options {
  out: string;
  fixtures?: string;
  disposable?: boolean;
  json?: boolean;
}

export function exportCommand(): Command {
  return withSettings(new Command('export'))
    .description('write specs as a bundle for Tradefed, Marathon and Flank')
    .argument('<spec...>', 'spec files, or folders of them')
    .option('--out <folder>', 'where the bundle goes', 'dpc-bundle')
    .option('--fixtures <names>', 'what the lab has, such as sim,wifi-network')
    .option('--disposable', 'allow the tests that affect other apps on the device')
    .option('--json', 'print one JSON value')
    .addHelpText('after', HELP)
    .action(exportSpecs);
}

async function exportSpecs(paths: string[], options: Options, command: Command): Promise<void> {
  const { out, json, fixtures, disposable } = options;
  const settings = await settingsFor(command, {
    ...(fixtures && { fixtures }),
    ...(disposable && { disposable }),
  });
  if (settings.fixtures.some((entry) => entry.includes('@'))) {
    const fault = 'Other runners choose their own devices, so a fixture cannot name one.';
    throw new DpcError('SETTING_INVALID', `${fault} List only what every device has, such as sim.`);
  }
  const engine = new Engine({ ...settings, target: 'host' });
  const specs: RunnableSpec[] = [];
  try {
    for (const file of await findSpecs(paths)) specs.push(await engine.whole(file));
  } finally {
    await engine.close();
  }
  const runnable = specs.filter(({ cases }) => cases.length > 0);
  if (runnable.length === 0)
    throw new DpcError('NOTHING_TO_EXPORT', 'None of these specs has a case to run.');
  const bundle = await buildBundle(runnable, { probeTimeoutMs: settings.probeTimeout });
  const faults = bundle.plan.tests.flatMap(({ spec, name, fault }) =>
    fault ? [`${spec}: ${name}: ${fault}`] : [],
  );
  if (faults.length > 0) throw new DpcError('EXPORT_FAILED', faults.join('\n'));

  const configs = runnerConfigs(bundle.plan, settings, out);
  await copyBundle(bundle, out);
  for (const [name, text] of Object.entries(configs)) await writeFile(join(out, name), text);
  const written = { folder: out, tests: bundle.plan.tests.length, configs: Object.keys(configs) };
  const message = `Wrote ${written.tests} tests to ${out}, with ${written.configs.join(', ')}.`;
  console.log(json ? JSON.stringify(written) : message);
}

/** The test APK carries the other apps, so a runner needs only these. */
async function copyBundle({ folder, plan }: Bundle, out: string): Promise<void> {
  for (const file of [plan.driver.app.file, plan.driver.test.file, PLAN_FILE]) {
    await mkdir(dirname(join(out, file)), { recursive: true });
    await writeFile(join(out, file), await readFile(join(folder, file)));
  }
}
