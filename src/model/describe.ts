import { HISTORY_KEYS, PERMISSION_LISTS, type App } from './app.js';
import type { Expectation, Refusal } from './expectation.js';
import type { Observation, Thrown, Value } from './observation.js';
import { shortPermissionName } from './permission.js';
import type { Outcome } from './trial.js';
import { simpleName } from './type-names.js';

const LONGEST_TEXT = 300;

/** What the spec promises, as a predicate: "throws SecurityException". */
export function describeExpectation(expectation: Expectation): string {
  if (expectation.absent) return 'is not in the public SDK';
  if (expectation.allowed) return 'succeeds';
  if (expectation.installFails) return 'is never made, as the app is not installed';
  if (expectation.withheld) return 'yields neither its data nor its effect';
  if (expectation.prompts === false) return 'shows no permission prompt';
  if (expectation.prompts === true) return 'shows a permission prompt';
  if (expectation.prompts)
    return `shows a permission prompt with ${expectation.prompts.join(', ')}`;
  if (expectation.hides) return `keeps ${JSON.stringify(expectation.hides)} off the screen`;
  if (expectation.shows) return `puts ${JSON.stringify(expectation.shows)} on the screen`;
  if (expectation.rateAtMost) return `calls back at most ${expectation.rateAtMost} times a second`;
  if (expectation.replaced) return 'yields a substitute for the real value';
  return (expectation.anyOf ?? [expectation]).map(describeRefusal).join(' or ');
}

function describeRefusal({ throws, returns }: Refusal): string {
  if (throws) return `throws ${throws}`;
  return `returns ${returns === 'empty' ? 'an empty result' : JSON.stringify(returns)}`;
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
    ...(Object.keys(app.manifest).length > 0 ? [`manifest ${JSON.stringify(app.manifest)}`] : []),
    ...HISTORY_KEYS.filter((key) => app[key] !== undefined).map(
      (key) => `${key} ${JSON.stringify(app[key])}`,
    ),
  ].join('; ');
}

export function describeOutcome(outcome: Outcome): string {
  return outcome.kind === 'observed'
    ? describeObservation(outcome.observation)
    : `${outcome.kind}: ${outcome.reason}`;
}

/** What happened, as a predicate: "returned null; callback onFailure(0)". */
export function describeObservation(observation: Observation): string {
  const { reached, installFailure, returned = null, thrown, effects, prompt, rate } = observation;
  const callbacks = rate === undefined ? observation.callbacks : [];
  if (installFailure !== undefined) return `was not installed: ${shorten(installFailure)}`;
  const ending = thrown ? `threw ${describeThrown(thrown)}` : `returned ${describeValue(returned)}`;
  return [
    reached ? ending : `${ending} on the way to the call`,
    ...callbacks.map(({ name, args }) => `callback ${name}(${args.map(describeValue).join(', ')})`),
    ...effects.map(({ kind, detail }) => `effect: ${kind} (${shorten(detail)})`),
    ...(prompt ? [prompt.ids.length > 0 ? 'a permission prompt' : 'no permission prompt'] : []),
    ...(rate === undefined ? [] : [`${Math.round(rate)} callbacks a second`]),
  ].join('; ');
}

function describeThrown({ types: [type = ''], message }: Thrown): string {
  return simpleName(type) + (message ? `: ${shorten(message)}` : '');
}

function describeValue(value: Value): string {
  if (value === null || typeof value !== 'object') return shorten(JSON.stringify(value));
  if (Array.isArray(value)) return shorten(`[${value.map(describeValue).join(', ')}]`);
  return shorten(value.text ?? `${simpleName(value.type)} ${JSON.stringify(value.fields)}`);
}

/** `android.app.Notification$Builder` is `Builder`. */
function shorten(text: string): string {
  const line = text.replace(/\p{Cc}+/gu, ' ');
  return line.length > LONGEST_TEXT ? `${line.slice(0, LONGEST_TEXT)}…` : line;
}
