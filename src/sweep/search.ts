import { DpcError } from '../common/errors.js';
import { unknownName } from '../common/suggest.js';
import type { HostBuild } from '../targets/host/host-build.js';
import { neverLoaded } from '../targets/host/host-target.js';
import { showProgress } from '../toolchain/progress.js';
import { Coverage } from './coverage.js';
import { openingsIn, reachedVia, reshapedRounds, roundOf } from './exploration.js';
import { leadsIn, type Lead } from './leads.js';
import type { Observer } from './observers.js';
import type { Binder, Service, Surface } from './protocol.js';
import type { MayHave } from './rights.js';
import type { SweepOptions } from './sweep-file.js';
import { idOf, SweptJvm, type Played, type Round } from './swept-jvm.js';
import { Twin } from './twin.js';
import {
  oldestRounds,
  permittedRounds,
  rebootedRounds,
  renamedRounds,
  switchedRounds,
} from './variations.js';

const PROGRESS_MS = 5000;

/** Calls everything, and gathers what may be findings. A twin with other seeds follows a step behind. */
export class Search {
  readonly coverage = new Coverage();
  readonly leads: Lead[] = [];
  readonly suspects: Round[] = [];
  readonly scrambled: Lead[] = [];
  readonly #usual: SweptJvm;
  readonly #twin: Twin;
  /** Each would cost another boot for every observer. */
  readonly #breakers = new Set<string>();
  /** The binders that calls have returned, by their class. */
  readonly #returned = new Map<string, Binder | undefined>();
  #shownAt = -Infinity;

  /** `stockJar` is missing for a stock build. */
  constructor(
    private readonly host: HostBuild,
    private readonly mayHave: MayHave,
    stockJar?: string,
  ) {
    this.#usual = new SweptJvm(host, [], stockJar);
    this.#twin = new Twin(host, mayHave);
  }

  /** Gives the services that it has swept. An app whose permissions the user has chosen gets no more. */
  async run(observers: Observer[], { services: only, granted }: SweepOptions): Promise<Surface> {
    try {
      const surface = await this.#usual.surface(only);
      const fault = only?.map((name) => unknownName('service', name, surface.all)).find(Boolean);
      if (fault) throw new DpcError('SERVICE_UNKNOWN', fault);
      const real = surface.services.filter(({ isStandIn }) => !isStandIn);
      const plain: Played[] = [];
      for (const observer of observers) plain.push(...(await this.#sweepAs(observer, real)));
      const apps = [
        ...renamedRounds(plain, surface.installed),
        ...permittedRounds(plain, granted ? [] : surface.obtainable),
        ...oldestRounds(plain),
      ];
      for (const [index, rounds] of apps.entries()) {
        const title = `with other names and permissions (app ${index + 1} of ${apps.length})`;
        const own = (await this.#vary(title, rounds)).filter(({ round }) => round.method.isOwn);
        await this.#vary(`${title}, with switches`, own.flatMap(switchedRounds));
      }
      this.#requireOverlays();
      await this.#vary('with switches that are read in the boot', rebootedRounds(plain));
      const { leads, suspects, scrambled } = await this.#twin.finish();
      this.leads.push(...leads);
      this.suspects.push(...suspects);
      this.scrambled.push(...scrambled);
      return surface;
    } finally {
      await Promise.all([this.#usual.stop(), this.#twin.stop()]);
    }
  }

  async #sweepAs(observer: Observer, services: Service[]): Promise<Played[]> {
    const title = `as an app ${observer.name}`;
    const rounds = services.flatMap(({ name: service, methods }) =>
      methods.map((method) => roundOf({ observer, service, method }, this.mayHave)),
    );
    const direct = await this.#explore(title, rounds);
    const further = await this.#explore(`${title}, in returned binders`, await this.#open(direct));
    const plain = [...direct, ...further];
    this.#twin.repeat(plain);
    await this.#vary(`${title}, with switches`, plain.flatMap(switchedRounds));
    return plain;
  }

  /** Only these rounds count as coverage, and only their observers have to exist. */
  async #explore(title: string, rounds: Round[]): Promise<Played[]> {
    const all: Played[] = [];
    for (const [index, first] of rounds.entries()) {
      this.#show(title, index, rounds);
      const [queue, shapes] = [[first], new Set<string>()];
      for (const round of queue) {
        const played = await this.#play(round);
        if (!played) break;
        if (played.unfit) {
          const message = `There can be no app ${round.observer.name}: ${played.unfit}.`;
          throw new DpcError('OBSERVER_INVALID', message);
        }
        this.coverage.note(played);
        all.push(played);
        queue.push(...reshapedRounds(played, shapes, this.mayHave));
      }
    }
    return all;
  }

  /** A round for each method of the binders that these calls returned. */
  async #open(all: Played[]): Promise<Round[]> {
    const rounds = new Map<string, Round[]>();
    for (const played of all) {
      const { observer, service, method: opener } = played.round;
      for (const { type, via } of openingsIn(played)) {
        const key = JSON.stringify([service, type, opener.isOwn && opener.id]);
        if (rounds.has(key)) continue;
        const binder = this.#returned.get(type) ?? (await this.#usual.binder(played.round, via));
        this.#returned.set(type, binder);
        if (!binder || binder.isStandIn) continue;
        const methods = binder.methods.map((method) => reachedVia(via, method));
        rounds.set(
          key,
          methods.map((method) => roundOf({ observer, service, method }, this.mayHave)),
        );
      }
    }
    return [...rounds.values()].flat();
  }

  async #vary(title: string, rounds: Round[]): Promise<Played[]> {
    const all: Played[] = [];
    for (const [index, round] of rounds.entries()) {
      this.#show(title, index, rounds);
      const played = await this.#play(round);
      if (played?.broken) this.coverage.note(played);
      if (played) all.push(played);
    }
    this.#twin.repeatNews(all);
    return all;
  }

  async #play(round: Round): Promise<Played | undefined> {
    if (this.#breakers.has(idOf(round))) return undefined;
    const played = await this.#usual.play(round);
    if (played.broken) {
      showProgress(`restarting Android after ${round.method.id}: ${played.broken}`);
      this.#breakers.add(idOf(round));
    }
    this.leads.push(...leadsIn(played, this.mayHave));
    return played;
  }

  #show(title: string, index: number, rounds: Round[]): void {
    if (performance.now() - this.#shownAt < PROGRESS_MS) return;
    this.#shownAt = performance.now();
    const place = `${index + 1} of ${rounds.length}, in ${rounds[index]!.service}`;
    showProgress(`sweeping ${title}: ${place}`);
  }

  #requireOverlays(): void {
    const { overlays = [], apiLevel } = this.host.build;
    const unused = overlays.find((_, index) => !this.#usual.loadedOverlays.has(index));
    if (unused) throw new DpcError('OVERLAY_UNUSED', neverLoaded(unused.path, apiLevel));
  }
}
