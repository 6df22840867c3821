import { metresBetween } from '../model/fix.js';
import type { Observed } from '../model/outcome.js';
import { Answer } from './answer.js';
import { fixesIn } from './location.js';

const STEP_METRES = 100;
/** On such a walk Android's own grid has at most two edges, one for each coordinate. */
const STEPS = 6;
const MOST_EDGES = STEPS / 2;
/** A fix with fresh noise in it differs at every step, and tells nothing unless it moves as little. */
const TRACKING_METRES = 250;

/** Whether an approximate location tells apart most of a row of points that lie 100 m apart. */
export async function tellsPointsApart(
  first: Observed,
  askAt: (metresAway: number) => Promise<Observed>,
): Promise<boolean> {
  const origin = new Answer(first);
  const walk = [new Answer(await askAt(0))];
  const noise = new Set(origin.differences(walk[0]!));
  const countApart = (): number =>
    walk.slice(1).filter((next, index) => isApart(walk[index]!, next, noise)).length;
  for (let step = 1; step <= STEPS; step++) {
    walk.push(new Answer(await askAt(step * STEP_METRES)));
    if (countApart() + (STEPS - step) <= MOST_EDGES) return false;
  }
  // What has not come back with the app only followed the clock.
  for (const position of origin.differences(new Answer(await askAt(0)))) noise.add(position);
  return countApart() > MOST_EDGES;
}

function isApart(one: Answer, other: Answer, noise: Set<string>): boolean {
  if (one.differences(other).some((position) => !noise.has(position))) return true;
  const [from, to] = [one, other].map(({ run }) => fixesIn(run.observation, true).at(-1));
  const moved = from && to ? metresBetween(from, to) : 0;
  return moved > 0 && moved < TRACKING_METRES;
}
