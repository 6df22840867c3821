import type { Sdk } from '../../sdk/api.js';
import { callOf } from '../../sdk/resolve-call.js';
import type { Mention, Scope } from './mention.js';
import {
  chooseOverloads,
  findClassByName,
  simpleTypes,
  spellMember,
  type Reference,
} from './references.js';

const CLASS = String.raw`(?:[a-z]\w*\.)*[A-Z]\w*[a-z]\w*(?:\.[A-Z]\w*[a-z]\w*)*`;
export const CLASS_NAME = new RegExp(`^${CLASS}$`);
const MEMBER = new RegExp(String.raw`^(?:(${CLASS})(?:[.#]|::))?([A-Za-z]\w*)(?:\((.*)\))?$`);
const OBJECT = 'java.lang.Object';
const CONSTANT = /^[A-Z][A-Z\d_]*$/;
/** Permissions, their groups, resources and the names of releases are no APIs. */
const NOT_API = /^android\.(Manifest\$|R\$|os\.Build\$VERSION_CODES)/;

/** The method or field that a link points at, or that a piece of code names. */
export function asMember(
  text: string,
  link: Reference | undefined,
  scope: Scope,
): Mention | undefined {
  const { sdk, references } = scope;
  const [, qualifier, name, parameters] = MEMBER.exec(text) ?? [];
  const written = simpleTypes(parameters ?? '');
  if (link?.member) {
    // Links into the Kotlin reference have the name in lower case, and number the overloads.
    const isSame = link.member.toLowerCase().replace(/_\d+$/, '') === name?.toLowerCase();
    if (!isSame) return resolveMember(sdk, link, written);
    const isCall = (parameters ?? link.parameters) !== undefined;
    const found = resolveMember(sdk, { ...link, member: name }, written, isCall);
    const isProperty = !found && !NOT_API.test(link.className);
    return isProperty ? { kind: 'FIELD', names: [`${link.className}#${name}`] } : found;
  }
  if (!name || CLASS_NAME.test(text)) return undefined;
  const isCall = parameters !== undefined;
  const className = qualifier
    ? (resolveClass(qualifier, scope) ?? link?.className ?? (isCall ? qualifier : undefined))
    : (link?.className ?? (isCall ? findOwner(name, scope) : findBareOwner(name, scope)));
  if (!className) return undefined;
  const linked = references.find((one) => one.className === className && one.member === name);
  const overload = parameters ? written : linked?.parameters;
  return resolveMember(sdk, { className, member: name, parameters: overload }, written, isCall);
}

export function asClass(
  text: string,
  link: Reference | undefined,
  scope: Scope,
): Mention | undefined {
  if (!CLASS_NAME.test(text)) return undefined;
  const className = link?.className ?? resolveClass(text, scope);
  if (/\w(Exception|Error)$/.test(text)) return { kind: 'EXCEPTION', names: [className ?? text] };
  return className ? { kind: 'CLASS', names: [className] } : undefined;
}

/** The class of an unqualified `name()`, from the nearest evidence to the weakest. */
function findOwner(name: string, scope: Scope): string | undefined {
  const { sdk, owner, introduced = [], references, suggested } = scope;
  const has = (className: string): boolean => sdk.findMethods(className, name).length > 0;
  const hasPublic = (className: string): boolean =>
    sdk.findMethods(className, name).some(({ hidden }) => !hidden);
  return (
    owner ??
    introduced.find(has) ??
    references.find(({ member }) => member === name)?.className ??
    references.map(({ className }) => className).find(has) ??
    suggested().find(hasPublic)
  );
}

/** A word in code font may be anything, so it is a member only of a class that is close at hand. */
function findBareOwner(name: string, scope: Scope): string | undefined {
  const { sdk, owner, introduced = [], references } = scope;
  const linked = references.find(({ member }) => member === name)?.className;
  if (linked) return linked;
  if (CONSTANT.test(name)) {
    return [...(owner ? [owner] : []), ...introduced].find((one) => sdk.findField(one, name));
  }
  if (!/^[a-z]+[A-Z]/.test(name)) return undefined;
  return references.find(({ className }) => sdk.findMethods(className, name).length > 0)?.className;
}

function resolveMember(
  sdk: Sdk,
  { className, member = '', parameters }: Reference,
  written: string[],
  isCall = parameters !== undefined,
): Mention | undefined {
  if (NOT_API.test(className)) return undefined;
  const name = spellMember(sdk, className, member);
  // No page means the `notify()` that every object has.
  const methods = sdk
    .findMethods(className, name)
    .filter((one, _, [nearest]) => one.className !== OBJECT || nearest?.className === OBJECT);
  const overloads = chooseOverloads(methods, written, parameters).map(callOf);
  if (overloads.length > 0) {
    return { kind: 'API', names: overloads, ...(written[0] && { isSpelled: true }) };
  }
  // Kotlin's reference puts brackets after a constant too.
  if (sdk.findField(className, name) ?? CONSTANT.test(name)) {
    return { kind: 'FIELD', names: [`${className}#${name}`] };
  }
  if (!isCall && methods.length === 0) return undefined;
  return { kind: 'API', names: [`${className}#${name}(${parameters?.join() ?? ''})`] };
}

function resolveClass(name: string, { sdk, references }: Scope): string | undefined {
  const nested = name.replaceAll('.', '$');
  const linked = references.find(
    ({ className }) => className.endsWith(`.${nested}`) || className.endsWith(`$${nested}`),
  );
  return linked?.className ?? findClassByName(sdk, name);
}
