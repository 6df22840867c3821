import { endingsOf, type Observation, type Value } from '../model/result/observation.js';

/** One plain value that an app got. */
export interface Leaf {
  /** Where exactly it is, such as `0.returned.2.iccId.`. */
  path: string;
  /** The same for every call and every item of a list, such as `*.returned.*.iccId.`. */
  place: string;
  value: string | number | boolean | null;
}

/** An object's `toString()`. No field has this name. */
export const TEXT = '()';

/** The judge asks many times, and an answer may be megabytes long. */
const LEAVES = new WeakMap<Observation, Leaf[]>();

/** All that is Android's in an observation: results, messages, callbacks' arguments and effects. */
export function leavesOf(observation: Observation): readonly Leaf[] {
  const leaves = LEAVES.get(observation) ?? findLeaves(observation);
  LEAVES.set(observation, leaves);
  return leaves;
}

function findLeaves(observation: Observation): Leaf[] {
  const { callbacks, effects, installFailure, screen } = observation;
  const endings = endingsOf(observation).map(({ returned = null, thrown }) =>
    record({ returned, message: thrown?.message ?? null, causes: withoutFrames(thrown?.stack) }),
  );
  const rest = record({
    callbacks: callbacks.map(({ args }) => args),
    effects: effects.map(({ detail }) => detail),
    installFailure: installFailure ?? null,
    screen: [screen?.viewText ?? null, screen?.pictureText ?? null],
  });
  return [...walk(endings, '', ''), ...walk(rest, '', '')];
}

function* walk(value: Value, path: string, place: string): Generator<Leaf> {
  if (value === null || typeof value !== 'object') {
    yield { path, place, value };
  } else if (Array.isArray(value)) {
    for (const [index, item] of value.entries())
      yield* walk(item, `${path}${index}.`, `${place}*.`);
  } else {
    for (const [name, field] of Object.entries({ ...value.fields, [TEXT]: value.text ?? null })) {
      yield* walk(field, `${path}${name}.`, `${place}${name}.`);
    }
  }
}

function record(fields: Record<string, Value>): Value {
  return { type: '', fields };
}

export function withoutFrames(stack?: string): string | null {
  return stack?.replace(/^\s+(at |\.\.\. \d+ more).*\n?/gm, '') ?? null;
}
