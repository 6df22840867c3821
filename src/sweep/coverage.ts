import { stockPartIn } from '../targets/host/stock-code.js';
import { isBare } from './attempts.js';
import type { Lead } from './leads.js';
import type { Service } from './protocol.js';
import { flawIn } from './reply.js';
import type { Played } from './swept-jvm.js';

export interface ServiceCoverage {
  name: string;
  methods: number;
  /** Of its methods, those that a transaction reached. */
  called: number;
  /** Those that Android's own code answered, for every observer. A refusal is an answer. */
  answered: number;
  /** All the others. */
  untested: { method: string; reason: string }[];
  /** The methods to whose code the build has added. */
  own: string[];
}

interface Record {
  isCalled: boolean;
  /** A number from the bytecode is a code only if the service handles it. */
  isHandled: boolean;
  isOwn?: boolean;
  reason?: string;
}

/** Keeps account of what the sweep has really tested. */
export class Coverage {
  /** By service, then by method. */
  readonly #records = new Map<string, Map<string, Record>>();

  note({ round, replies, broken, crash }: Played): void {
    const record = this.#recordOf(round.service, round.method.id);
    const all = replies.flat();
    const flaws = all.map((reply) => flawIn(reply) ?? stockPartIn(reply.trace)?.reason);
    record.isOwn ||= round.method.isOwn;
    record.isCalled ||= Boolean(broken) || all.some(({ got }) => got.isSent);
    record.isHandled ||=
      Boolean(broken) || all.some(({ got, faults }) => got.isHandled || faults[0]);
    if (broken) record.reason = `it broke the host: ${broken}`;
    else if (crash) record.reason = `it would crash the system: ${crash.split('\n')[0]}`;
    else if (flaws.every(Boolean)) record.reason ??= flaws[0] ?? 'its binder was not given again';
  }

  /** A sign of a leak that is no finding is no pass either. */
  doubt({ round, kind, seed }: Lead, why: string): void {
    const sign = kind === 'seed' ? `give the ${seed}` : 'tell of the other app';
    this.#recordOf(round.service, round.method.id).reason = `it seemed to ${sign}, but ${why}`;
  }

  of({ name, methods, isStandIn, fault }: Service): ServiceCoverage {
    const whole = isStandIn ? 'the service is a stand-in' : fault;
    if (whole) {
      const untested = [{ method: '*', reason: whole }];
      return { name, methods: methods.length, called: 0, answered: 0, untested, own: [] };
    }
    for (const { id } of methods) this.#recordOf(name, id);
    const records = [...(this.#records.get(name) ?? [])]
      .map(([id, record]) => ({ id, ...record }))
      .filter((record) => !isBare(record) || record.isHandled);
    const untested = records.flatMap(({ id, reason }) => (reason ? [{ method: id, reason }] : []));
    return {
      name,
      methods: records.length,
      called: records.filter(({ isCalled }) => isCalled).length,
      answered: records.length - untested.length,
      untested,
      own: records.filter(({ isOwn }) => isOwn).map(({ id }) => id),
    };
  }

  #recordOf(service: string, method: string): Record {
    const records = this.#records.get(service) ?? new Map<string, Record>();
    const record = records.get(method) ?? { isCalled: false, isHandled: false };
    this.#records.set(service, records.set(method, record));
    return record;
  }
}
