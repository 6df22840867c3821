import { DpcError, messageOf } from '../../common/errors.js';
import { showProgress } from '../../toolchain/progress.js';
import type { Bundle } from '../harness/bundle.js';
import type { Device } from './device.js';
import { Session } from './session.js';

interface Slot {
  device: Device;
  session?: Session;
  isTaken?: boolean;
  /** Why it is out of the run. */
  failure?: string;
}

/** The devices of one build. Each is opened when it is first needed, and lent to one case at a time. */
export class Pool {
  readonly #slots: Slot[];
  readonly #waiting: (() => void)[] = [];
  readonly #openings = new Set<Promise<unknown>>();
  #isClosed = false;

  constructor(devices: Device[]) {
    this.#slots = devices.map((device) => ({ device }));
  }

  /** Waits for one of these devices that works. Rejects once there is none left. */
  async take(
    bundle: Bundle,
    devices: Device[],
  ): Promise<{ session: Session; release: () => void }> {
    for (;;) {
      const slot = await this.#freeSlot(
        this.#slots.filter(({ device }) => devices.includes(device)),
      );
      const opening = this.#open(slot, bundle);
      this.#openings.add(opening);
      const session = await opening;
      this.#openings.delete(opening);
      let isReleased = false;
      const release = (): void => {
        if (isReleased) return;
        isReleased = true;
        slot.isTaken = false;
        this.#wake();
      };
      if (session) return { session, release };
      release();
    }
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    this.#wake();
    await Promise.all(this.#openings);
    const warn = (error: unknown): void =>
      showProgress(`${messageOf(error)} The next run on it puts back what is still changed.`);
    await Promise.all(this.#slots.map(async ({ session }) => session?.close().catch(warn)));
  }

  async #freeSlot(slots: Slot[]): Promise<Slot> {
    for (;;) {
      if (this.#isClosed) throw new DpcError('RUN_ENDED', 'The run has ended.');
      const usable = slots.filter(({ failure }) => !failure);
      if (usable.length === 0) {
        throw new DpcError('NO_DEVICE', slots.map(({ failure }) => failure).join('\n'));
      }
      const [slot] = usable.filter(({ isTaken }) => !isTaken).sort((a, b) => costOf(a) - costOf(b));
      if (slot) return Object.assign(slot, { isTaken: true });
      await new Promise<void>((resolve) => this.#waiting.push(resolve));
    }
  }

  /** A device that was lost is waited for, since it may only have restarted. */
  async #open(slot: Slot, bundle: Bundle): Promise<Session | undefined> {
    try {
      if (slot.session?.unfit) throw slot.session.unfit;
      if (!slot.session || slot.session.isLost)
        slot.session = await Session.open(slot.device, bundle);
      return slot.session;
    } catch (error) {
      slot.failure = messageOf(error);
      if (this.#slots.length > 1) showProgress(`going on without ${slot.failure}`);
      return undefined;
    }
  }

  #wake(): void {
    for (const resume of this.#waiting.splice(0)) resume();
  }
}

function costOf({ session }: Slot): number {
  if (!session) return 1;
  return session.isLost ? 2 : 0;
}
