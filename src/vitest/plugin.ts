import { extname } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Plugin } from 'vitest/config';
import type { TestProject, VitestPluginContext } from 'vitest/node';
import { messageOf } from '../common/errors.js';
import { ANY_SUFFIX_GLOB, SPEC_SUFFIX } from '../model/spec/spec.js';
import { conclude } from '../report/conclude.js';
import { writeReports } from '../report/write-reports.js';
import { resolveSettings, type DpcOptions, type Settings } from '../run/settings.js';
import { Broker } from './broker.js';
import { isOnlyRead, PLUGIN_NAME, settingsOf } from './configured.js';
import { declaresTests, declareTests } from './declare-tests.js';
import { countDevices, workersFor } from './device-workers.js';
import { FILE_KINDS } from './file-kinds.js';
import { DpcReporter } from './reporter.js';
import { sequencerFor } from './sequencer.js';
import { markSkippedFiles } from './skipped-files.js';

const RUNNER = fileURLToPath(new URL(`./runner${extname(import.meta.url)}`, import.meta.url));
/** Only a last resort: the target bounds each probe, and a wait for the target is not timed. */
const CASE_TIMEOUT_MS = 30 * 60_000;

/** Makes a test file of every `*.dpc.yaml`, `*.watch.yaml` and `*.sweep.yaml` file. */
export function dpc(options: DpcOptions = {}): Plugin {
  const devices = countDevices(options);
  return {
    name: PLUGIN_NAME,
    // Commands read their settings here.
    api: options,
    enforce: 'pre',
    config: ({ test }) => ({
      test: {
        include: patternsBeside(test?.include),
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

/** Vite adds these to the user's own. They take in misnamed files, which then fail by name. */
function patternsBeside(own?: string[]): string[] {
  if (!own) return [`**/*${ANY_SUFFIX_GLOB}`];
  return own
    .filter((pattern) => FILE_KINDS.some(({ suffix }) => pattern.endsWith(`*${suffix}`)))
    .map((pattern) => pattern.replace(/yaml$/, 'yml'));
}

async function attach(context: VitestPluginContext, options: DpcOptions): Promise<void> {
  const { vitest, project } = context;
  if (isOnlyRead(vitest)) return;
  const { settings, broker } = await startOrFailReports(options, project);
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

/** A run that cannot start must not leave the last run's green reports behind either. */
async function startOrFailReports(
  options: DpcOptions,
  project: TestProject,
): Promise<{ settings: Settings; broker: Broker }> {
  const { root } = project.config;
  try {
    const settings = settingsOf(project, options);
    const broker = new Broker(settings);
    project.provide('dpcBroker', await broker.listen());
    return { settings, broker };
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
