import { groupBy } from '../../common/group-by.js';
import { simpleName } from '../../model/names/type-names.js';
import type { Observation, Value } from '../../model/result/observation.js';
import type { Outcome } from '../../model/result/outcome.js';

/** A part of what an app got: a line, with the parts of a list or an object under it. */
export interface Entry {
  /** Equal for the entries of two apps that stand for the same thing. */
  key: string;
  label: string;
  parts: Entry[];
  /** The label and all that is under it, without identity hashes. */
  whole: string;
}

const LONGEST_LINE = 80;
/** As in `PackageInfo{7e79000c …}` and `Object@7e79000c`. It differs between any two runs. */
export const IDENTITY_HASH = /(?<=[A-Z][\w$]{0,60}[{@])[\da-f]{6,8}(?![\w.-])/g;

/** All of an outcome, with nothing cut. */
export function outlineOf(outcome: Outcome): Entry[] {
  if (outcome.kind !== 'observed') {
    const seen = outcome.seen ? outlineOf(outcome.seen) : [];
    return [...seen, named(`${outcome.kind}:`, entry(outcome.reason))];
  }
  const { repeats = [], callbacks, effects, prompt, screen, rate } = outcome.observation;
  const follows = outcome.replanted?.follows;
  const facts: [string, Value | undefined][] = [
    ['permission prompt', prompt?.ids],
    ['permissions gained', prompt?.gained],
    ['text of the views', screen?.viewText],
    ['text of the screenshot', screen?.pictureText],
    ['callbacks a second', rate],
    ['changes with the seeds', follows?.length ? follows : undefined],
  ];
  return [
    endingOf(outcome.observation),
    ...repeats.map((ending) => named('called again, it', endingOf({ reached: true, ...ending }))),
    ...callbacks.map(({ name, args }) => named(`callback ${name}`, entryOf(args))),
    ...effects.map(({ kind, detail }) => named(`effect: ${kind}`, entry(`(${detail})`))),
    ...facts.flatMap(([name, fact]) =>
      fact === undefined ? [] : named(`${name}:`, entryOf(fact)),
    ),
  ];
}

/** For each entry, the other app's that is equal to it, or else one that stands for the same. */
export function partnersOf(entries: Entry[], others: Entry[]): Map<Entry, Entry> {
  const partners = new Map<Entry, Entry>();
  const free = new Set(others);
  for (const by of ['whole', 'key'] as const) {
    const candidates = groupBy(free, (other) => other[by]);
    for (const one of entries) {
      const partner = !partners.has(one) && candidates.get(one[by])?.shift();
      if (!partner) continue;
      partners.set(one, partner);
      free.delete(partner);
    }
  }
  return partners;
}

function endingOf({
  reached,
  installFailure,
  thrown,
  returned = null,
}: Partial<Observation>): Entry {
  if (installFailure !== undefined) return named('was not installed:', entry(installFailure));
  const when = reached ? '' : 'on the way to the call, ';
  if (!thrown) return named(`${when}returned`, entryOf(returned));
  const message = thrown.message ? `: ${thrown.message}` : '';
  return named(`${when}threw`, entry(simpleName(thrown.types[0] ?? '') + message));
}

function entryOf(value: Value): Entry {
  if (value === null || typeof value !== 'object') return entry(JSON.stringify(value));
  if (Array.isArray(value)) {
    const items = value.map(entryOf);
    const line = lineOf(items);
    return line === undefined
      ? entry(`a list of ${items.length}`, items, 'a list')
      : entry(`[${line}]`);
  }
  const fields = Object.entries(value.fields).map(([name, field]) =>
    named(`${name}:`, entryOf(field)),
  );
  if (value.text !== undefined) {
    return entry(value.text, fields, value.text.replace(IDENTITY_HASH, ''));
  }
  const [type, line] = [simpleName(value.type), lineOf(fields)];
  return line === undefined ? entry(type, fields) : entry(`${type} {${line}}`, [], type);
}

/** The entries on one line, if they fit. */
function lineOf(entries: Entry[]): string | undefined {
  const line = entries.map(({ label }) => label).join(', ');
  const isFlat = entries.every(({ parts }) => parts.length === 0);
  return isFlat && line.length <= LONGEST_LINE ? line : undefined;
}

function named(name: string, { label, parts }: Entry): Entry {
  return entry(`${name} ${label}`, parts, name);
}

function entry(label: string, parts: Entry[] = [], key = label): Entry {
  const under = parts.length > 0 ? `{${parts.map(({ whole }) => whole).join('\n')}}` : '';
  return { key, label, parts, whole: label.replace(IDENTITY_HASH, '') + under };
}
