import { Answer } from '../judge/answer.js';
import { seedsIn } from '../judge/seeds.js';
import type { Seed } from '../model/experiment/catalogue.js';
import { HOST_ABILITIES } from '../targets/host/abilities.js';
import type { HostBuild } from '../targets/host/host-build.js';
import { showProgress } from '../toolchain/progress.js';
import type { Lead } from './leads.js';
import type { Reply } from './protocol.js';
import { endingOf, flawIn, holdsFix, observedOf, quote } from './reply.js';
import type { MayHave } from './rights.js';
import { withFreshJvm, type Played, type Round } from './swept-jvm.js';

const MOST_PER_ROUND = 3;
/** Pairs of boots. Android's threads race, and a race with two outcomes survives one pair in four. */
const PROOFS = { stock: 3, own: 1 };

/** What each suspect got on one boot. Undefined where real code did not answer. */
type Boot = ({ reply: Reply; answer: Answer } | undefined)[];

/** For each suspect, the parts of its answer that are still in question. */
type Positions = string[][];

/** The single calls of a round that ended otherwise on the twin, whose seeds are all different. */
export function suspectsIn(usual: Played, twin: Played, mayHave: MayHave): Round[] {
  const suspects = new Map<string, Round>();
  for (const [index, [other]] of twin.replies.entries()) {
    const attempt = twin.round.attempts[index]!;
    const [reply] = usual.replies[usual.round.attempts.indexOf(attempt)] ?? [];
    if (!reply || !other || flawIn(reply)) continue;
    const ending = endingOf(reply, usual.round);
    if (ending === endingOf(other, twin.round) || suspects.has(ending)) continue;
    if (holdsFix(reply) && mayHave(usual.round, 'approximate-location')) continue;
    const observed = observedOf(reply, usual.seeds);
    // That is a finding already, and what stock code derives from the seed would cost many boots.
    const isPlainLeak = seedsIn(observed).some((seed) => !mayHave(usual.round, seed));
    if (isPlainLeak && !usual.round.method.isOwn) continue;
    const answer = new Answer(observed);
    if (answer.differences(new Answer(observedOf(other, twin.seeds))).length === 0) continue;
    suspects.set(ending, { ...usual.round, attempts: [attempt] });
  }
  return [...suspects.values()].slice(0, usual.round.method.isOwn ? undefined : MOST_PER_ROUND);
}

/**
 * The seeds that the build's own code has read from a property, to give these answers. With something
 * random mixed in, no second boot can show that an answer follows its seed, or that it does not.
 */
export function seedsReadFor(suspects: Round[], usual: Played, mayHave: MayHave): Lead[] {
  if (!usual.round.method.isOwn) return [];
  return suspects.flatMap((round) => {
    const reply = usual.replies[usual.round.attempts.indexOf(round.attempts[0]!)]![0]!;
    return HOST_ABILITIES.seeds
      .filter((seed) => reply.readings.some(({ value }) => value === usual.seeds[seed]))
      .filter((seed) => !mayHave(round, seed))
      .map((seed): Lead => ({ round, kind: 'seed', seed, evidence: quote(reply), reply }));
  });
}

/**
 * The seeds that these answers follow. A seed that is hashed, encoded or masked cannot be matched as
 * text, but the answer changes when another is planted, and only then. Answers also follow what was
 * called before, so every boot makes all the same calls in the same order.
 */
export async function unmask(
  host: HostBuild,
  suspects: Round[],
  mayHave: MayHave,
): Promise<Lead[]> {
  if (suspects.length === 0) return [];
  const boot = (others: readonly Seed[]): Promise<Boot> => answersOf(host, others, suspects);
  const all = HOST_ABILITIES.seeds;
  const [usual, other] = await Promise.all([boot([]), boot(all)]);
  const isSecret = (at: number, seeds: readonly Seed[]): boolean =>
    seeds.some((seed) => !mayHave(suspects[at]!, seed));

  /** These positions move with these seeds, so what one part does not explain, the rest does. */
  const among = async (seeds: readonly Seed[], moved: Positions, seen?: Boot): Promise<Lead[]> => {
    const open = moved.map((some, at) => (isSecret(at, seeds) ? some : []));
    if (isSettled(open)) return [];
    if (seeds.length === 1) return prove(seeds[0]!, open, seen ?? (await boot(seeds)));
    // The first is the serial, which is the likeliest by far.
    const middle = seeds === all ? 1 : Math.ceil(seeds.length / 2);
    const [first, rest] = [seeds.slice(0, middle), seeds.slice(middle)];
    const changed = await boot(first);
    const unmoved = alike(open, usual, changed);
    // A seed that the app may have must not cover for one that it may not.
    const left = open.map((some, at) =>
      first.every((seed) => isSecret(at, [seed])) ? unmoved[at]! : some,
    );
    return [
      ...(await among(first, unlike(open, usual, changed), changed)),
      ...(await among(rest, left)),
    ];
  };

  /** What follows the clock or chance does not come again with each of the two values. */
  const prove = async (seed: Seed, open: Positions, changed: Boot): Promise<Lead[]> => {
    let moved = unlike(open, usual, changed);
    const hasStock = (): boolean =>
      moved.some((some, at) => some.length > 0 && !suspects[at]!.method.isOwn);
    for (
      let done = 0;
      !isSettled(moved) && done < (hasStock() ? PROOFS.stock : PROOFS.own);
      done++
    ) {
      const [usualAgain, changedAgain] = await Promise.all([boot([]), boot([seed])]);
      moved = alike(alike(moved, usual, usualAgain), changed, changedAgain);
    }
    return moved.flatMap((some, at) => {
      if (some.length === 0) return [];
      const { reply } = usual[at]!;
      const sign = {
        kind: 'seed',
        seed,
        isDisguised: true,
        evidence: quote(reply),
        reply,
      } as const;
      return { ...sign, round: suspects[at]! };
    });
  };

  const moved = usual.map((one, at) =>
    one && other[at] ? one.answer.differences(other[at].answer) : [],
  );
  if (isSettled(moved)) return [];
  return among(all, steadyIn(moved, usual, other, await boot([])));
}

/**
 * The positions that the usual seeds fill alike on two boots. A random text has more pieces on one
 * boot than on another, so in an answer that varies, a position counts only if it is always there.
 */
function steadyIn(moved: Positions, usual: Boot, other: Boot, again: Boot): Positions {
  return alike(moved, usual, again).map((some, at) => {
    if (some.length === 0) return some;
    const [one, two] = [usual[at]!.answer, other[at]!.answer];
    if (one.differences(again[at]!.answer).length === 0) return some;
    return some.filter((position) => one.placeOf(position) && two.placeOf(position));
  });
}

function answersOf(host: HostBuild, others: readonly Seed[], suspects: Round[]): Promise<Boot> {
  showProgress('booting again, to see whether an answer follows a seed');
  return withFreshJvm(host, others, async (jvm) => {
    const answers: Boot = [];
    for (const round of suspects) {
      const { replies, seeds } = await jvm.play(round);
      const reply = replies[0]?.[0];
      const isSound = reply && !flawIn(reply);
      answers.push(isSound ? { reply, answer: new Answer(observedOf(reply, seeds)) } : undefined);
    }
    return answers;
  });
}

function alike(positions: Positions, one: Boot, other: Boot, wanted = true): Positions {
  return positions.map((some, at) =>
    some.filter(
      (position) => other[at] && one[at]?.answer.agreesAt(position, other[at].answer) === wanted,
    ),
  );
}

function unlike(positions: Positions, one: Boot, other: Boot): Positions {
  return alike(positions, one, other, false);
}

function isSettled(positions: Positions): boolean {
  return positions.every((some) => some.length === 0);
}
