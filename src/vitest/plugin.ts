import { extname } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Plugin } from 'vitest/config';
import type { TestProject, VitestPluginContext } from 'vitest/node';
import { messageOf } from '../model/errors.js';
import { SPEC_SUFFIX, WATCH_SUFFIX } from '../model/spec.js';
import { conclude } from '../report/conclude.js';
import { writeReports } from '../report/write-reports.js';
import { resolveSettings, type DpcOptions, type Settings } from '../run/settings.js';
import { Broker } from './broker.js';
import { placeInConfig } from './config-place.js';
import { declaresTests, declareTests } from './declare-tests.js';
import { countDevices, workersFor } from './device-workers.js';
import { DpcReporter } from './reporter.js';
import { sequencerFor } from './sequencer.js';
import { markSkippedFiles } from './skipped-files.js';

const RUNNER = fileURLToPath(new URL(`./runner${extname(import.meta.url)}`, import.meta.url));
/** Only a last resort: the target bounds each probe, and a wait for the target is not timed. */
const CASE_TIMEOUT_MS = 30 * 60_000;

/** Makes every `*.dpc.yaml` and `*.watch.yaml` file a test file, with one test for each case. */
export function dpc(options: DpcOptions = {}): Plugin {
  const devices = countDevices(options);
  return {
    name: 'vitest-dpc',
    enforce: 'pre',
    config: ({ test }) => ({
      test: {
        // Vite would add these to the user's own patterns, not replace them.
        include: test?.include ? undefined : [`**/*${SPEC_SUFFIX}`, `**/*${WATCH_SUFFIX}`],
        includeTaskLocation: true,
        runner: RUNNER,
        // The workers only wait for the main process, so isolating them would gain nothing.
        pool: test?.pool ?? 'threads',
        isolate: test?.isolate ?? false,
        testTimeout: test?.testTimeout ?? CASE_TIMEOUT_MS,
        ...workersFor(devices, test),
      },
    }),
    transform: (_, id) => (declaresTests(id) ? declareTests(id, devices > 1) : undefined),
    // Vitest awaits this hook, though its type says that it returns nothing.
    // eslint-disable-next-line @typescript-eslint/no-misused-promises
    configureVitest: (context) => attach(context, options),
  };
}

async function attach(context: VitestPluginContext, options: DpcOptions): Promise<void> {
  const { vitest, project } = context;
  const settings = await settingsOrFailedReports(options, project);
  const broker = new Broker(settings);
  project.provide('dpcBroker', await broker.listen());
  vitest.onClose(() => broker.close());
  vitest.config.reporters.unshift(markSkippedFiles(vitest));
  vitest.config.reporters.push(new DpcReporter(project, settings, broker));
  (vitest.config.watchTriggerPatterns ??= []).push({
    pattern: /^(.*)\.probes\/[^/]+\.java$/,
    testsToRun: (_, [, spec]) => spec + SPEC_SUFFIX,
  });
  const { sequence } = vitest.config;
  sequence.sequencer = sequencerFor(sequence.sequencer, settings.target);
  neverCacheSpecs(context);
}

/** A run that a bad setting stops must not leave the last run's green reports behind either. */
async function settingsOrFailedReports(
  options: DpcOptions,
  project: TestProject,
): Promise<Settings> {
  const { root } = project.config;
  const file = project.vite.config.configFile ?? project.vitest.vite.config.configFile;
  try {
    return resolveSettings(
      options,
      root,
      process.env,
      file ? (key) => placeInConfig(file, key) : undefined,
    );
  } catch (error) {
    const { DPC_REPORTS } = process.env;
    const fallback = resolveSettings({ reports: options.reports }, root, { DPC_REPORTS });
    await writeReports(
      conclude({ startedAt: new Date(), cases: [], faults: [messageOf(error)] }),
      fallback,
    );
    throw error;
  }
}

/** Vitest's cache of transformed files is not keyed on this plugin's code, and would outlive it. */
function neverCacheSpecs(context: VitestPluginContext): void {
  const hooks = context as Partial<VitestPluginContext> & {
    defineCacheKeyGenerator?: VitestPluginContext['experimental_defineCacheKeyGenerator'];
  };
  const define = hooks.defineCacheKeyGenerator ?? hooks.experimental_defineCacheKeyGenerator;
  define?.(({ id }) => (declaresTests(id) ? false : undefined));
}
