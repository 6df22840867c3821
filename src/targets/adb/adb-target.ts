import { DpcError } from '../../common/errors.js';
import { identityOf } from '../../model/result/build.js';
import { skipped } from '../../model/result/outcome.js';
import { cacheKey } from '../../toolchain/cache.js';
import { showProgress } from '../../toolchain/progress.js';
import { buildBundle, type Bundle } from '../harness/bundle.js';
import type { State } from '../harness/needs.js';
import type { Experiment, Lease, Rig, RunnableSpec, Runs, Target } from '../target.js';
import { Attachments } from './attachments.js';
import type { Device } from './device.js';
import { discover, type Lab } from './discover.js';
import { Equipment, warnOfStrayFixtures } from './equipment.js';
import { Mask } from './mask.js';
import { ScreenReader } from './ocr.js';
import { Pool } from './pool.js';
import { requireReady } from './readiness.js';
import { runCase, type CaseContext } from './run-case.js';

export interface AdbOptions extends Lab {
  /** What the lab has that the driver cannot plant, such as `sim` or `sim@SERIAL`. */
  fixtures?: readonly string[];
  /** Allows the cases that affect other apps. */
  disposable?: boolean;
  /** The folder under which logs and pictures go. */
  reports: string;
  probeTimeoutMs: number;
}

/** Real devices and emulators, on which each case is one instrumented test. */
export function createAdbTarget(options: AdbOptions, build = buildBundle): Target {
  return new AdbTarget(options, build);
}

/** What lasts for one run. In watch mode the specs and the devices may change before the next. */
interface Run {
  rigs?: Promise<Rig[]>;
  bundle?: Promise<Bundle>;
  pools: Pool[];
}

class AdbTarget implements Target {
  readonly #reader = new ScreenReader();
  #selection = (): Promise<RunnableSpec[]> => Promise.resolve([]);
  #run: Run = { pools: [] };

  constructor(
    private readonly options: AdbOptions,
    private readonly build: typeof buildBundle,
  ) {}

  select(selection: () => Promise<RunnableSpec[]>): void {
    this.#selection = selection;
  }

  rigsFor(): Promise<Rig[]> {
    return (this.#run.rigs ??= this.#findRigs(this.#run));
  }

  async finishRun(): Promise<string[]> {
    const { pools } = this.#run;
    this.#run = { pools: [] };
    await Promise.all(pools.map((pool) => pool.close()));
    return [];
  }

  async close(): Promise<void> {
    await Promise.all([this.finishRun(), this.#reader.close()]);
  }

  async #findRigs(run: Run): Promise<Rig[]> {
    const mask = await Mask.load();
    const { fixtures: declared = [], disposable } = this.options;
    const states = new Map<Device, State[]>();
    const groups = await discover(this.options, mask, async (device, features) => {
      const readiness = await requireReady(device, { features, disposable });
      for (const gap of readiness.gaps) showProgress(`${device.name}: ${gap}`);
      states.set(device, readiness.states);
    });
    warnOfStrayFixtures(declared, groups);
    return groups.map((group) => {
      const { build } = group;
      const equipment = new Equipment(group, declared, states);
      const pool = new Pool(group.devices);
      run.pools.push(pool);
      return {
        build,
        abilities: equipment,
        lease: async (needs = []) => {
          const bundle = await (run.bundle ??= this.#buildSelection());
          const { session, release } = await pool.take(bundle, equipment.devicesWith(needs));
          const lab = {
            fixtures: equipment.fixturesOf(session.device),
            disposable,
          };
          const runBoth: Lease['run'] = (experiment) =>
            this.#runCase(experiment, bundle, { build, session, lab, mask });
          return {
            run: runBoth,
            // A test runs both apps, so one of them runs for nothing.
            rerun: async (experiment, control) => {
              const runs = await runBoth(experiment);
              return (control && runs.control) ?? runs.trial;
            },
            redact: (observed, { expect }) => mask.outcome(observed, expect),
            release,
          };
        },
      };
    });
  }

  async #buildSelection(): Promise<Bundle> {
    return this.build(await this.#selection(), { probeTimeoutMs: this.options.probeTimeoutMs });
  }

  async #runCase(
    experiment: Experiment,
    { plan }: Bundle,
    context: Omit<CaseContext, 'test' | 'attachments'>,
  ): Promise<Runs> {
    const { disposable, reports } = this.options;
    const test = plan.tests.find(
      ({ spec, name }) => spec === experiment.spec && name === experiment.written.name,
    );
    if (!test) throw new DpcError('SPEC_CHANGED', 'The case changed after its run was built.');
    if (test.fault) return { trial: { kind: 'error', reason: test.fault } };
    if (test.sideEffect && !disposable) {
      const fix = 'Set DPC_DISPOSABLE=true if nobody needs what is on the devices';
      return {
        trial: skipped('needs-fixture', `it affects other apps (${test.sideEffect}). ${fix}`),
      };
    }
    const folder = `attachments/${cacheKey(experiment.spec, experiment.written.name, identityOf(context.build))}`;
    const attachments = new Attachments(reports, folder, context.mask, this.#reader);
    return runCase(experiment, { ...context, test, attachments });
  }
}
