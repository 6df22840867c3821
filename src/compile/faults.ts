import { fullPermissionName, shortPermissionName } from '../model/names/permission.js';
import { parseSignature } from '../model/names/signature.js';
import type { Relationship } from '../model/spec/ontology.js';
import type { ApiMethod, Sdk } from '../sdk/api.js';
import { findOverload } from '../sdk/resolve-call.js';
import type { Change, Fault } from './change.js';
import type { Mention } from './language/mention.js';
import { hasJar, type Platform } from './platform.js';

/** Where a section disagrees with its release's SDK. Without a jar, that can only be suspected. */
export function findFaults(
  mentions: Mention[],
  relationships: Relationship[],
  platform: Platform,
): Pick<Change, 'faults' | 'unresolved'> {
  const { sdk, version } = platform;
  const named = (kind: Mention['kind']): string[] => [
    ...new Set(mentions.flatMap((one) => (one.kind === kind ? one.names : []))),
  ];
  const foreign = mentions.flatMap(({ isForeign, names }) => (isForeign ? names : []));
  const permissions = named('PERMISSION').filter(
    (name) =>
      !foreign.includes(name) &&
      !name.includes('.') &&
      !sdk.permissions.has(fullPermissionName(name)),
  );
  if (!hasJar(platform)) {
    const methods = named('API').filter((call) => !methodOf(sdk, call));
    const fields = named('FIELD').filter((name) => {
      const [className = '', field = ''] = name.split('#');
      return !sdk.findField(className, field);
    });
    const members = [...methods, ...fields].filter((name) => /^(android\.|[A-Z])/.test(name));
    return { faults: [], unresolved: [...members, ...permissions] };
  }
  const ruled = new Set(relationships.flatMap(({ payload }) => payload.apis ?? []));
  const faults: Fault[] = [
    ...named('API')
      .filter((call) => isAbsent(sdk, call))
      .map((subject): Fault => {
        const message = `the public SDK of Android ${version} has no such method`;
        return { kind: 'absent-api', subject, message };
      }),
    ...mentions.flatMap((one) =>
      one.names.some((name) => ruled.has(name)) ? ambiguity(sdk, one) : [],
    ),
    ...permissions.map((subject): Fault => {
      const message = `Android ${version} does not define this permission`;
      return { kind: 'undefined-permission', subject, message };
    }),
    ...relationships.flatMap((one) => disagreements(sdk, one)),
  ];
  const unique = new Map(faults.map((fault) => [fault.kind + fault.subject, fault]));
  return { faults: [...unique.values()], unresolved: [] };
}

export function methodOf(sdk: Sdk, call: string): ApiMethod | undefined {
  const signature = parseSignature(call);
  return signature && findOverload(sdk, signature);
}

/** Libraries, and some modules, are not in the jar, so only a class that is there can lack a method. */
function isAbsent(sdk: Sdk, call: string): boolean {
  const { className = '', method = '' } = parseSignature(call) ?? {};
  if (!className.startsWith('android.') || !sdk.findClass(className)) return false;
  return sdk.findMethods(className, method).every(({ hidden }) => hidden);
}

/** A bare name stands for several overloads, of which the SDK asks different permissions. */
function ambiguity(sdk: Sdk, { kind, names }: Mention): Fault[] {
  const methods = kind === 'API' ? names.flatMap((call) => methodOf(sdk, call) ?? []) : [];
  const [first] = methods;
  const needs = new Set(methods.map((method) => String(annotationOf(method))));
  if (!first || needs.size < 2) return [];
  const message = `it may mean any of ${methods.length} overloads, which need different permissions`;
  return [{ kind: 'ambiguous-overload', subject: `${first.className}#${first.name}()`, message }];
}

function disagreements(sdk: Sdk, { payload, validation }: Relationship): Fault[] {
  const { requires, partial } = validation;
  if (!requires || partial || payload.unread || payload.roles || payload.maxTargetSdk) return [];
  return (payload.apis ?? []).flatMap((subject): Fault[] => {
    const method = methodOf(sdk, subject);
    if (!method?.requires || method.requires.conditional) return [];
    const annotated = annotationOf(method);
    if (requires.some((name) => annotated.includes(name))) return [];
    const message = `the page asks for ${requires.join(' or ')}, and @RequiresPermission for ${annotated.join(', ')}`;
    return [{ kind: 'annotation-disagrees', subject, message }];
  });
}

function annotationOf({ requires }: ApiMethod): string[] {
  return [...(requires?.allOf ?? []), ...(requires?.anyOf ?? [])].map(shortPermissionName);
}
