import { createProbeStore } from '../generate/probe-store.js';
import { judgeAbsence } from '../judge/judge.js';
import { whyDeviceOnly } from '../model/device-only.js';
import { DpcError, messageOf } from '../model/errors.js';
import { projectPath } from '../model/project-path.js';
import type { CaseResult } from '../model/results.js';
import { readSpecFile, type SpecFile } from '../model/spec-file.js';
import type { Rig, Target } from '../targets/target.js';
import { outOfScope } from './applicability.js';
import { runExperiment } from './experiment.js';
import { openTarget } from './open-target.js';
import { planSpec, type Plan, type PlannedCase } from './plan.js';
import type { Settings } from './settings.js';

/** A case that has all that it needs, so that running it waits for nothing else. */
export interface ReadyCase {
  /** Gives one result for each build. */
  run(): Promise<CaseResult[]>;
  release(): void;
}

type Heading = Omit<CaseResult, 'verdict' | 'reason'>;

interface LoadedSpec {
  file: SpecFile;
  plan: Promise<Plan>;
}

/** Takes cases from spec to verdict. It owns all that is costly: the probes and the target. */
export class Engine {
  readonly #specs = new Map<string, Promise<LoadedSpec>>();
  selection: readonly string[] = [];
  readonly #probes: ReturnType<typeof createProbeStore>;

  constructor(
    private readonly settings: Settings,
    private readonly target: Target = openTarget(settings),
  ) {
    const { model: name, baseUrl, apiKey, frozen } = settings;
    this.#probes = createProbeStore({
      model: name ? { name, baseUrl, apiKey } : undefined,
      frozen,
    });
  }

  /** Hears, before a run's first case, which specs the run has selected. */
  select(specPaths: readonly string[]): void {
    this.selection = specPaths;
  }

  /** Waits for the case's probe and builds. Whatever goes wrong becomes the case's result. */
  async prepare(path: string, name: string): Promise<ReadyCase> {
    const { root, target } = this.settings;
    let heading: Heading = { spec: projectPath(root, path), name, call: '', target };
    try {
      const { file, plan } = await this.#load(path);
      const index = file.data.cases.findIndex((candidate) => candidate.name === name);
      heading = { ...heading, ...describeCase(file, index) };
      const { sdk, cases } = await plan;
      const planned = cases[index];
      if (!planned && !file.data.unobservable) {
        throw new DpcError('SPEC_CHANGED', 'The spec changed during the run.');
      }
      const parts: ReadyCase[] = [];
      // In turn, so that two cases never each hold a build that the other waits for.
      for (const rig of await this.target.rigsFor(sdk.release.apiLevel)) {
        const onRig = { ...heading, target: rig.build.target, build: rig.build };
        const part = this.#prepareOn(rig, file, await plan, planned, onRig);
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

  /** Ends a run, and gives the faults that void its results. The next run reads the specs anew. */
  finishRun(): Promise<string[]> {
    this.#specs.clear();
    return this.target.finishRun();
  }

  async close(): Promise<void> {
    await Promise.all([this.target.close(), this.#probes.close()]);
  }

  #load(path: string): Promise<LoadedSpec> {
    const loaded =
      this.#specs.get(path) ?? readSpecFile(path).then((file) => ({ file, plan: planSpec(file) }));
    this.#specs.set(path, loaded);
    return loaded;
  }

  async #prepareOn(
    rig: Rig,
    file: SpecFile,
    { sdk }: Plan,
    planned: PlannedCase | undefined,
    heading: Heading,
  ): Promise<ReadyCase> {
    const { root, fingerprint, probeTimeout: timeoutMs } = this.settings;
    if (fingerprint && rig.build.fingerprint !== fingerprint) {
      const message = `${rig.build.target} is ${rig.build.fingerprint}, not the build under test`;
      throw new DpcError('WRONG_BUILD', `${message}, ${fingerprint}. Check DPC_FINGERPRINT.`);
    }
    const reason = outOfScope(file.data, rig.build);
    if (reason) return settled({ ...heading, verdict: 'skipped', reason });
    if (!planned)
      return settled({ ...heading, verdict: 'skipped', reason: file.data.unobservable! });
    const { written, method, app } = planned;
    const lack =
      rig.lacks(written.needs ?? []) ??
      (rig.build.kind === 'host' ? whyDeviceOnly(written) : undefined);
    if (lack) return settled({ ...heading, verdict: 'skipped', reason: lack });
    if (written.expect.absent || !method) return settled({ ...heading, ...judgeAbsence(method) });

    const args = Object.keys(app.args);
    const probe = await this.#probes.provide({
      specFile: file.path,
      sdk,
      call: written.call,
      args,
      authored: written.probe,
    });
    const { maker, model, source } = probe;
    const record = { path: projectPath(root, probe.path), maker, model, source };
    const lease = await rig.lease();
    return {
      async run() {
        const start = performance.now();
        const judged = await runExperiment(lease, { sdk, planned, method, probe, timeoutMs });
        const durationMs = Math.round(performance.now() - start);
        return [{ ...heading, ...judged, probe: record, durationMs }];
      },
      release: () => lease.release(),
    };
  }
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
