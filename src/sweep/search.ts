import { DpcError } from '../model/errors.js';
import { groupBy } from '../model/group-by.js';
import { HOST_ABILITIES } from '../targets/host/abilities.js';
import type { HostBuild } from '../targets/host/host-build.js';
import { neverLoaded } from '../targets/host/host-target.js';
import { showProgress } from '../toolchain/progress.js';
import { unknownName } from '../model/suggest.js';
import { attemptsOf, isComparison } from './attempts.js';
import { Coverage } from './coverage.js';
import { suspectsIn, type Suspect } from './disguise.js';
import { leadsIn, type Lead } from './leads.js';
import type { Observer } from './observers.js';
import type { Service, Surface } from './protocol.js';
import type { MayHave } from './rights.js';
import { SweptJvm, type Played, type Round } from './swept-jvm.js';
import { namesInProperties, renamedRounds, switchedRounds } from './variations.js';

const PROGRESS_MS = 5000;

/** Calls everything, and gathers what may be findings. A twin with other seeds follows a step behind. */
export class Search {
  readonly coverage = new Coverage();
  readonly leads: Lead[] = [];
  readonly suspects: Suspect[] = [];
  readonly #usual: SweptJvm;
  readonly #twin: SweptJvm;
  /** Each would cost another boot for every observer. */
  readonly #breakers = new Set<string>();
  #twinDone = Promise.resolve();

  constructor(
    private readonly host: HostBuild,
    private readonly mayHave: MayHave,
  ) {
    this.#usual = new SweptJvm(host);
    this.#twin = new SweptJvm(host, HOST_ABILITIES.seeds);
  }

  /** Gives the services that it has swept. */
  async run(observers: Observer[], only?: string[]): Promise<Surface> {
    try {
      const { all, services, installed } = await this.#usual.surface(only);
      const fault = only?.map((name) => unknownName('service', name, all)).find(Boolean);
      if (fault) throw new DpcError('SERVICE_UNKNOWN', fault);
      const real = services.filter(({ isStandIn }) => !isStandIn);
      const played: Played[] = [];
      for (const observer of observers) {
        played.push(
          ...(await this.#playAll(
            `as an app ${observer.name}`,
            this.#roundsOf(observer, real),
            true,
          )),
        );
      }
      await this.#playAll('with switches', played.flatMap(switchedRounds));
      await this.#playAll(
        'under other names',
        renamedRounds(await this.#withNames(played), installed),
      );
      await this.#twinDone;
      this.#requireOverlays();
      return { all, services, installed };
    } finally {
      await this.#twinDone.catch(() => {});
      await Promise.all([this.#usual.stop(), this.#twin.stop()]);
    }
  }

  #roundsOf(observer: Observer, services: Service[]): Round[] {
    return services.flatMap(({ name: service, methods }) =>
      methods.map((method) => {
        const compares = !this.mayHave({ observer, service, method }, 'package');
        return { observer, service, method, attempts: attemptsOf(method, compares) };
      }),
    );
  }

  async #withNames(played: Played[]): Promise<{ round: Round; names: string[] }[]> {
    const all = [];
    for (const [service, some] of groupBy(played, ({ round }) => round.service)) {
      const inCode = await this.#usual.names(service);
      for (const one of some) {
        const names = [...(inCode[one.round.method.id] ?? []), ...namesInProperties(one)];
        all.push({ round: one.round, names });
      }
    }
    return all;
  }

  /** Only the plain rounds count as coverage, and only their observers have to exist. */
  async #playAll(title: string, rounds: Round[], isPlain = false): Promise<Played[]> {
    const all: Played[] = [];
    let shownAt = -Infinity;
    for (const [index, round] of rounds.entries()) {
      if (this.#breakers.has(idOf(round))) continue;
      if (performance.now() - shownAt > PROGRESS_MS) {
        shownAt = performance.now();
        showProgress(`sweeping ${title}: ${index + 1} of ${rounds.length}, in ${round.service}`);
      }
      const played = await this.#usual.play(round);
      if (isPlain && played.unfit) {
        throw new DpcError(
          'OBSERVER_INVALID',
          `There can be no app ${round.observer.name}: ${played.unfit}.`,
        );
      }
      if (played.broken) {
        showProgress(`restarting Android after ${round.method.id}: ${played.broken}`);
        this.#breakers.add(idOf(round));
      }
      if (isPlain || played.broken) this.coverage.note(played);
      this.leads.push(...leadsIn(played, this.mayHave));
      all.push(played);
    }
    const sound = all.filter((one) => !one.broken && !one.unfit);
    this.#twinDone = this.#twinDone.then(() => this.#repeat(sound));
    // Its failure is reported where it is awaited.
    this.#twinDone.catch(() => {});
    return all;
  }

  /** In the opposite order, so that no call can hide another's leak by what it has changed. */
  async #repeat(all: Played[]): Promise<void> {
    for (const usual of all.toReversed()) {
      const attempts = usual.round.attempts.filter((attempt) => !isComparison(attempt));
      if (attempts.length === 0) continue;
      const twin = await this.#twin.play({ ...usual.round, attempts });
      this.leads.push(...leadsIn(twin, this.mayHave));
      this.suspects.push(...suspectsIn(usual, twin, this.mayHave));
    }
  }

  #requireOverlays(): void {
    const { overlays = [], apiLevel } = this.host.build;
    const unused = overlays.find((_, index) => !this.#usual.loadedOverlays.has(index));
    if (unused) throw new DpcError('OVERLAY_UNUSED', neverLoaded(unused.path, apiLevel));
  }
}

function idOf({ service, method }: Round): string {
  return `${service} ${method.id}`;
}
