import { firstOf } from '../common/first-of.js';
import { hasValue } from '../model/expect/compare.js';
import type { Question } from '../model/expect/expectation.js';
import type { Value } from '../model/result/observation.js';
import { spoiled, type Compared, type Observed, type Outcome } from '../model/result/outcome.js';
import { APP } from '../model/spec/app.js';
import { withoutOwnIds } from './answer.js';
import { gainsOf } from './gains.js';
import { withoutFrames } from './leaves.js';

/** What changes by chance is unlikely to hold still on one side for so many runs. */
const RUNS = 4;
const TOKEN = /-?\d+(?![\p{L}\p{N}])|[\p{L}\p{N}]+|\S/gu;
const ECHO = '\u{fffc}';

const PLACES_NOTED = 8;

/** All that an app got, token by token. The key is the token's place, a tab, and its position there. */
type Tokens = Map<string, string>;

/**
 * The trial, with how it compares with the other app's run. While they differ, both run again in
 * turn, to rule out what differs between any two runs.
 */
export async function withComparison(
  question: Question,
  trial: Outcome,
  other: Outcome | undefined,
  rerun: (who: 'app' | 'other') => Promise<Outcome>,
): Promise<Outcome> {
  if (trial.kind !== 'observed' || other?.kind !== 'observed') return trial;
  if (!isComparable(question, trial) || !isComparable(question, other)) return trial;
  const runs = { app: [tokensOf(trial, question)], other: [tokensOf(other, question)] };
  let compared = compare(runs.app, runs.other, question);
  while (compared.apart.length > 0 && runs.app.length < RUNS) {
    for (const who of ['app', 'other'] as const) {
      const again = await rerun(who);
      if (again.kind !== 'observed') return spoiled(trial, `it was run again: ${again.reason}`);
      runs[who].push(tokensOf(again, question));
    }
    compared = compare(runs.app, runs.other, question);
  }
  const { apart } = compared;
  const notes = apart.length > 0 ? [`they differ in ${firstOf(apart, PLACES_NOTED)}`] : [];
  return { ...trial, compared, notes: [...trial.notes, ...notes] };
}

function isComparable(question: Question, run: Observed): boolean {
  if (run.failedAction) return false;
  if (question.expect.sameAs) return run.observation.reached;
  return (
    Boolean(question.expect.differsFrom) && hasValue({ ...run, gains: gainsOf(question, run) })
  );
}

function compare(app: Tokens[], other: Tokens[], { replacedArgs = [] }: Question): Compared {
  const keys = new Set([...app, ...other].flatMap((tokens) => [...tokens.keys()]));
  const apart = new Set<string>();
  const found = { varies: false, echoes: false };
  for (const key of keys) {
    const [own, others] = [app, other].map((runs) => new Set(runs.map((one) => one.get(key))));
    const all = new Set([...own!, ...others!]);
    // A bare result that happens to equal the argument is an answer, and no echo.
    const isEcho =
      !key.startsWith('returned\t') &&
      replacedArgs.some(([a, b]) => all.size === 2 && own!.has(`${a}`) && others!.has(`${b}`));
    found.echoes ||= isEcho || all.has(ECHO);
    if (all.size === 1 || isEcho) continue;
    const overlaps = all.size < own!.size + others!.size;
    if (overlaps || (own!.size > 1 && others!.size > 1)) found.varies = true;
    else apart.add(key.split('\t')[0]!.replace(/\.\d+\b/g, ''));
  }
  return { apart: [...apart], ...found };
}

/** Unlike a gain, this tells null from an empty list, and one refusal from another. */
function tokensOf(run: Observed, { replacedArgs = [], replacedTakes = [] }: Question): Tokens {
  const { returned, thrown, callbacks, effects } = run.observation;
  const quoted = replacedArgs
    .flat()
    .filter((arg): arg is string => typeof arg === 'string' && arg !== '')
    .sort((a, b) => b.length - a.length);
  const tokens: Tokens = new Map();
  const addText = (place: string, text: string): void => {
    const bare = quoted.reduce((rest, arg) => withoutName(rest, arg, ECHO), text);
    const masked = withoutIds(withoutName(bare, run.packageName, 'app'), run, replacedTakes);
    // By line and by word first, so that one word of another length moves no other.
    masked.split('\n').forEach((line, row) =>
      line.split(/\s+/).forEach((word, column) => {
        word
          .match(TOKEN)
          ?.forEach((one, at) => tokens.set(`${place}\t${row} ${column} ${at}`, one));
      }),
    );
  };
  const add = (place: string, value: Value): void => {
    const shape = (text: string): unknown => tokens.set(`${place}\tshape`, text);
    if (Array.isArray(value)) {
      shape(`a list of ${value.length}`);
      value.forEach((item, index) => add(`${place}.${index}`, item));
    } else if (value !== null && typeof value === 'object') {
      shape(value.type);
      if (value.text !== undefined) addText(`${place}.toString()`, value.text);
      for (const [name, field] of Object.entries(value.fields)) add(`${place}.${name}`, field);
    } else {
      shape(value === null ? 'null' : typeof value);
      addText(place, String(value));
    }
  };
  if (thrown) {
    add('exception', thrown.types[0]!);
    add('message', thrown.message);
    add('causes', withoutFrames(thrown.stack));
  } else {
    add('returned', returned ?? null);
  }
  add(
    'callbacks',
    callbacks.map(({ name, args }) => [name, ...args]),
  );
  add(
    'effects',
    effects.map(({ kind, detail }) => [kind, detail]),
  );
  return tokens;
}

/** Each run installs its apps anew, so a uid is compared by whose it is. One that was passed is an echo. */
function withoutIds(text: string, { ids = [], otherUids = {} }: Observed, taken: string[]): string {
  const owners = [
    [APP, ids] as const,
    ...Object.entries(otherUids).map(([name, uid]) => [name, [uid]] as const),
  ];
  return owners.reduce(
    (rest, [name, own]) => withoutOwnIds(rest, [...own], taken.includes(name) ? ECHO : `id${name}`),
    text,
  );
}

/** Only where it stands whole: "a" is not quoted by every word that has that letter. */
function withoutName(text: string, name: string | undefined, mask: string): string {
  if (!name) return text;
  const literal = name.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
  return text.replace(new RegExp(`(?<![\\p{L}\\p{N}])${literal}(?![\\p{L}\\p{N}])`, 'gu'), mask);
}
