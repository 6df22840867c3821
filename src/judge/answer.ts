import { SEEDS } from '../model/experiment/catalogue.js';
import type { Observed } from '../model/result/outcome.js';
import { isData } from './data.js';
import { leavesOf } from './leaves.js';
import { axisNear, DECIMAL } from './location.js';

/** A long word is compared in pieces, so that a time at its end does not hide a seed at its start. */
const PIECE = /[\p{L}\p{N}]{1,8}|[^\s\p{L}\p{N}]/gu;

/** So many characters in a row seldom come again by chance. */
const RUN_LENGTH = 6;

/** What an app got, in small pieces by their positions, for comparing the runs of one trial. */
export class Answer {
  readonly #pieces = new Map<string, { text: string; place: string }>();
  /** Its words and their runs of characters, wherever in a text or a list they are, with their places. */
  readonly #contents = new Map<string, string>();

  /** Seeds in the clear, the app's own ids and, if asked, its coordinates are left out. */
  constructor(
    readonly run: Observed,
    withoutFixes = false,
  ) {
    for (const { path, place, value } of leavesOf(run.observation)) {
      if (!isData(value)) continue;
      const text = withoutKnown(String(value), run);
      const rest = withoutFixes ? text.replace(DECIMAL, withoutCoordinate) : text;
      for (const run of runsIn(rest)) this.#contents.set(`${place} ${run}`, place);
      // By line and by word first, so that one word of another length moves no other.
      rest.split('\n').forEach((line, row) =>
        line.split(/[\s,:;=/]+/).forEach((word, column) =>
          word.match(PIECE)?.forEach((piece, index) => {
            this.#pieces.set(`${path}${row}:${column}:${index}`, { text: piece, place });
          }),
        ),
      );
    }
  }

  get isEmpty(): boolean {
    return this.#pieces.size === 0;
  }

  /** The positions at which the two differ. */
  differences(other: Answer): string[] {
    const positions = new Set([...this.#pieces.keys(), ...other.#pieces.keys()]);
    return [...positions].filter((position) => !this.agreesAt(position, other));
  }

  /** What this holds and the other does not, as positions. Text of varying length moves none. */
  missingFrom(other: Answer): string[] {
    return [...this.#contents.keys()].filter((content) => !other.#contents.has(content));
  }

  agreesAt(position: string, other: Answer): boolean {
    if (this.#contents.has(position) !== other.#contents.has(position)) return false;
    return this.#pieces.get(position)?.text === other.#pieces.get(position)?.text;
  }

  placeOf(position: string): string | undefined {
    return this.#pieces.get(position)?.place ?? this.#contents.get(position);
  }
}

function* runsIn(text: string): Generator<string> {
  for (const word of text.match(/[\p{L}\p{N}]+/gu) ?? []) {
    for (let at = 0; at === 0 || at + RUN_LENGTH <= word.length; at++)
      yield word.slice(at, at + RUN_LENGTH);
  }
}

function withoutKnown(text: string, { seeds, ids = [] }: Observed): string {
  const bare = SEEDS.reduce(
    (rest, name) => (seeds[name] ? rest.replaceAll(seeds[name], '') : rest),
    text,
  );
  return withoutOwnIds(bare, ids);
}

export function withoutOwnIds(text: string, ids: number[], mask = ''): string {
  return text.replace(/\b(u\d+a\d+|\d+)\b/g, (word) => (isOwnId(word, ids) ? mask : word));
}

/** Android also writes the uid 10042 as u0a42. */
function isOwnId(word: string, ids: number[]): boolean {
  return ids.some((id) => word === `${id}` || word === `u0a${id % 10_000}`);
}

function withoutCoordinate(number: string): string {
  return axisNear(Number(number)) ? '' : number;
}
