import { fixAway, metresBetween, type Fix } from '../model/experiment/fix.js';
import type { Observed } from '../model/result/outcome.js';
import { Answer } from './answer.js';
import { fixesIn } from './location.js';

const STEP_METRES = 100;
/** On such a walk Android's own grid has at most two edges, one for each coordinate. */
const STEPS = 6;
const MOST_EDGES = STEPS / 2;
/** A fix with fresh noise in it is off by no more than this, if it follows the device at all. */
const TRACKING_METRES = 250;

/** A value that varies by chance, such as a fix's age, may look like a finer grid on one walk. */
const WALKS = 5;

type AskAt = (metresAway: number) => Promise<Observed>;

/** Whether an approximate location tells apart most of a row of points that lie 100 m apart. */
export async function tellsPointsApart(first: Observed, askAt: AskAt): Promise<boolean> {
  const origin = new Answer(first);
  const noise = new Set<string>();
  const goBack = async (): Promise<Answer> => {
    const again = new Answer(await askAt(0));
    // What has not come back with the app only followed the clock, or chance.
    for (const position of origin.differences(again)) noise.add(position);
    return again;
  };
  const countApart = (walk: Answer[]): number =>
    walk
      .slice(1)
      .filter((next, index) => walk[index]!.differences(next).some((at) => !noise.has(at))).length;
  for (let count = 0; count < WALKS; count++) {
    const walk = [await goBack()];
    const isNoisy = metresBetween(fixOf(origin) ?? {}, fixOf(walk[0]!) ?? {}) > 0;
    for (let step = 1; step <= STEPS; step++) {
      walk.push(new Answer(await askAt(step * STEP_METRES)));
      if (!isNoisy && countApart(walk) + (STEPS - step) <= MOST_EDGES) return false;
    }
    // Noise changes a fix at every step, so what counts is whether it has gone the device's way.
    if (follows(walk, 0, STEPS) && follows(walk, 1, STEPS - 1)) return true;
    await goBack();
    if (countApart(walk) <= MOST_EDGES) return false;
  }
  return true;
}

function follows(walk: Answer[], fromStep: number, toStep: number): boolean {
  const [from, to] = [fixOf(walk[fromStep]!), fixOf(walk[toStep]!)];
  if (!from || !to) return false;
  const [start, end] = [fixAway(fromStep * STEP_METRES), fixAway(toStep * STEP_METRES)];
  const expected = (axis: keyof Fix): number => (from[axis] ?? NaN) + end[axis] - start[axis];
  const off = metresBetween(to, {
    latitude: expected('latitude'),
    longitude: expected('longitude'),
  });
  return off < TRACKING_METRES;
}

function fixOf({ run }: Answer): Partial<Fix> | undefined {
  return fixesIn(run.observation, true).at(-1);
}
