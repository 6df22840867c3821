import { groupBy } from '../common/group-by.js';
import type { HostBuild } from '../targets/host/host-build.js';
import { isBare } from './attempts.js';
import { unmask } from './disguise.js';
import { keyOf, leadsIn, leakOf, type Lead } from './leads.js';
import { OWN_PACKAGE } from './observers.js';
import type { Service } from './protocol.js';
import type { MayHave } from './rights.js';
import { withFreshJvm, type Round, type SweptJvm } from './swept-jvm.js';

/** How many of the calls that showed one lead are made again. */
const MOST_TRIES = 4;
/** Enough for a toss of a coin to go its way. */
const WARM_UP_CALLS = 16;

/** The leads that show again on a system that has just booted, and the seeds in disguise. */
export async function confirm(
  host: HostBuild,
  leads: Lead[],
  suspects: Round[],
  mayHave: MayHave,
): Promise<Lead[]> {
  const found = await Promise.all([
    withFreshJvm(host, [], (jvm) => showAgain(jvm, leads, mayHave)),
    unmask(
      host,
      byApp(suspects.map((round) => ({ round }))).map(({ round }) => round),
      mayHave,
    ),
  ]);
  const all = found.flat();
  const distinct = [...groupBy(all, keyOf).values()].map(([first]) => first!);
  const byLeak = groupBy(distinct, leakOf);
  return distinct.filter(
    (lead) => !byLeak.get(leakOf(lead))!.some((other) => needsLess(other, lead)),
  );
}

/** The keys of those findings that the stock jar has too. */
export async function inheritedAmong(
  stock: HostBuild,
  findings: Lead[],
  mayHave: MayHave,
): Promise<Set<string>> {
  if (findings.length === 0) return new Set();
  const [shared, plain] = await withFreshJvm(stock, [], async (jvm) => {
    const names = [...new Set(findings.map(({ round }) => round.service))];
    const { services } = await jvm.surface(names);
    const known = findings.filter(({ round }) => hasMethod(services, round));
    return [known, await showAgain(jvm, known, mayHave)];
  });
  const suspects = byApp(shared.filter(({ isDisguised }) => isDisguised)).map(({ round }) => round);
  return new Set([...plain, ...(await unmask(stock, suspects, mayHave))].map(keyOf));
}

/** A bare transaction's parameters are whatever the service reads. */
function hasMethod(services: Service[], { service, method }: Round): boolean {
  const { methods = [] } = services.find(({ name }) => name === service) ?? {};
  if (method.via) return methods.some(({ id }) => id === method.via!.method);
  return methods.some(
    ({ id, parameters }) =>
      id === method.id && (isBare(method) || parameters.length === method.parameters.length),
  );
}

async function showAgain(jvm: SweptJvm, leads: Lead[], mayHave: MayHave): Promise<Lead[]> {
  const shown: Lead[] = [];
  for (const same of groupBy(byApp(leads), keyOf).values()) {
    for (const one of same.slice(0, MOST_TRIES)) {
      const lead = await show(jvm, one, mayHave);
      if (!lead) continue;
      // What opened the leak may have been the earlier call, and not the switch.
      const { switched, ...round } = one.round;
      const plain = switched && !switched.atBoot && (await show(jvm, { ...one, round }, mayHave));
      shown.push(plain || lead);
      break;
    }
  }
  return shown;
}

async function show(jvm: SweptJvm, lead: Lead, mayHave: MayHave): Promise<Lead | undefined> {
  const play = async (): Promise<Lead | undefined> =>
    leadsIn(await jvm.play(lead.round), mayHave).find((one) => keyOf(one) === keyOf(lead));
  if (lead.kind === 'tells') await jvm.play(warmUpOf(lead.round));
  const first = await play();
  // A first call may make a manager, which asks a stand-in. A random answer seldom tells twice.
  const last = first && (first.flaw || lead.kind === 'tells') ? await play() : first;
  return last?.flaw ? undefined : last;
}

/**
 * A service may single out one of the first names that it is given, as the app-ops service does for its
 * samples. That must not be the other app's, so an absent one comes first.
 */
function warmUpOf(round: Round): Round {
  const absent = round.attempts[0]!.calls[0]!;
  return { ...round, attempts: Array.from({ length: WARM_UP_CALLS }, () => ({ calls: [absent] })) };
}

/** Each change of app is an install, and each switch of the boot's a boot. */
function byApp<T extends { round: Round }>(items: T[]): T[] {
  const appOf = ({ round: { observer, switched } }: T): string =>
    JSON.stringify([
      observer.name,
      observer.package,
      observer.permission,
      observer.isOldest,
      switched?.atBoot && switched,
    ]);
  return [...groupBy(items, appOf).values()].flat();
}

/** What leaks without a name, a permission or a switch is not reported with it too. */
function needsLess(one: Lead, other: Lead): boolean {
  const [name, otherName] = [one.round.claimed, other.round.claimed];
  // Any installed app's name takes such a call as far, so one is enough.
  if (one.kind === 'tells' && name && otherName) return name < otherName;
  const [few, many] = [needsOf(one.round), needsOf(other.round)];
  return few.length < many.length && few.every((need) => many.includes(need));
}

function needsOf({ observer, claimed, switched }: Round): string[] {
  const name = claimed ?? observer.package;
  const needs = [
    name !== OWN_PACKAGE && name,
    observer.permission,
    observer.isOldest && '$target',
    switched && `$${switched.property}`,
  ];
  return needs.filter((need) => typeof need === 'string');
}
