import { isDeepStrictEqual } from 'node:util';
import { DpcError, messageOf } from '../common/errors.js';
import type { Seed, Seeds } from '../model/experiment/catalogue.js';
import type { HostBuild } from '../targets/host/host-build.js';
import { Jvm } from '../targets/host/jvm.js';
import { sowingOf, type Sowing } from '../targets/host/planting.js';
import { writeManifest } from '../targets/manifest.js';
import type { Attempt } from './attempts.js';
import type { Observer } from './observers.js';
import {
  binderSchema,
  roundSchema,
  statusSchema,
  surfaceSchema,
  type Binder,
  type Via,
  type Method,
  type Reply,
  type Surface,
} from './protocol.js';

/** The runtime has shorter limits of its own. */
const LIMIT_MS = 180_000;

/** The calls of one method by one observer. */
export interface Round {
  observer: Observer;
  service: string;
  method: Method;
  attempts: Attempt[];
  /** A preinstalled app's name, which the observer gives as its own. */
  claimed?: string;
  /** A system property that is set for these calls, or before the boot. */
  switched?: { property: string; value: string; atBoot?: true };
}

export interface Played {
  round: Round;
  seeds: Seeds;
  /** For each attempt that was made in full, what came of its calls. */
  replies: Reply[][];
  /** How the round brought the system down. */
  broken?: string;
  /** How it crashed a thread of the system's, which has gone on. */
  crash?: string;
  /** Whether the observer had to be started again. */
  disturbs?: boolean;
  /** Why there can be no such observer. */
  unfit?: string;
}

export function idOf({ service, method }: Round): string {
  return `${service} ${method.id}`;
}

/** A build with one set of seeds. Its JVM boots on first use, and again after a call has broken it. */
export class SweptJvm {
  readonly loadedOverlays = new Set<number>();
  readonly #sowing: Sowing;
  #jvm: Jvm | undefined;
  #isUsed = false;
  /** What the JVM boots with. */
  #properties: Record<string, string> = {};

  /** `others` are the seeds that get their other value. The stock jar shows what a build has added. */
  constructor(
    private readonly host: HostBuild,
    others: readonly Seed[] = [],
    private readonly stockJar?: string,
  ) {
    this.#sowing = sowingOf(others);
  }

  async surface(only?: string[]): Promise<Surface> {
    const { answer, broken } = await this.#ask({ sweep: 'services', only });
    if (!broken) return surfaceSchema.parse(answer);
    throw new DpcError('SWEEP_FAILED', `The build's services cannot be read: ${broken}`);
  }

  /** The binder that a call returns, if it does so again. */
  async binder({ observer, service }: Round, via: Via): Promise<Binder | undefined> {
    const question = { sweep: 'binder', app: appOf(observer), service, via };
    return binderSchema.parse((await this.#ask(question)).answer).binder;
  }

  /** An earlier call's timer may have done the harm, so only a break of a fresh system counts. */
  async play(round: Round): Promise<Played> {
    const { switched } = round;
    const properties = switched?.atBoot ? { [switched.property]: switched.value } : {};
    if (!isDeepStrictEqual(properties, this.#properties)) await this.stop();
    this.#properties = properties;
    const mayBeSpoiled = this.#isUsed;
    const played = await this.#playOnce(round);
    return played.broken && mayBeSpoiled ? this.#playOnce(round) : played;
  }

  async stop(): Promise<void> {
    const jvm = this.#jvm;
    this.#jvm = undefined;
    this.#isUsed = false;
    await jvm?.stop();
  }

  async #playOnce(round: Round): Promise<Played> {
    this.#isUsed = true;
    const { observer, service, method, attempts, switched } = round;
    const { answer, broken } = await this.#ask({
      sweep: 'calls',
      app: appOf(observer),
      service,
      method: method.id,
      via: method.via,
      isOwn: method.isOwn,
      properties: switched ? { [switched.property]: switched.value } : {},
      calls: attempts.flatMap(({ calls }) => calls),
    });
    const { answers, ...rest } = roundSchema.parse(answer);
    const replies = attempts
      .map(({ calls }) => answers.splice(0, calls.length))
      .filter((some, index) => some.length === attempts[index]!.calls.length);
    return { round, seeds: this.#sowing.seeds, replies, broken, ...rest };
  }

  async #ask(question: object): Promise<{ answer: unknown; broken?: string }> {
    this.#jvm ??= await Jvm.start(this.host, { ...this.#sowing, properties: this.#properties });
    const answer = await this.#jvm
      .ask({ ...question, stockJar: this.stockJar }, LIMIT_MS)
      .catch((error: unknown) => ({ broken: messageOf(error), loadedOverlays: [] }));
    const { broken, loadedOverlays } = statusSchema.parse(answer);
    for (const index of loadedOverlays) this.loadedOverlays.add(index);
    if (broken) await this.stop();
    return { answer, broken: broken?.split('\n')[0] };
  }
}

/** Lends a system that nothing has touched. */
export async function withFreshJvm<T>(
  host: HostBuild,
  others: readonly Seed[],
  use: (jvm: SweptJvm) => Promise<T>,
): Promise<T> {
  const jvm = new SweptJvm(host, others);
  try {
    return await use(jvm);
  } finally {
    await jvm.stop();
  }
}

const apps = new WeakMap<Observer, object>();

function appOf(observer: Observer): object {
  const { package: name, granted, state, targetSdk } = observer;
  if (!apps.has(observer)) {
    const manifest = { application: { 'android:hasCode': false } };
    const app = { targetSdk, granted, state, requested: [], declared: [], args: {}, manifest };
    apps.set(observer, { package: name, granted, state, manifest: writeManifest(app, name) });
  }
  return apps.get(observer)!;
}
