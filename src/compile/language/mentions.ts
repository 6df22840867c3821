import { fullPermissionName, shortPermissionName } from '../../model/permission.js';
import type { Sdk } from '../../sdk/api.js';
import type { Span } from '../page/document.js';
import {
  chooseOverloads,
  findClassByName,
  parseReference,
  signatureOf,
  simpleTypes,
  spellMember,
  type Reference,
} from './references.js';

export type MentionKind =
  | 'API'
  | 'FIELD'
  | 'CLASS'
  | 'PERMISSION'
  | 'ATTRIBUTE'
  | 'EXCEPTION'
  | 'LITERAL'
  | 'VERSION'
  | 'CODE';

/** A name in the text. It has several full names if it is a method with several overloads. */
export interface Mention {
  kind: MentionKind;
  names: string[];
  /** The text gives the method's parameters, so it means one overload even without a link. */
  isSpelled?: boolean;
}

/** What helps to tell which class an unlinked name belongs to. */
export interface Scope {
  sdk: Sdk;
  /** The class that the enclosing list item names. */
  owner?: string;
  /** What the section links to or names, in reading order. */
  references: Reference[];
}

const CLASS = String.raw`(?:[a-z]\w*\.)*[A-Z]\w*[a-z]\w*(?:\.[A-Z]\w*[a-z]\w*)*`;
const CLASS_NAME = new RegExp(`^${CLASS}$`);
const MEMBER = new RegExp(String.raw`^(?:(${CLASS})[.#])?([A-Za-z]\w*)(?:\((.*)\))?$`);
const LITERAL = /^(null|true|false|-?\d+|".*")$/;
const ATTRIBUTE = /^(?:(<[\w-]+)(?: [^>]*)?>|(android:\w+)(?:\s*=.*)?|(\w+SdkVersion))$/;

/** What a piece of code or a link names. Other spans are prose. */
export function recognise(span: Span, following: string, scope: Scope): Mention | undefined {
  const reference = parseReference(span.href);
  const text = span.text.trim();
  if (!span.isCode && !(reference && /^\S+$|\)$/.test(text))) return undefined;
  return (
    asPermission(text, reference, scope.sdk) ??
    asAttribute(text, reference, span.href, following) ??
    (LITERAL.test(text) ? { kind: 'LITERAL', names: [text] } : undefined) ??
    asMember(text, reference, scope) ??
    asClass(text, reference, scope) ?? { kind: 'CODE', names: [text] }
  );
}

/** What a span adds to the scope of its section. */
export function referenceOf(span: Span, sdk: Sdk): Reference | undefined {
  const isClass = span.isCode && CLASS_NAME.test(span.text);
  const className = isClass ? findClassByName(sdk, span.text) : undefined;
  return parseReference(span.href) ?? (className ? { className } : undefined);
}

function asPermission(text: string, link: Reference | undefined, sdk: Sdk): Mention | undefined {
  // A constant of another class, or a permission group, may share a permission's name.
  if (link?.member && !/permissions?$/i.test(link.className)) return undefined;
  const written = text.replace(/^(android\.)?Manifest\.permission[.#]/, '');
  const isPermission =
    sdk.permissions.has(fullPermissionName(written)) ||
    /^[a-z][\w.]*\.permission\.[\w.]*[A-Z]$/.test(written);
  const linked = link?.className === 'android.Manifest$permission' ? link.member : undefined;
  const name = isPermission ? written : linked?.toUpperCase();
  return name ? { kind: 'PERMISSION', names: [shortPermissionName(name)] } : undefined;
}

function asAttribute(
  text: string,
  link: Reference | undefined,
  href: string | undefined,
  following: string,
): Mention | undefined {
  const [, element, prefixed, sdkVersion] = ATTRIBUTE.exec(text) ?? [];
  const name = element ? `${element}>` : (prefixed ?? sdkVersion);
  if (name) return { kind: 'ATTRIBUTE', names: [name] };
  const isAttribute =
    /^android\.R\$(attr|styleable)$/.test(link?.className ?? '') ||
    /\/manifest\/[\w-]+-element#/.test(href ?? '') ||
    /^\s*(manifest )?attribute\b/.test(following);
  return isAttribute && /^\w+$/.test(text) ? { kind: 'ATTRIBUTE', names: [text] } : undefined;
}

function asMember(text: string, link: Reference | undefined, scope: Scope): Mention | undefined {
  const { sdk, references, owner } = scope;
  const [, qualifier, name, parameters] = MEMBER.exec(text) ?? [];
  const written = simpleTypes(parameters ?? '');
  if (link?.member) return resolveMember(sdk, link, written);
  if (!name || CLASS_NAME.test(text) || (!qualifier && parameters === undefined)) return undefined;
  const has = ({ className }: Reference): boolean => sdk.findMethods(className, name).length > 0;
  const className = qualifier
    ? resolveClass(qualifier, scope)
    : (link?.className ??
      owner ??
      (references.find(({ member }) => member === name) ?? references.find(has))?.className);
  if (!className) return undefined;
  const linked = references.find((one) => one.className === className && one.member === name);
  const overload = parameters ? written : linked?.parameters;
  const isCall = parameters !== undefined;
  return resolveMember(sdk, { className, member: name, parameters: overload }, written, isCall);
}

function resolveMember(
  sdk: Sdk,
  { className, member = '', parameters }: Reference,
  written: string[],
  isCall = parameters !== undefined,
): Mention | undefined {
  if (className.startsWith('android.Manifest$')) return undefined;
  const name = spellMember(sdk, className, member);
  const methods = sdk.findMethods(className, name);
  const overloads = chooseOverloads(methods, written, parameters).map(signatureOf);
  if (overloads.length > 0)
    return { kind: 'API', names: overloads, ...(written[0] && { isSpelled: true }) };
  if (isCall || methods.length > 0) {
    return { kind: 'API', names: [`${className}#${name}(${parameters?.join() ?? ''})`] };
  }
  const isField = sdk.findField(className, name) ?? /^[A-Z][A-Z\d_]*$/.test(name);
  return isField ? { kind: 'FIELD', names: [`${className}#${name}`] } : undefined;
}

function asClass(text: string, link: Reference | undefined, scope: Scope): Mention | undefined {
  if (!CLASS_NAME.test(text)) return undefined;
  const className = link?.className ?? resolveClass(text, scope);
  if (/\w(Exception|Error)$/.test(text)) return { kind: 'EXCEPTION', names: [className ?? text] };
  return className ? { kind: 'CLASS', names: [className] } : undefined;
}

function resolveClass(name: string, { sdk, references }: Scope): string | undefined {
  const suffix = `.${name.replaceAll('.', '$')}`;
  const linked = references.find(({ className }) => className.endsWith(suffix));
  return linked?.className ?? findClassByName(sdk, name);
}
