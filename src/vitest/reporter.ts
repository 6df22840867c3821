import { relative } from 'node:path';
import type {
  Reporter,
  SerializedError,
  TestModule,
  TestProject,
  TestRunEndReason,
  TestSpecification,
} from 'vitest/node';
import { SPEC_SUFFIX } from '../model/spec.js';
import { conclude } from '../report/conclude.js';
import { renderSummary } from '../report/summary.js';
import { writeReports } from '../report/write-reports.js';
import type { Settings } from '../run/settings.js';
import type { Broker } from './broker.js';
import { collectResults } from './collect-results.js';

/** Writes the reports of each run that selects a spec, and fails the run where they say so. */
export class DpcReporter implements Reporter {
  #startedAt?: Date;

  constructor(
    private readonly project: TestProject,
    private readonly settings: Settings,
    private readonly broker: Broker,
  ) {}

  async onTestRunStart(specifications: readonly TestSpecification[]): Promise<void> {
    this.#startedAt = undefined;
    const specs = specifications.filter((specification) => this.#isSpec(specification));
    if (specs.length === 0) return;
    this.broker.select(specs.map(({ moduleId }) => moduleId));
    this.#startedAt = new Date();
    // A run that is killed must not leave the last run's green reports behind.
    const faults = ['It is incomplete: it began, and has not ended.'];
    const incomplete = conclude({ startedAt: this.#startedAt, cases: [], faults });
    await writeReports(this.settings.reports, incomplete);
  }

  async onTestRunEnd(
    modules: readonly TestModule[],
    errors: readonly SerializedError[],
    reason: TestRunEndReason,
  ): Promise<void> {
    if (!this.#startedAt) return;
    const results = conclude({
      startedAt: this.#startedAt,
      cases: modules
        .filter((module) => this.#isSpec(module))
        .sort((a, b) => (a.moduleId < b.moduleId ? -1 : 1))
        .flatMap((module) => collectResults(module, this.settings)),
      voiding: await this.broker.finishRun(),
      faults: [
        ...errors.map(({ message }) => message),
        ...(reason === 'interrupted' ? ['It was stopped before every case had run.'] : []),
      ],
      isPart: this.#usesReporter(/^blob$/),
    });
    if (!results.ok) process.exitCode = 1;
    await writeReports(this.settings.reports, results);
    const summary = `${renderSummary(results)}\nReports: ${relative('', this.settings.reports)}\n`;
    // These may print to standard output, where any other text would spoil theirs.
    const stream = this.#usesReporter(/^(json|junit|tap)/) ? 'error' : 'log';
    this.project.vitest.logger[stream](summary);
  }

  #isSpec({ project, moduleId }: TestSpecification | TestModule): boolean {
    return project.name === this.project.name && moduleId.endsWith(SPEC_SUFFIX);
  }

  #usesReporter(name: RegExp): boolean {
    const { reporters } = this.project.vitest.config;
    return reporters.some((entry) => Array.isArray(entry) && name.test(entry[0]));
  }
}
