import { join, relative } from 'node:path';
import type {
  Reporter,
  SerializedError,
  TestModule,
  TestProject,
  TestRunEndReason,
  TestSpecification,
} from 'vitest/node';
import { openGate, type ProjectGate } from '../gate/project-gate.js';
import { conclude } from '../report/conclude.js';
import { renderSummary } from '../report/summary.js';
import { writeReports } from '../report/write-reports.js';
import type { Settings } from '../run/settings.js';
import type { Broker } from './broker.js';
import { collectResults } from './collect-results.js';
import { declaresTests } from './declare-tests.js';
import { declaredCases } from './declared-cases.js';
import { invocationOf } from './invocation.js';
import { faultsOfMerge, stampBlob, type RunFaults } from './shards.js';

interface Run extends ProjectGate {
  startedAt: Date;
  faults?: Promise<RunFaults>;
}

/** Writes the reports of each run that selects a spec, and fails the run where they say so. */
export class DpcReporter implements Reporter {
  #run?: Run;
  readonly #isPart: boolean;

  constructor(
    private readonly project: TestProject,
    private readonly settings: Settings,
    private readonly broker: Broker,
  ) {
    this.#isPart = stampBlob(project.vitest, (reason) => this.#faults(reason));
  }

  async onTestRunStart(specifications: readonly TestSpecification[]): Promise<void> {
    this.#run = undefined;
    const { watch, mergeReports } = this.project.vitest.config;
    const specs = specifications.filter((specification) => this.#isSpec(specification));
    // A mistyped filter selects nothing, and a merge may lack the very shard that had the specs.
    const mayBeOurs = (specifications.length === 0 && !watch) || mergeReports;
    if (specs.length === 0 && !mayBeOurs) return;
    const startedAt = new Date();
    // A run that is killed must not leave the last run's green reports behind.
    const gaps = ['it began, and has not ended'];
    await writeReports(conclude({ startedAt, cases: [], gaps }), this.settings);
    this.#run = { startedAt, ...(await openGate(this.settings)) };
    const paths = specs.map(({ moduleId }) => moduleId);
    this.broker.startRun(paths, this.#run.gate);
  }

  async onTestRunEnd(
    modules: readonly TestModule[],
    errors: readonly SerializedError[],
    reason: TestRunEndReason,
  ): Promise<void> {
    if (!this.#run) return;
    const { config, logger } = this.project.vitest;
    const specs = modules.filter((module) => this.#isSpec(module));
    const ran = specs.flatMap((module) => collectResults(module, this.settings));
    const missing = this.#run.gate.missing(ran, declaredCases(specs, this.settings.root));
    const { faults, notes } = this.#run.review(ran);
    const results = conclude({
      startedAt: this.#run.startedAt,
      cases: [...ran, ...missing],
      ...(config.mergeReports ? faultsOfMerge(modules) : await this.#faults(reason)),
      faults: [...faults, ...errors.map(({ message }) => message)],
      notes,
      isPart: this.#isPart,
    });
    if (!results.ok) process.exitCode = 1;
    await writeReports(results, this.settings);
    const page = relative('', join(this.settings.reports, 'index.html'));
    // These may print to standard output, where any other text would spoil theirs.
    const stream = this.#usesReporter(/^(json|junit|tap)/) ? 'error' : 'log';
    logger[stream](`${renderSummary(results)}\nReport: ${page}\n`);
  }

  /** Ends the run, once. */
  async #faults(reason: string): Promise<RunFaults> {
    const gaps = reason === 'interrupted' ? ['it was stopped before every case had run'] : [];
    if (!this.#run) return { voiding: [], gaps };
    const rest = { gaps, invocation: invocationOf(this.project, this.settings) };
    return (this.#run.faults ??= this.broker.finishRun().then((voiding) => ({ voiding, ...rest })));
  }

  #isSpec({ project, moduleId }: TestSpecification | TestModule): boolean {
    return project.name === this.project.name && declaresTests(moduleId);
  }

  #usesReporter(name: RegExp): boolean {
    const { reporters } = this.project.vitest.config;
    return reporters.some((entry) => Array.isArray(entry) && name.test(entry[0]));
  }
}
