import { Answer } from '../judge/answer.js';
import type { Seed } from '../model/catalogue.js';
import { HOST_ABILITIES } from '../targets/host/abilities.js';
import type { HostBuild } from '../targets/host/host-build.js';
import type { Lead } from './leads.js';
import { flawIn, holdsFix, observedOf, quote } from './reply.js';
import type { MayHave } from './rights.js';
import { withFreshJvm, type Played, type Round, type SweptJvm } from './swept-jvm.js';

/** A single call whose answer may follow a seed. */
export interface Suspect {
  round: Round;
  /** With the usual seeds. */
  answer: Answer;
  evidence: string;
  /** The parts of the answer that have changed with the seeds, and only with them, so far. */
  positions: string[];
}

const MOST_PER_ROUND = 3;

/** The calls of a round that ended otherwise on the twin, whose seeds are all different. */
export function suspectsIn(usual: Played, twin: Played, mayHave: MayHave): Suspect[] {
  const suspects = twin.replies.flatMap(([other], index): Suspect[] => {
    const attempt = twin.round.attempts[index]!;
    const [reply] = usual.replies[usual.round.attempts.indexOf(attempt)] ?? [];
    if (!reply || !other || flawIn(reply)) return [];
    if (JSON.stringify(reply.got) === JSON.stringify(other.got)) return [];
    if (holdsFix(reply) && mayHave(usual.round, 'approximate-location')) return [];
    const answer = new Answer(observedOf(reply, usual.seeds));
    const positions = answer.differences(new Answer(observedOf(other, twin.seeds)));
    const round = { ...usual.round, attempts: [attempt] };
    return positions.length > 0 ? [{ round, answer, evidence: quote(reply), positions }] : [];
  });
  const distinct = new Map(suspects.map((suspect) => [suspect.evidence, suspect]));
  return [...distinct.values()].slice(0, MOST_PER_ROUND);
}

/** Keeps the parts of each answer that are the same on this JVM or, if asked, those that are not. */
export async function narrow(
  jvm: SweptJvm,
  suspects: Suspect[],
  wanted: 'same' | 'changed',
): Promise<Suspect[]> {
  const left: Suspect[] = [];
  for (const suspect of suspects) {
    const { replies, seeds } = await jvm.play(suspect.round);
    const reply = replies[0]?.[0];
    if (!reply || flawIn(reply)) continue;
    const again = new Answer(observedOf(reply, seeds));
    const positions = suspect.positions.filter(
      (position) => again.agreesAt(position, suspect.answer) === (wanted === 'same'),
    );
    if (positions.length > 0) left.push({ ...suspect, positions });
  }
  return left;
}

/**
 * The seeds that these answers follow. A seed that is hashed, encoded or masked cannot be matched as
 * text, but the answer changes when another is planted, and only then. Seeds are planted before the
 * boot, so one boot serves all suspects, and each halves the seeds in question.
 */
export async function unmask(
  host: HostBuild,
  suspects: Suspect[],
  mayHave: MayHave,
): Promise<Lead[]> {
  const boot = (others: readonly Seed[], some: Suspect[]): Promise<Suspect[]> =>
    withFreshJvm(host, others, (jvm) => narrow(jvm, some, others.length > 0 ? 'changed' : 'same'));
  const movedBy = (seeds: readonly Seed[], some: Suspect[]): Promise<Suspect[]> =>
    boot(
      seeds,
      some.filter(({ round }) => seeds.some((seed) => !mayHave(round, seed))),
    );
  const among = async (seeds: readonly Seed[], moved: Suspect[]): Promise<Lead[]> => {
    if (moved.length === 0) return [];
    if (seeds.length === 1) return (await boot([], moved)).map((one) => leadOf(one, seeds[0]!));
    const middle = Math.ceil(seeds.length / 2);
    const halves = [seeds.slice(0, middle), seeds.slice(middle)];
    const found = halves.map(async (half) => among(half, await movedBy(half, moved)));
    return (await Promise.all(found)).flat();
  };
  const { seeds } = HOST_ABILITIES;
  // What follows the clock has changed by now with the usual seeds too.
  return among(seeds, await boot([], await movedBy(seeds, suspects)));
}

function leadOf({ round, evidence }: Suspect, seed: Seed): Lead {
  return { round, kind: 'seed', seed, isDisguised: true, evidence };
}
