import { seedsIn } from '../judge/seeds.js';
import { OTHER_PACKAGE } from '../model/names/other-package.js';
import { ABSENT_PACKAGES, isComparison, type Attempt } from './attempts.js';
import type { Reply } from './protocol.js';
import { flawIn, holdsFix, observedOf, quote, valuesOf } from './reply.js';
import type { MayHave, Secret } from './rights.js';
import type { Played, Round } from './swept-jvm.js';

/** What may be a finding. Its round has just the attempt that showed it. */
export interface Lead {
  round: Round;
  kind: 'seed' | 'tells';
  seed?: Secret;
  /** The seed is not in the answer as text, but the answer follows it. */
  isDisguised?: true;
  evidence: string;
  /** To the call that showed it: of a comparison, the one that names the other app. */
  reply: Reply;
  /** Where the service threw, if that is what tells. */
  thrownAt?: string;
  /** Why the answer may not be Android's own. */
  flaw?: string;
}

type Sign = Omit<Lead, 'round'>;

/** It says whether a name is the one that the service has drawn by lot, installed or not. */
const DRAWS_A_NAME =
  'com.android.internal.app.IAppOpsService#reportRuntimeAppOpAccessMessageAndGetConfig';

/** What the observer got in a round, and has no right to. */
export function leadsIn(played: Played, mayHave: MayHave): Lead[] {
  return played.replies.flatMap((replies, index) => {
    const attempt = played.round.attempts[index]!;
    const round = { ...played.round, attempts: [attempt] };
    const flaw = replies.map(flawIn).find(Boolean);
    const seeds = replies
      .flatMap((reply) => secretsIn(reply, attempt, played))
      .filter(({ seed }) => !mayHave(round, seed!));
    const tells =
      isComparison(attempt) && !mayHave(round, 'package') ? tellsIn(replies, round) : [];
    return [...seeds, ...tells].map((sign) => ({ ...sign, round, flaw: flaw ?? sign.flaw }));
  });
}

/** Equal for leads that are one observer's one finding, whatever it took. */
export function leakOf({ round, kind, seed }: Lead): string {
  return JSON.stringify([round.service, round.method.id, kind, seed, round.observer.name]);
}

/** The same, with the name, the permission, the target and the switch. */
export function keyOf(lead: Lead): string {
  const { observer, claimed, switched } = lead.round;
  return JSON.stringify([
    leakOf(lead),
    claimed ?? observer.package,
    observer.permission,
    observer.isOldest,
    switched?.property,
  ]);
}

function secretsIn(reply: Reply, attempt: Attempt, { seeds }: Played): Sign[] {
  const secrets = new Set<Secret>(seedsIn(observedOf(reply, seeds)));
  const namesOther = valuesOf(reply).some((value) => String(value).includes(OTHER_PACKAGE));
  if (namesOther && !isComparison(attempt)) secrets.add('package');
  if (!secrets.has('location') && holdsFix(reply)) secrets.add('approximate-location');
  return [...secrets].map((seed) => ({ kind: 'seed', seed, evidence: quote(reply), reply }));
}

function tellsIn(replies: Reply[], { method }: Round): Sign[] {
  const [absent, installed, alsoAbsent] = replies.map(wordsOf) as [string[], string[], string[]];
  const differsAt = (at: number): boolean =>
    absent[at] === alsoAbsent[at] && absent[at] !== installed[at];
  const length = Math.max(absent.length, installed.length);
  if (!Array.from({ length }).some((_, at) => differsAt(at))) return [];
  const [gone, there] = replies as [Reply, Reply];
  const evidence = `installed: ${quote(there)}; absent: ${quote(gone)}`;
  const thrownAt = there.thrownAt ?? gone.thrownAt;
  const isByLot = method.id === DRAWS_A_NAME && !method.isOwn && !thrownAt;
  const flaw = isByLot ? 'the service samples one name by lot' : undefined;
  return [{ kind: 'tells', evidence, reply: there, thrownAt, flaw }];
}

/** Without the echo of the name, and of what is new in every object or process. */
function wordsOf(reply: Reply): string[] {
  return valuesOf(reply).flatMap((value) =>
    [OTHER_PACKAGE, ...ABSENT_PACKAGES]
      .reduce((text, name) => text.replaceAll(name, 'NAME'), String(value))
      .split(/[\s,:;=/@{}]+/),
  );
}
