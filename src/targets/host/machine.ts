import { availableParallelism, totalmem } from 'node:os';
import pLimit, { type LimitFunction } from 'p-limit';
import type { HostBuild } from './host-build.js';
import { Lane, type HostLease } from './lane.js';
import type { JvmOwner } from './lasting-jvm.js';
import { takeTurn } from './turn.js';

const CORES_A_LANE = 2;
/** A lane has two JVMs, and another build may have as many. */
const BYTES_A_LANE = 4e9;
/** Each has to boot, which more cases at once would seldom pay for. */
const MOST_LANES = 4;

/** One build. It runs as many cases at once as it has lanes, and boots a lane only when the others are busy. */
export class Machine implements JvmOwner {
  readonly loadedOverlays = new Set<number>();
  readonly #lanes: Lane[];
  readonly #busy = new Set<Lane>();
  readonly #leaseInTurn: LimitFunction;
  #users = 0;

  constructor(
    readonly host: HostBuild,
    /** Also called after a lease. */
    readonly makeRoom: () => Promise<void>,
    lanes = lanesThatFit(),
  ) {
    this.#lanes = Array.from({ length: lanes }, () => new Lane(this));
    this.#leaseInTurn = pLimit(lanes);
  }

  get apiLevel(): number {
    return this.host.build.apiLevel;
  }

  get isIdle(): boolean {
    return this.#users === 0;
  }

  get isInUse(): boolean {
    return !this.isIdle || this.#lanes.some((lane) => lane.isRunning);
  }

  async lease(): Promise<HostLease> {
    this.#users++;
    const endTurn = await takeTurn(this.#leaseInTurn);
    const lane = this.#lanes.find((one) => !this.#busy.has(one))!;
    this.#busy.add(lane);
    const handOn = once(() => {
      this.#busy.delete(lane);
      endTurn();
    });
    const release = once(() => {
      this.#users--;
      handOn();
      void this.makeRoom();
    });
    try {
      return await lane.open(handOn, release);
    } catch (error) {
      release();
      throw error;
    }
  }

  finishRun(): void {
    for (const lane of this.#lanes) lane.finishRun();
  }

  async stopIfIdle(): Promise<void> {
    if (this.isIdle) await Promise.all(this.#lanes.map((lane) => lane.stop()));
  }

  async close(): Promise<void> {
    await Promise.all(this.#lanes.map((lane) => lane.close()));
  }
}

function once(action: () => void): () => void {
  let isDone = false;
  return () => {
    if (isDone) return;
    isDone = true;
    action();
  };
}

function lanesThatFit(): number {
  const memory = Math.min(totalmem(), process.constrainedMemory() || Infinity);
  const fitting = Math.min(
    availableParallelism() / CORES_A_LANE,
    memory / BYTES_A_LANE,
    MOST_LANES,
  );
  return Math.max(Math.floor(fitting), 1);
}
