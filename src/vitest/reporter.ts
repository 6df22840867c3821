import { join, relative } from 'node:path';
import type {
  Reporter,
  SerializedError,
  TestModule,
  TestProject,
  TestRunEndReason,
  TestSpecification,
} from 'vitest/node';
import { projectPath } from '../files/project-path.js';
import { openGate, type ProjectGate } from '../gate/project-gate.js';
import { SPEC_SUFFIX } from '../model/spec/spec.js';
import { conclude } from '../report/conclude.js';
import { renderSummary } from '../report/summary.js';
import { writeReports } from '../report/write-reports.js';
import { changedClassesIn } from '../run/open-target.js';
import { namedBuildOf, type Settings } from '../run/settings.js';
import type { Broker } from './broker.js';
import { collectResults } from './collect-results.js';
import { declaresTests } from './declare-tests.js';
import { declaredCases } from './declared-cases.js';
import { invocationOf } from './invocation.js';
import { leftOutOf } from './left-out.js';
import { factsOfMerge, stampBlob, type ShardFacts } from './shards.js';

interface Run extends ProjectGate {
  startedAt: Date;
  /** From the project's root, before any sharding. */
  selected: string[];
  facts?: Promise<ShardFacts>;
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
    this.#isPart = stampBlob(project.vitest, (reason) => this.#facts(reason));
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
    const paths = specs.map(({ moduleId }) => moduleId);
    const selected = paths.map((path) => projectPath(this.settings.root, path));
    this.#run = { startedAt, selected, ...(await openGate(this.settings)) };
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
    const { root } = this.settings;
    const facts = config.mergeReports
      ? factsOfMerge(modules, root, namedBuildOf(this.settings))
      : await this.#facts(reason);
    const perRelease = facts.scope === 'per-release';
    const missing = this.#run.gate.missing(ran, {
      casesOf: declaredCases(specs, root),
      perRelease,
    });
    const { faults, notes } = this.#run.review(ran);
    const results = conclude({
      startedAt: this.#run.startedAt,
      cases: [...ran, ...missing, ...this.#run.gate.ofBuild(ran)],
      leftOut: leftOutOf(specs, root),
      ...facts,
      faults: [...faults, ...errors.map(({ message }) => message)],
      notes,
      changedClasses: await changedClassesIn(ran),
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
  async #facts(reason: string): Promise<ShardFacts> {
    const gaps = reason === 'interrupted' ? ['it was stopped before every case had run'] : [];
    if (!this.#run) return { voiding: [], gaps };
    const { selected } = this.#run;
    const named = namedBuildOf(this.settings);
    const scope = named ? 'named' : 'per-release';
    const rest = {
      gaps,
      selected,
      target: named ?? 'host',
      scope: selected.some((path) => path.endsWith(SPEC_SUFFIX)) ? scope : undefined,
      invocation: invocationOf(this.project, this.settings),
    } as const;
    return (this.#run.facts ??= this.broker.finishRun().then((voiding) => ({ voiding, ...rest })));
  }

  #isSpec({ project, moduleId }: TestSpecification | TestModule): boolean {
    return project.name === this.project.name && declaresTests(moduleId);
  }

  #usesReporter(name: RegExp): boolean {
    const { reporters } = this.project.vitest.config;
    return reporters.some((entry) => Array.isArray(entry) && name.test(entry[0]));
  }
}
