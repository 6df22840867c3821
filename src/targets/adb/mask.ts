import { createHmac, randomBytes } from 'node:crypto';
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { kindOf, type Expectation } from '../../model/expect/expectation.js';
import { SEED, type Seed } from '../../model/experiment/catalogue.js';
import { isPlaceholder } from '../../model/experiment/placeholder.js';
import type { Ending, Observation, Value } from '../../model/result/observation.js';
import type { Observed } from '../../model/result/outcome.js';
import { cached } from '../../toolchain/cache.js';
import { patternOf, SHAPE } from './shapes.js';

/** Whole numbers up to this are counts, states and error codes. */
const LARGEST_PLAIN_NUMBER = 255;
const SHORTEST_SECRET = 4;
/** So many small numbers in a row may be the bytes of an address or a name. */
const SHORTEST_BYTES = 4;
const PLACEHOLDER_MAC_BYTES = '2,0,0,0,0,0';

/** Replaces a device's data with tags. Equal data gets equal tags, and a tag tells nothing else. */
export class Mask {
  readonly #secrets = new Set<string>();

  /** The key is secret, since a plain hash of an IMEI can be undone by trying them all. */
  constructor(private readonly key: Buffer) {}

  /** With this computer's key. */
  static async load(): Promise<Mask> {
    const folder = await cached('mask', (draft) => writeFile(join(draft, 'key'), randomBytes(32)));
    return new Mask(await readFile(join(folder, 'key')));
  }

  /** Letters only, so that a tag never has the shape of an identifier. */
  tagOf(text: string): string {
    const digest = createHmac('sha256', this.key).update(text).digest().subarray(0, 8);
    return String.fromCharCode(...digest.map((byte) => 'a'.charCodeAt(0) + (byte % 26)));
  }

  /** From now on this is hidden in any text, whatever its shape. */
  remember(secret = ''): void {
    if (secret.length >= SHORTEST_SECRET && !isPlaceholder(secret)) this.#secrets.add(secret);
  }

  /** For messages and logs, which are of no use unless most of them stays. */
  text(text: string): string {
    let masked = text;
    for (const secret of [...this.#secrets].sort((a, b) => b.length - a.length)) {
      masked = masked.replace(patternOf(secret), this.#hide(secret));
    }
    return masked.replace(SHAPE, (found) => (isPlaceholder(found) ? found : this.#hide(found)));
  }

  /**
   * A call can return anything, so each of its values is hidden unless it is known to be harmless:
   * a placeholder, a small number, a planted seed or the spec's own literal.
   */
  outcome(outcome: Observed, expect: Expectation): Observed {
    const seeds = Object.entries(outcome.seeds).map(([name, value]) => {
      const shown = SEED[name as Seed].onDevice === 'own' ? this.#hide(value) : value;
      return { name, value: value.toLowerCase(), shown };
    });
    const [kind, expected] = kindOf(expect);
    const literals = kind.refusalValues(expected);
    const leaf = (value: string | number): Value => {
      if (isHarmless(value) || literals.includes(value)) return value;
      const text = String(value).toLowerCase();
      const held = seeds.filter((seed) => text.includes(seed.value));
      const same = held.find((seed) => text === seed.value);
      const parts = [this.#hide(String(value)), ...held.map(({ shown }) => shown)];
      return same?.shown ?? parts.join(' with ');
    };
    return {
      ...outcome,
      observation: this.#observation(outcome.observation, (value) => mapLeaves(value, leaf)),
      seeds: Object.fromEntries(seeds.map(({ name, shown }) => [name, shown])),
      notes: outcome.notes.map((note) => this.text(note)),
      actions: outcome.actions?.map((action) => this.text(action)),
      failedAction: outcome.failedAction && this.text(outcome.failedAction),
    };
  }

  #observation(observation: Observation, mask: (value: Value) => Value): Observation {
    const { reached, prompt, rate, repeats, installFailure, screen } = observation;
    const text = <T>(value: T): T => (typeof value === 'string' ? (this.text(value) as T) : value);
    const ending = ({ returned, thrown }: Ending): Ending => ({
      returned: returned === undefined ? undefined : mask(returned),
      thrown: thrown && {
        types: thrown.types,
        message: text(thrown.message),
        stack: text(thrown.stack),
      },
    });
    // The observation is not spread, so that a key which observations gain stays out until it is named here.
    return {
      reached,
      installFailure: text(installFailure),
      ...ending(observation),
      repeats: repeats?.map(ending),
      callbacks: observation.callbacks.map(({ name, args }) => ({ name, args: args.map(mask) })),
      effects: observation.effects.map(({ kind, detail }) => ({ kind, detail: text(detail) })),
      prompt,
      screen: screen && { viewText: text(screen.viewText), pictureText: text(screen.pictureText) },
      rate,
    };
  }

  #hide(text: string): string {
    return `<hidden ${this.tagOf(text)}>`;
  }
}

function isHarmless(value: string | number): boolean {
  const isSmall = Number.isInteger(value) && Math.abs(Number(value)) <= LARGEST_PLAIN_NUMBER;
  return isSmall || isPlaceholder(value);
}

function isBytes(items: Value[]): items is number[] {
  if (items.length < SHORTEST_BYTES) return false;
  if (!items.every((item) => typeof item === 'number') || !items.every(isHarmless)) return false;
  return !items.every(isPlaceholder) && items.join() !== PLACEHOLDER_MAC_BYTES;
}

function mapLeaves(value: Value, leaf: (value: string | number) => Value): Value {
  if (value === null || typeof value === 'boolean') return value;
  if (typeof value !== 'object') return leaf(value);
  if (Array.isArray(value) && isBytes(value)) return [leaf(`bytes ${value.join()}`)];
  if (Array.isArray(value)) return value.map((item) => mapLeaves(item, leaf));
  const fields = Object.entries(value.fields).map(
    ([name, field]) => [name, mapLeaves(field, leaf)] as const,
  );
  return {
    type: value.type,
    ...(value.text !== undefined && { text: leaf(value.text) as string }),
    fields: Object.fromEntries(fields),
  };
}
