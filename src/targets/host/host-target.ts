import { DpcError } from '../../common/errors.js';
import type { Rig, Target } from '../target.js';
import { HOST_ABILITIES } from './abilities.js';
import { describeBuild } from './describe-build.js';
import { type HostBuild, type HostInputs, type HostOptions, readInputs } from './host-build.js';
import type { HostLease } from './lane.js';
import { Machine } from './machine.js';

/** Each has JVMs of several hundred megabytes. */
const MOST_MACHINES = 2;

export interface HostRig extends Rig {
  lease(): Promise<HostLease>;
}

/** Android's own system server on a JVM. */
export function createHostTarget(options: HostOptions = {}): HostTarget {
  return new HostTarget(options);
}

/** What lasts for one run. In watch mode the user's files may change before the next. */
interface Run {
  inputs: Promise<HostInputs>;
  builds: Map<number, Promise<HostBuild>>;
  /** The levels that a run with overlays was asked for. */
  overlaidLevels: Set<number>;
}

export class HostTarget implements Target {
  /** By what they run, the least recently leased first. */
  readonly #machines = new Map<string, Machine>();
  #run: Run | undefined;
  #closed = false;

  constructor(private readonly options: HostOptions) {}

  async rigsFor(specLevel: number): Promise<HostRig[]> {
    const run: Run = (this.#run ??= {
      inputs: readInputs(this.options),
      builds: new Map(),
      overlaidLevels: new Set(),
    });
    const inputs = await run.inputs;
    const level = inputs.apiLevel ?? specLevel;
    if (inputs.overlays.length > 0) {
      run.overlaidLevels.add(level);
      const [first] = run.overlaidLevels;
      if (level !== first) throw new DpcError('OVERLAY_LEVELS', tooManyLevels(run.overlaidLevels));
    }
    const described = run.builds.get(level) ?? describeBuild(level, inputs);
    run.builds.set(level, described);
    const host = await described;
    return [{ build: host.build, abilities: HOST_ABILITIES, lease: () => this.#lease(host) }];
  }

  async finishRun(): Promise<string[]> {
    const run = this.#run;
    this.#run = undefined;
    const faults = run ? await this.#overlayFaults(run) : [];
    for (const machine of this.#machines.values()) machine.finishRun();
    return faults;
  }

  async close(): Promise<void> {
    this.#closed = true;
    await Promise.all([...this.#machines.values()].map((machine) => machine.close()));
  }

  async #lease(host: HostBuild): Promise<HostLease> {
    if (this.#closed) throw new DpcError('HOST_CLOSED', 'The host target has been closed.');
    const machine =
      this.#machines.get(host.key) ??
      new Machine(host, () => this.#stopSurplus(), this.options.lanes);
    this.#machines.delete(host.key);
    this.#machines.set(host.key, machine);
    const lease = await machine.lease();
    return this.options.isQuick ? { ...lease, replant: undefined, renew: undefined } : lease;
  }

  /** Stops the idle JVMs that a newer copy of the user's files has replaced, then the oldest. */
  async #stopSurplus(): Promise<void> {
    const running = [...this.#machines.values()].filter((machine) => machine.isInUse);
    const isReplaced = (machine: Machine, index: number): boolean =>
      running.slice(index + 1).some((newer) => newer.apiLevel === machine.apiLevel);
    const replaced = running.filter(isReplaced);
    const current = running.filter((machine) => !replaced.includes(machine));
    const excess = Math.max(current.length - MOST_MACHINES, 0);
    const oldest = current.filter((machine) => machine.isIdle).slice(0, excess);
    await Promise.all([...replaced, ...oldest].map((machine) => machine.stopIfIdle()));
  }

  async #overlayFaults(run: Run): Promise<string[]> {
    const faults = run.overlaidLevels.size > 1 ? [tooManyLevels(run.overlaidLevels)] : [];
    for (const described of await Promise.allSettled(run.builds.values())) {
      if (described.status === 'rejected') continue;
      const { key, build } = described.value;
      const loaded = this.#machines.get(key)?.loadedOverlays;
      const unused = (build.overlays ?? []).filter((_, index) => !loaded?.has(index));
      faults.push(...unused.map(({ path }) => neverLoaded(path, build.apiLevel)));
    }
    return faults;
  }
}

function tooManyLevels(levels: Set<number>): string {
  return (
    `An overlay is built for one API level, and this run needs ${[...levels].join(' and ')}. ` +
    `Set DPC_TARGET=host:N to the overlay's level, such as DPC_TARGET=host:${[...levels][0]}.`
  );
}

export function neverLoaded(path: string, apiLevel: number): string {
  return (
    `No class of the overlay ${path} was loaded on API ${apiLevel}, so the results say nothing ` +
    'of it. Check that it holds classes of the framework or the system server, at the root of ' +
    'the jar, and that no earlier overlay has the same ones.'
  );
}
