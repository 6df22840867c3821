import { HOST_ABILITIES } from '../targets/host/abilities.js';
import type { HostBuild } from '../targets/host/host-build.js';
import { isComparison, type Attempt } from './attempts.js';
import { seedsReadFor, suspectsIn } from './disguise.js';
import { leadsIn, type Lead } from './leads.js';
import type { Reply } from './protocol.js';
import { endingOf } from './reply.js';
import type { MayHave } from './rights.js';
import { idOf, SweptJvm, type Played, type Round } from './swept-jvm.js';

/** Makes calls again with other seeds, in the background, to find the answers that follow a seed. */
export class Twin {
  readonly #jvm: SweptJvm;
  readonly #leads: Lead[] = [];
  readonly #suspects: Round[] = [];
  readonly #scrambled: Lead[] = [];
  /** The answers that it has been shown, each with its method and observer. */
  readonly #known = new Set<string>();
  #done = Promise.resolve();
  #isStopped = false;

  constructor(
    host: HostBuild,
    private readonly mayHave: MayHave,
  ) {
    this.#jvm = new SweptJvm(host, HOST_ABILITIES.seeds);
  }

  /** In the opposite order, so that no call can hide another's leak by what it has changed. */
  repeat(all: Played[]): void {
    this.#queue(all.toReversed().map((usual) => [usual, this.#sift(usual, true)]));
  }

  /** Only the calls to which a name or a switch has brought a new answer. */
  repeatNews(all: Played[]): void {
    this.#queue(all.map((usual) => [usual, this.#sift(usual, false)]));
  }

  async finish(): Promise<{ leads: Lead[]; suspects: Round[]; scrambled: Lead[] }> {
    await this.#done;
    return { leads: this.#leads, suspects: this.#suspects, scrambled: this.#scrambled };
  }

  async stop(): Promise<void> {
    this.#isStopped = true;
    await this.#done.catch(() => {});
    await this.#jvm.stop();
  }

  #sift({ round, replies, broken, disturbs }: Played, isPlain: boolean): Attempt[] {
    // Stock Android's starts and kills are slow, and answer with a number at most.
    if (broken || (disturbs && !round.method.isOwn)) return [];
    return round.attempts.filter((attempt, index) => {
      const reply = replies[index]?.[0];
      if (!reply || isComparison(attempt)) return false;
      if (isPlain) this.#known.add(keyOf(round, reply));
      return isPlain || !this.#known.has(keyOf(round, reply));
    });
  }

  #queue(work: [usual: Played, attempts: Attempt[]][]): void {
    this.#done = this.#done.then(async () => {
      for (const [usual, attempts] of work) {
        if (attempts.length === 0 || this.#isStopped) continue;
        const twin = await this.#jvm.play({ ...usual.round, attempts });
        this.#leads.push(...leadsIn(twin, this.mayHave));
        const suspects = suspectsIn(usual, twin, this.mayHave);
        this.#suspects.push(...suspects);
        this.#scrambled.push(...seedsReadFor(suspects, usual, this.mayHave));
      }
    });
    // Its failure is reported where it is awaited.
    this.#done.catch(() => {});
  }
}

function keyOf(round: Round, reply: Reply): string {
  return JSON.stringify([idOf(round), round.observer.name, endingOf(reply, round)]);
}
