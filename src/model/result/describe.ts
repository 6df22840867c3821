import { printable } from '../../common/printable.js';
import { kindOf, type Expectation } from '../expect/expectation.js';
import { shortPermissionName } from '../names/permission.js';
import { simpleName } from '../names/type-names.js';
import { HISTORY_KEYS, PERMISSION_LISTS, type App } from '../spec/app.js';
import type { Ending, Observation, Thrown, Value } from './observation.js';
import type { Outcome } from './outcome.js';

const LONGEST_TEXT = 300;

/** What the spec promises, as a predicate: "throws SecurityException". */
export function describeExpectation(expectation: Expectation): string {
  const [kind, value] = kindOf(expectation);
  return kind.describe(value);
}

export function describeApp(app: App): string {
  const permissions = PERMISSION_LISTS.filter((list) => app[list].length > 0).map(
    (list) => `${list} ${app[list].map(shortPermissionName).join(', ')}`,
  );
  return [
    `target SDK ${app.targetSdk}`,
    ...(permissions.length > 0 ? permissions : ['no permissions']),
    app.state,
    ...Object.entries(app.args).map(([name, value]) => `${name} = ${JSON.stringify(value)}`),
    ...Object.entries(app.takes ?? {}).map(([name, taken]) => `${name} = ${taken}`),
    ...(Object.keys(app.manifest).length > 0 ? [`manifest ${JSON.stringify(app.manifest)}`] : []),
    ...HISTORY_KEYS.filter((key) => app[key] !== undefined).map(
      (key) => `${key} ${JSON.stringify(app[key])}`,
    ),
    ...Object.entries(app.others ?? {}).map(([name, one]) => `with ${name} (${describeApp(one)})`),
  ].join('; ');
}

export function describeOutcome(outcome: Outcome): string {
  return outcome.kind === 'observed'
    ? describeObservation(outcome.observation)
    : `${outcome.kind}: ${outcome.reason}`;
}

/** What happened, as a predicate: "returned null; callback onFailure(0)". */
export function describeObservation(observation: Observation): string {
  const { reached, installFailure, repeats = [], effects, prompt, rate } = observation;
  const callbacks = rate === undefined ? observation.callbacks : [];
  if (installFailure !== undefined) return `was not installed: ${shorten(installFailure)}`;
  const ending = describeEnding(observation);
  const again = repeats.find((repeat) => formOf(repeat) !== formOf(observation));
  return [
    reached ? ending : `${ending} on the way to the call`,
    ...(again ? [`called again, ${describeEnding(again)}`] : []),
    ...new Set(
      callbacks.map(({ name, args }) => `callback ${name}(${args.map(describeValue).join(', ')})`),
    ),
    ...effects.map(({ kind, detail }) => `effect: ${kind} (${shorten(detail)})`),
    ...(prompt ? [prompt.ids.length > 0 ? 'a permission prompt' : 'no permission prompt'] : []),
    ...(rate === undefined ? [] : [`${Math.round(rate)} callbacks a second`]),
  ].join('; ');
}

function describeEnding({ returned = null, thrown }: Ending): string {
  return thrown ? `threw ${describeThrown(thrown)}` : `returned ${describeValue(returned)}`;
}

/** Messages and objects hold times and ids, which differ between any two calls. */
function formOf({ returned = null, thrown }: Ending): string {
  if (thrown) return thrown.types[0]!;
  if (Array.isArray(returned)) return `a list of ${returned.length}`;
  return returned && typeof returned === 'object' ? returned.type : JSON.stringify(returned);
}

function describeThrown({ types: [type = ''], message }: Thrown): string {
  return simpleName(type) + (message ? `: ${shorten(message)}` : '');
}

function describeValue(value: Value): string {
  if (value === null || typeof value !== 'object') return shorten(JSON.stringify(value));
  if (Array.isArray(value)) return shorten(`[${value.map(describeValue).join(', ')}]`);
  return shorten(value.text ?? `${simpleName(value.type)} ${JSON.stringify(value.fields)}`);
}

function shorten(text: string): string {
  const line = printable(text);
  return line.length > LONGEST_TEXT ? `${line.slice(0, LONGEST_TEXT)}…` : line;
}
