import { DpcError } from '../../model/errors.js';
import { cacheKey } from '../../toolchain/cache.js';
import { buildBundle, type Bundle, type BundleSpec } from '../harness/bundle.js';
import type { CaseLease, CaseOrder, CaseRun, Rig, Target } from '../target.js';
import { Attachments } from './attachments.js';
import { discover, type DeviceGroup, type Lab } from './discover.js';
import { Mask } from './mask.js';
import { ScreenReader } from './ocr.js';
import { Pool } from './pool.js';
import { runCase } from './run-case.js';
import type { Session } from './session.js';

export interface AdbOptions extends Lab {
  /** What the lab has that the driver cannot plant, such as `sim`. */
  fixtures?: readonly string[];
  /** Allows the cases that affect other apps. */
  disposable?: boolean;
  /** The folder under which logs and pictures go. */
  reports: string;
  probeTimeoutMs: number;
}

/** Real devices and emulators, on which each case is one instrumented test. */
export function createAdbTarget(options: AdbOptions, build = buildBundle): Target<CaseLease> {
  return new AdbTarget(options, build);
}

/** What lasts for one run. In watch mode the specs and the devices may change before the next. */
interface Run {
  rigs?: Promise<Rig<CaseLease>[]>;
  bundle?: Promise<Bundle>;
  pools: Pool[];
}

class AdbTarget implements Target<CaseLease> {
  readonly #reader = new ScreenReader();
  #selection = (): Promise<BundleSpec[]> => Promise.resolve([]);
  #run: Run = { pools: [] };

  constructor(
    private readonly options: AdbOptions,
    private readonly build: typeof buildBundle,
  ) {}

  select(selection: () => Promise<BundleSpec[]>): void {
    this.#selection = selection;
  }

  rigsFor(): Promise<Rig<CaseLease>[]> {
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

  async #findRigs(run: Run): Promise<Rig<CaseLease>[]> {
    const mask = await Mask.load();
    return (await discover(this.options, mask)).map((group) => {
      const pool = new Pool(group.devices);
      run.pools.push(pool);
      return {
        build: group.build,
        lacks: (needs) => lacks(needs, group, this.options.fixtures),
        lease: async () => {
          const bundle = await (run.bundle ??= this.#buildSelection());
          const { session, release } = await pool.take(bundle);
          return {
            runCase: (order) => this.#runCase(order, group, bundle, session, mask),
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
    order: CaseOrder,
    { build }: DeviceGroup,
    { plan }: Bundle,
    session: Session,
    mask: Mask,
  ): Promise<CaseRun> {
    const { fixtures, disposable, reports } = this.options;
    const test = plan.tests.find(({ spec, name }) => spec === order.spec && name === order.name);
    if (!test) throw new DpcError('SPEC_CHANGED', 'The case changed after its run was built.');
    if (test.fault) return { verdict: 'error', reason: test.fault };
    if (test.sideEffect && !disposable) {
      const fix = 'Set DPC_DISPOSABLE=true if nobody needs what is on the devices';
      return { verdict: 'skipped', reason: `it affects other apps (${test.sideEffect}). ${fix}` };
    }
    const folder = `attachments/${cacheKey(order.spec, order.name, build.fingerprint)}`;
    const attachments = new Attachments(reports, folder, mask, this.#reader);
    return runCase(order, { session, test, lab: { fixtures, disposable }, mask, attachments });
  }
}

function lacks(
  needs: readonly string[],
  { features }: DeviceGroup,
  fixtures: readonly string[] = [],
): string | undefined {
  const reasons = needs.flatMap((need) => {
    if (need.includes('.')) return features.has(need) ? [] : `the device lacks ${need}`;
    return fixtures.includes(need)
      ? []
      : `needs the fixture "${need}", which DPC_FIXTURES does not declare`;
  });
  return reasons.join('; ') || undefined;
}
