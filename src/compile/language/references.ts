import { unescape } from 'node:querystring';
import { simpleName } from '../../model/names/type-names.js';
import type { ApiMethod, Sdk } from '../../sdk/api.js';
import { parameterTypesOf } from '../../sdk/resolve-call.js';

/** What a link into the API reference points at. */
export interface Reference {
  className: string;
  member?: string;
  /** Simple names, if the link picks an overload. */
  parameters?: string[];
}

const ADDRESS =
  /(?:\/reference\/(?:kotlin\/)?|\.com\/(?=android\/(?!reference)))((?:[a-z][a-z0-9_]*\/)+)([A-Z][\w.]*?)(?:\.html)?(?:\?[^#]*)?(?:#([\w.:-]+)(?:\((.*)\))?.*)?$/;

export function parseReference(href: string | undefined): Reference | undefined {
  const [, folders, name, member, parameters] = ADDRESS.exec(unescape(href ?? '')) ?? [];
  if (!folders || !name) return undefined;
  return {
    className: folders.replaceAll('/', '.') + name.replaceAll('.', '$'),
    member,
    parameters: parameters === undefined ? undefined : simpleTypes(parameters),
  };
}

/** The types of a parameter list, without packages, type arguments and parameter names. */
export function simpleTypes(parameters: string): string[] {
  return parameters
    .replace(/<[^<>]*(?:<[^<>]*(?:<[^<>]*>[^<>]*)*>[^<>]*)*>/g, '')
    .split(',')
    .map((one) => simpleName(one.trim().replace('...', '[]').split(' ')[0] ?? ''))
    .filter(Boolean);
}

/**
 * The overloads that a page means. Pages write `name()` for any overload and link to one, so such
 * a name means the linked overload, and the one without parameters if there is one.
 */
export function chooseOverloads(
  methods: ApiMethod[],
  written: string[],
  linked: string[] | undefined,
): ApiMethod[] {
  // Kotlin's reference writes Int for int.
  const spell = (types: string[]): string => types.join().toLowerCase();
  const taking = (types: string[]): ApiMethod[] =>
    methods
      .filter((one) => spell(parameterTypesOf(one).map(simpleName)) === spell(types))
      .slice(0, 1);
  const plain = taking(written).filter(({ hidden }) => !hidden);
  if (linked) {
    const alike = methods.filter((one) => !one.hidden && one.parameters.length === linked.length);
    const meant = taking(linked)[0] ?? (alike.length === 1 ? alike[0] : undefined);
    return [...new Set([...plain, ...(meant ? [meant] : [])])];
  }
  return plain.length > 0 ? plain : methods.filter(({ hidden }) => !hidden);
}

/** Links into the Kotlin reference have the member's name in lower case. */
export function spellMember(sdk: Sdk, className: string, member: string): string {
  const { methods = [], fields = [] } = sdk.findClass(className) ?? {};
  const names = [...methods, ...fields].map(({ name }) => name);
  if (names.includes(member)) return member;
  return names.find((name) => name.toLowerCase() === member) ?? member;
}

const indexes = new WeakMap<Sdk, Map<string, string[]>>();

/** The public class that a name such as `Outer.Inner` means, unless several current ones have it. */
export function findClassByName(sdk: Sdk, name: string): string | undefined {
  const [, packageName = '', className = ''] = /^((?:[a-z]\w*\.)*)(.*)$/.exec(name) ?? [];
  const nested = className.replaceAll('.', '$');
  if (packageName) return sdk.findClass(packageName + nested)?.name;
  const index = indexes.get(sdk) ?? indexClasses(sdk);
  indexes.set(sdk, index);
  const found = index.get(nested)?.filter((one) => !sdk.findClass(one)?.hidden) ?? [];
  const meant = found.length > 1 ? found.filter((one) => !sdk.findClass(one)?.deprecated) : found;
  return meant.length === 1 ? meant[0] : undefined;
}

function indexClasses(sdk: Sdk): Map<string, string[]> {
  const index = new Map<string, string[]>();
  for (const name of sdk.classNames()) {
    if (!/^(android|javax?)\./.test(name)) continue;
    const key = name.slice(name.lastIndexOf('.') + 1);
    index.set(key, [...(index.get(key) ?? []), name]);
  }
  return index;
}
