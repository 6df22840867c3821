import { kindOf, type Question } from '../model/expect/expectation.js';
import { SEEDS, type Seed } from '../model/experiment/catalogue.js';
import type { Planting } from '../model/experiment/trial.js';
import { seenIn, spoiled, type Observed, type Outcome } from '../model/result/outcome.js';
import { Answer } from './answer.js';
import { gainsOf, protectedSeed } from './gains.js';
import { judge } from './judge.js';
import { tellsPointsApart } from './points.js';
import { seedsIn } from './seeds.js';

/** Runs the restricted app again. */
export type Rerun = (planting: Planting) => Promise<Outcome>;

/** What changes by chance is unlikely to keep time with the seeds for so many rounds. */
const ROUNDS = 3;

/** Pairs of boots. Android's threads race, and a race with two outcomes survives one pair in four. */
const PROOFS = 5;

/** A further run has ended the search: it broke, or it leaked where the first did not. */
class Ended extends Error {
  constructor(readonly outcome: Outcome) {
    super();
  }
}

/**
 * The trial, with the seeds that its answer follows. A seed that is hashed, encoded or masked cannot
 * be matched as text, but the answer changes when another is planted, and only then.
 */
export async function withReplanting(
  question: Question,
  trial: Outcome,
  rerun: Rerun,
): Promise<Outcome> {
  const seen = trial.kind === 'error' ? undefined : seenIn(trial);
  if (!seen || !kindOf(question.expect)[0].guardsSeeds || new Answer(seen).isEmpty) return trial;
  const leaks = (outcome: Outcome): boolean => judge(question, outcome).verdict === 'violated';
  const ask = async (planting: Planting): Promise<Observed> => {
    const outcome = await rerun(planting);
    if (leaks(outcome) && !leaks(trial)) throw new Ended(outcome);
    if (outcome.kind === 'observed') return outcome;
    if (outcome.kind === 'skipped' && outcome.seen) return outcome.seen;
    throw new Ended(spoiled(trial, `the app was run again, with other seeds: ${outcome.reason}`));
  };
  try {
    const replanted = await new Search(question, seen, ask).run();
    return trial.kind === 'observed'
      ? { ...trial, replanted }
      : { ...trial, seen: { ...seen, replanted } };
  } catch (error) {
    if (error instanceof Ended) return error.outcome;
    throw error;
  }
}

class Search {
  readonly #mayHaveFix: boolean;
  readonly #first: Answer;
  readonly #unsteady = new Set<string>();

  constructor(
    private readonly question: Question,
    private readonly seen: Observed,
    private readonly ask: (planting: Planting) => Promise<Observed>,
  ) {
    this.#mayHaveFix = Boolean(question.isApproximate || question.tolerated?.includes('location'));
    this.#first = new Answer(seen, this.#mayHaveFix);
  }

  async run(): Promise<NonNullable<Observed['replanted']>> {
    const { question, seen } = this;
    const planted = SEEDS.filter(
      (seed) => seen.seeds[seed] !== undefined && !(seed === 'location' && this.#mayHaveFix),
    );
    const follows = await this.#attribute(await this.#following({ others: planted }), planted);
    const isTooPrecise =
      question.isApproximate &&
      protectedSeed(question, seen) === 'location' &&
      !gainsOf(question, seen).some(({ kind, name }) => kind === 'seed' && name === 'location') &&
      (await tellsPointsApart(seen, (metresAway) => this.ask({ metresAway })));
    return {
      follows: isTooPrecise ? [...follows, 'location'] : follows,
      unsteady: [...this.#unsteady],
    };
  }

  /** The positions that have one content with the usual seeds and another with these, every time. */
  async #following(planting: Planting): Promise<string[]> {
    const other = await this.#answer(planting);
    let positions = [...this.#first.differences(other), ...this.#first.missingFrom(other)];
    for (let round = 0; round < ROUNDS && positions.length > 0; round++) {
      positions = await this.#steady(positions, this.#first, {});
      positions = await this.#steady(positions, other, planting);
    }
    // Each planting has had one boot so far, and a boot chooses some things at random.
    return this.#steady(positions, this.#first, { isFresh: true });
  }

  /** Which of the seeds that the app may not have, and has not in the clear, move these positions. */
  async #attribute(following: string[], planted: Seed[]): Promise<Seed[]> {
    const excused = [...(this.question.tolerated ?? []), ...seedsIn(this.seen)];
    const own = protectedSeed(this.question, this.seen);
    const suspects = planted
      .filter((seed) => !excused.includes(seed))
      .sort((a, b) => Number(b === own) - Number(a === own));
    const isNarrower = following.length > 0 && suspects.length < planted.length;
    let open = isNarrower ? (await this.#movedBy(suspects, following)).moved : following;
    const follows: Seed[] = [];
    for (const seed of suspects) {
      if (open.length === 0) break;
      const { moved, other } = await this.#movedBy([seed], open);
      if (await this.#keepsTimeWith(seed, moved, other)) follows.push(seed);
      // What has moved by chance gets no further chance with the next seed.
      open = open.filter((position) => !moved.includes(position));
    }
    return follows;
  }

  async #movedBy(others: Seed[], positions: string[]): Promise<{ moved: string[]; other: Answer }> {
    const other = await this.#answer({ others, isFresh: true });
    return { moved: positions.filter((position) => !other.agreesAt(position, this.#first)), other };
  }

  /** Whether any of the positions has one content for each value of the seed, boot after boot. */
  async #keepsTimeWith(seed: Seed, positions: string[], other: Answer): Promise<boolean> {
    let left = positions;
    for (let proof = 0; proof < PROOFS && left.length > 0; proof++) {
      left = await this.#steady(left, other, { others: [seed], isFresh: true });
      left = await this.#steady(left, this.#first, { isFresh: true });
    }
    return left.length > 0;
  }

  /** Those of the positions at which a further run gives the same as an earlier one did. */
  async #steady(positions: string[], earlier: Answer, planting: Planting): Promise<string[]> {
    if (positions.length === 0) return [];
    const again = await this.#answer(planting);
    return positions.filter((position) => {
      if (again.agreesAt(position, earlier)) return true;
      const place = this.#first.placeOf(position);
      if (place) this.#unsteady.add(place);
      return false;
    });
  }

  async #answer(planting: Planting): Promise<Answer> {
    return new Answer(await this.ask(planting), this.#mayHaveFix);
  }
}
