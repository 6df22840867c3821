import { groupBy } from '../model/group-by.js';
import { HOST_ABILITIES } from '../targets/host/abilities.js';
import type { HostBuild } from '../targets/host/host-build.js';
import { narrow, suspectsIn, unmask, type Suspect } from './disguise.js';
import { keyOf, leadsIn, leakOf, type Lead } from './leads.js';
import { OWN_PACKAGE } from './observers.js';
import type { MayHave } from './rights.js';
import { withFreshJvm, type Round, type SweptJvm } from './swept-jvm.js';

/** How many of the calls that showed one lead are made again. */
const MOST_TRIES = 4;

/** The leads that show again on a system that has just booted, and the seeds in disguise. */
export async function confirm(
  host: HostBuild,
  leads: Lead[],
  suspects: Suspect[],
  mayHave: MayHave,
): Promise<Lead[]> {
  const [plain, steady] = await Promise.all([
    withFreshJvm(host, [], (jvm) => showAgain(jvm, leads, mayHave)),
    withFreshJvm(host, [], (jvm) => narrow(jvm, byApp(suspects), 'same')),
  ]);
  const all = [...plain, ...(await unmask(host, steady, mayHave))];
  const distinct = [...groupBy(all, keyOf).values()].map(([first]) => first!);
  // What leaks to any app needs no name and no switch.
  const open = new Set(distinct.filter(({ round }) => isPlain(round)).map(leakOf));
  return distinct.filter((lead) => isPlain(lead.round) || !open.has(leakOf(lead)));
}

/** The keys of those findings that the stock jar has too. */
export async function inheritedAmong(
  stock: HostBuild,
  findings: Lead[],
  mayHave: MayHave,
): Promise<Set<string>> {
  if (findings.length === 0) return new Set();
  const [plain, suspects] = await withFreshJvm(stock, [], async (jvm) => {
    const { services } = await jvm.surface([
      ...new Set(findings.map(({ round }) => round.service)),
    ]);
    const shared = findings.filter(({ round }) =>
      services.some(
        ({ name, methods }) =>
          name === round.service &&
          methods.some(
            ({ id, parameters }) =>
              id === round.method.id && parameters.length === round.method.parameters.length,
          ),
      ),
    );
    const disguised = shared.filter(({ isDisguised }) => isDisguised);
    return [
      await showAgain(jvm, shared, mayHave),
      await suspectsAmong(stock, jvm, disguised, mayHave),
    ];
  });
  return new Set([...plain, ...(await unmask(stock, suspects, mayHave))].map(keyOf));
}

async function showAgain(jvm: SweptJvm, leads: Lead[], mayHave: MayHave): Promise<Lead[]> {
  const shown: Lead[] = [];
  for (const [key, same] of groupBy(byApp(leads), keyOf)) {
    for (const { round } of same.slice(0, MOST_TRIES)) {
      const show = async (): Promise<Lead | undefined> =>
        leadsIn(await jvm.play(round), mayHave).find((one) => !one.flaw && keyOf(one) === key);
      const lead = await show();
      // Android picks some apps at random, as it does for sampling.
      if (!lead || (lead.kind === 'tells' && !(await show()))) continue;
      shown.push(lead);
      break;
    }
  }
  return shown;
}

function suspectsAmong(
  host: HostBuild,
  usual: SweptJvm,
  leads: Lead[],
  mayHave: MayHave,
): Promise<Suspect[]> {
  return withFreshJvm(host, HOST_ABILITIES.seeds, async (twin) => {
    const suspects: Suspect[] = [];
    for (const { round } of byApp(leads)) {
      suspects.push(...suspectsIn(await usual.play(round), await twin.play(round), mayHave));
    }
    return suspects;
  });
}

/** Each change of app is an install. */
function byApp<T extends { round: Round }>(items: T[]): T[] {
  const appOf = ({ round: { observer } }: T): string => `${observer.name} ${observer.package}`;
  return [...groupBy(items, appOf).values()].flat();
}

function isPlain({ observer, claimed, switched }: Round): boolean {
  return observer.package === OWN_PACKAGE && !claimed && !switched;
}
