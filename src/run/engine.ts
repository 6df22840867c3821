import { DpcError, messageOf } from '../common/errors.js';
import { projectPath } from '../files/project-path.js';
import { readSpecFile, type SpecFile } from '../files/spec-file.js';
import { faultsError } from '../files/yaml-file.js';
import { createProbeStore, type StoredProbe } from '../generate/probe-store.js';
import type { CaseResult } from '../model/result/results.js';
import type { Sdk } from '../sdk/api.js';
import { needsOn } from '../targets/abilities.js';
import type { Rig, RunnableCase, RunnableSpec, Target } from '../targets/target.js';
import { outOfScope, verdictWithoutRun } from './applicability.js';
import { runExperiment } from './experiment.js';
import { openTarget, ownJarsOf } from './open-target.js';
import { planEachCase, type BadCase, type PlannedCase } from './plan.js';
import { Rehearsal } from './rehearsal.js';
import { modelOf, type Settings } from './settings.js';
import { publicNameOf } from './target-name.js';
import { withProbe } from './with-probe.js';

/** A case that has all that it needs, so that running it waits for nothing else. */
export interface ReadyCase {
  /** Gives one result for each build. */
  run(): Promise<CaseResult[]>;
  release(): void;
}

type Heading = Omit<CaseResult, 'verdict' | 'reason'>;

interface LoadedSpec {
  file: SpecFile;
  plan: ReturnType<typeof planEachCase>;
}

/** Takes cases from spec to verdict. It owns all that is costly: the probes and the target. */
export class Engine {
  readonly #specs = new Map<string, Promise<LoadedSpec>>();
  readonly #probes: ReturnType<typeof createProbeStore>;
  readonly #rehearsal: Rehearsal;

  constructor(
    private readonly settings: Settings,
    private readonly target: Target = openTarget(settings),
  ) {
    this.#probes = createProbeStore({ model: modelOf(settings), frozen: settings.frozen });
    this.#rehearsal = new Rehearsal(settings.probeTimeout);
  }

  /** Hears, before a run's first case, which specs the run has selected. */
  select(specPaths: readonly string[]): void {
    this.target.select?.(async () => {
      const specs = await fulfilled(specPaths.toSorted().map((path) => this.#runnable(path)));
      return specs.filter(({ cases }) => cases.length > 0);
    });
  }

  /** Waits for the case's probe and builds. Whatever goes wrong becomes the case's result. */
  async prepare(path: string, name: string): Promise<ReadyCase> {
    const target = publicNameOf(this.settings.target);
    let heading: Heading = { spec: projectPath(this.settings.root, path), name, call: '', target };
    try {
      const { file, plan } = await this.#load(path);
      const index = file.data.cases.findIndex((candidate) => candidate.name === name);
      heading = { ...heading, ...describeCase(file, index) };
      const { sdk, cases } = await plan;
      const planned = cases[index];
      // What may be new in the spec's release is a fault only on the builds that the spec binds.
      if (planned && 'faults' in planned && !planned.mayBeNewer) sound(planned);
      if (!planned && !file.data.unobservable) {
        throw new DpcError('SPEC_CHANGED', 'The spec changed during the run.');
      }
      const parts: ReadyCase[] = [];
      // In turn, so that two cases never each hold a build that the other waits for.
      for (const rig of await this.target.rigsFor(sdk.release.apiLevel)) {
        const onRig = { ...heading, target: rig.build.target, build: rig.build };
        const part = this.#prepareOn(rig, file, sdk, planned, onRig);
        parts.push(await part.catch((error: unknown) => failed(onRig, path, error)));
      }
      return {
        run: async () => (await Promise.all(parts.map((part) => part.run()))).flat(),
        release: () => parts.forEach((part) => part.release()),
      };
    } catch (error) {
      return failed(heading, path, error);
    }
  }

  /** Every case of a spec that runs something, with its probe. It rejects if one has none. */
  async whole(path: string): Promise<RunnableSpec> {
    const { file, plan } = await this.#load(path);
    const { sdk, cases } = await plan;
    const wanted = cases.map(sound).filter(({ written }) => !written.expect.absent);
    const probed = await Promise.all(wanted.map((planned) => this.#withProbe(file, sdk, planned)));
    return {
      path: projectPath(this.settings.root, path),
      file: path,
      spec: file.data,
      cases: probed,
    };
  }

  /** Ends a run, and gives the faults that void its results. The next run reads the specs anew. */
  finishRun(): Promise<string[]> {
    this.#specs.clear();
    return this.target.finishRun();
  }

  async close(): Promise<void> {
    await Promise.all([this.target.close(), this.#probes.close()]);
    await this.#rehearsal.close();
  }

  #load(path: string): Promise<LoadedSpec> {
    const loaded =
      this.#specs.get(path) ??
      readSpecFile(path).then((file) => ({
        file,
        plan: planEachCase(file, ownJarsOf(this.settings)),
      }));
    this.#specs.set(path, loaded);
    return loaded;
  }

  async #prepareOn(
    rig: Rig,
    file: SpecFile,
    sdk: Sdk,
    one: PlannedCase | BadCase | undefined,
    heading: Heading,
  ): Promise<ReadyCase> {
    const { root, fingerprint, probeTimeout: timeoutMs } = this.settings;
    const planned = one && !outOfScope(file.data, rig.build) ? sound(one) : undefined;
    const verdict = verdictWithoutRun(file.data, planned, rig, fingerprint);
    if (verdict) return settled({ ...heading, ...verdict });
    const probed = await this.#withProbe(file, sdk, planned!);
    const { path, maker, model, modelFault, source } = probed.probe;
    const record = { path: projectPath(root, path), maker, model, modelFault, source };
    const lease = await rig.lease(needsOn(rig.abilities, planned!.written));
    return {
      async run() {
        const start = performance.now();
        const judged = await runExperiment(lease, { ...probed, spec: heading.spec, timeoutMs });
        const durationMs = Math.round(performance.now() - start);
        return [{ ...heading, ...judged, probe: record, durationMs }];
      },
      release: () => lease.release(),
    };
  }

  #withProbe(
    file: SpecFile,
    sdk: Sdk,
    planned: PlannedCase,
  ): Promise<RunnableCase & { probe: StoredProbe }> {
    // Without a model there is one draft, and the run itself tries its control.
    const rehearse = this.settings.model
      ? this.#rehearsal.controlOf(file, planned.written)
      : undefined;
    return withProbe(this.#probes, file, sdk, planned, rehearse);
  }

  /** The cases of a spec that some build is to run. */
  async #runnable(path: string): Promise<RunnableSpec> {
    const { root, fingerprint } = this.settings;
    const { file, plan } = await this.#load(path);
    const { sdk, cases } = await plan;
    const rigs = await this.target.rigsFor(sdk.release.apiLevel);
    const wanted = cases
      .filter((one) => 'written' in one)
      .filter((planned) =>
        rigs.some((rig) => !verdictWithoutRun(file.data, planned, rig, fingerprint)),
      );
    const probed = await fulfilled(wanted.map((planned) => this.#withProbe(file, sdk, planned)));
    return { path: projectPath(root, path), file: path, spec: file.data, cases: probed };
  }
}

function sound(one: PlannedCase | BadCase): PlannedCase {
  if ('faults' in one) throw faultsError('SPEC_INVALID', one.faults);
  return one;
}

/** Leaves out what fails, since each case reports its own fault when its turn comes. */
async function fulfilled<T>(promises: Promise<T>[]): Promise<T[]> {
  const results = await Promise.allSettled(promises);
  return results.flatMap((result) => (result.status === 'fulfilled' ? [result.value] : []));
}

function describeCase(file: SpecFile, index: number): Partial<Heading> {
  const { title, release, source, cases } = file.data;
  const { call = '', expect, origin = 'authored' } = cases[index] ?? {};
  const { line, column } = file.locate(['cases', index]);
  return { call, position: { line, column }, title, release, source, origin, expect };
}

function failed(heading: Heading, path: string, error: unknown): ReadyCase {
  const place = error instanceof DpcError && error.position?.file === path && error.position;
  const position = place ? { line: place.line, column: place.column } : heading.position;
  return settled({ ...heading, position, verdict: 'error', reason: messageOf(error) });
}

function settled(result: CaseResult): ReadyCase {
  return { run: () => Promise.resolve([result]), release: () => {} };
}
