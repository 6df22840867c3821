import { fullPermissionName } from '../../model/names/permission.js';
import type { AppSpec } from '../../model/spec/app.js';
import type { Case } from '../../model/spec/spec.js';
import type { ApiMethod, Sdk } from '../../sdk/api.js';
import { takesCallback } from '../../sdk/callbacks.js';
import { knownApis, type Activity } from '../../sdk/known-apis.js';
import { callOf } from '../../sdk/resolve-call.js';
import { findPrerequisites } from '../cases/prerequisites.js';
import { stage } from '../cases/staging.js';
import { methodOf } from '../faults.js';
import { namesIn, type Sentence } from '../language/sentences.js';
import type { Platform } from '../platform.js';
import type { Restriction, Text } from './restrictions.js';

/** A call, and an app for which it should work but for the rule under test. */
export interface Call extends Pick<Case, 'call' | 'seed' | 'effect'> {
  app: AppSpec;
  settings: Activity['settings'];
}

/**
 * The calls that a restriction may be about: the methods that it names, and those of the activity
 * that it names, or else that its heading does. A permission may be for any that its section names.
 */
export function findCalls(restriction: Restriction, text: Text, platform: Platform): Call[] {
  const { sentence, words, asksFor } = restriction;
  const named = namesIn(sentence, 'API', words);
  const wholeText = asksFor.length > 0 ? text.sentences.map(spelled).join(' , ') : '';
  const [activities = []] = [spelled({ ...sentence, words }), text.heading, wholeText]
    .map(activitiesIn)
    .filter((found) => found.length > 0);
  // Two activities at once, as in a service that asks for the location, are more than one call.
  const calls = new Set([...named, ...(activities.length === 1 ? activities[0]!.calls : [])]);
  return [...calls].flatMap((call) => prepareCall(call, sentence, text, platform));
}

export function activitiesIn(words: string): Activity[] {
  return knownApis().activities.filter((one) => one.words.test(words));
}

/** The name under which an app declares a permission, if the release or a module of it has that. */
export function declarable(permission: string, sdk: Sdk): string | undefined {
  if (sdk.permissions.has(fullPermissionName(permission))) return permission;
  const [value] = knownApis().permissions.classes.flatMap(
    (className) => sdk.findField(className, permission)?.value ?? [],
  );
  return value?.toString();
}

/** None for a call that needs a device, or whose success cannot be seen. */
function prepareCall(call: string, sentence: Sentence, text: Text, platform: Platform): Call[] {
  const { sdk } = platform;
  const method = methodOf(sdk, call);
  if (!method || method.hidden || /^on[A-Z]/.test(method.name)) return [];
  const { needs, args, effect: own } = stage(method, [], sdk);
  const activity = knownApis().activities.find(({ calls }) => calls.includes(callOf(method)));
  const effect = activity?.effect ?? own;
  if (needs.length > 0 || !(effect ?? hasAnswer(method, sdk))) return [];
  const apps = activity
    ? ofKinds(activity, sentence, text, sdk)
    : [{ granted: findPrerequisites(method, platform).choices.map(([first]) => first!), args }];
  return apps.map((app) => ({
    call: callOf(method),
    seed: activity?.seed,
    effect,
    app: { ...app, granted: app.granted?.flatMap((name) => declarable(name, sdk) ?? []) },
    settings: activity?.settings ?? [],
  }));
}

function hasAnswer(method: ApiMethod, sdk: Sdk): boolean {
  return method.returnType !== 'void' || takesCallback(sdk, method);
}

/** The activity's app, of the kind that the sentence names, or else the usual one and its section's. */
function ofKinds({ app, kinds }: Activity, sentence: Sentence, text: Text, sdk: Sdk): AppSpec[] {
  if (!kinds) return [app];
  const [className = '', prefix = ''] = kinds.constants.split('#');
  const known = (sdk.findClass(className)?.fields ?? [])
    .filter(({ name, hidden }) => name.startsWith(prefix) && !hidden)
    .map(({ name }) => name.slice(prefix.length));
  const camel = (name: string): string =>
    name.toLowerCase().replace(/_(.)/g, (_, letter: string) => letter.toUpperCase());
  const isNamed = (kind: string, name: string): boolean =>
    name === camel(kind) ||
    name.endsWith(prefix + kind) ||
    (app.granted ?? []).some((one) => one !== name && one.replace('$KIND', kind) === name);
  const kindsIn = (one: Sentence): string[] =>
    (['CODE', 'FIELD', 'PERMISSION'] as const)
      .flatMap((mention) => namesIn(one, mention))
      .flatMap((name) => known.filter((kind) => isNamed(kind, name)));
  const [own] = kindsIn(sentence);
  const chosen = own ? [own] : [kinds.usual, ...text.sentences.flatMap(kindsIn).slice(0, 1)];
  return chosen
    .map((kind) => JSON.stringify(app).replaceAll('$KIND', kind).replaceAll('$kind', camel(kind)))
    .map((json) => JSON.parse(json) as AppSpec);
}

/** Its words, with each class's name in place of its token. */
export function spelled(sentence: Sentence): string {
  return sentence.words.replace(/\bCLASS\d+/g, (token) =>
    namesIn(sentence, 'CLASS', token).join().replace(/.*\./, '').toLowerCase(),
  );
}
