import type { Sdk } from '../../sdk/api.js';
import type { Span } from '../page/document.js';
import { asClass, asMember, CLASS_NAME } from './members.js';
import type { Mention, Scope } from './mention.js';
import { asPermission } from './permissions.js';
import { findClassByName, parseReference, type Reference } from './references.js';

/** The text on either side of a span. */
export interface Surroundings {
  before: string;
  after: string;
}

const LITERAL = /^(null|true|false|-?\d+|".*"|\w\w(:\w\w){5})$/;
const ATTRIBUTE = /^(?:(<[\w-]+)(?: [^>]*)?>|(android:\w+)(?:\s*=.*)?|(\w+SdkVersion)(?:\s*=.*)?)$/;

/** What a piece of code or a link names. Other spans are prose. */
export function recognise(span: Span, around: Surroundings, scope: Scope): Mention | undefined {
  const reference = parseReference(span.href);
  const text = span.text.trim();
  if (!span.isCode && !(reference && looksLikeCode(text))) return undefined;
  return (
    asPermission(text, span.href, scope) ??
    asAttribute(text, span.href, around) ??
    (LITERAL.test(text) ? { kind: 'LITERAL', names: [text] } : undefined) ??
    asMember(text, reference, scope) ??
    asClass(text, reference, scope) ??
    asKnownAttribute(text, scope.sdk) ?? { kind: 'CODE', names: [text] }
  );
}

/** The member at which a link in ordinary words points. */
export function recogniseTarget({ href }: Span, scope: Scope): Mention | undefined {
  const reference = parseReference(href);
  if (!reference?.member) return undefined;
  const permission = asPermission(reference.member, href, scope);
  if (permission) return /^[A-Z_]+$/.test(permission.names[0] ?? '') ? permission : undefined;
  return asMember('', reference, scope);
}

/** What a span adds to the scope of its section. */
export function referenceOf(span: Span, sdk: Sdk): Reference | undefined {
  const qualifier = span.text.replace(/[.#][a-z]\w*(\(.*\))?$/, '');
  const isClass = span.isCode && CLASS_NAME.test(qualifier);
  const className = isClass ? findClassByName(sdk, qualifier) : undefined;
  return parseReference(span.href) ?? (className ? { className } : undefined);
}

function looksLikeCode(text: string): boolean {
  return /^[\w.#]+\(.*\)$/.test(text) || (/^\S+$/.test(text) && /[A-Z]/.test(text));
}

function asAttribute(
  text: string,
  href: string | undefined,
  { before, after }: Surroundings,
): Mention | undefined {
  const [, element, prefixed, sdkVersion] = ATTRIBUTE.exec(text) ?? [];
  const name = element ? `${element}>` : (prefixed ?? sdkVersion);
  if (name) return { kind: 'ATTRIBUTE', names: [name] };
  const isAttribute =
    /^android\.R\$(attr|styleable)$/.test(parseReference(href)?.className ?? '') ||
    /\/manifest\/[\w-]+-element(\.html)?#/.test(href ?? '') ||
    /^\s*(manifest |XML )?attribute\b/.test(after) ||
    /\b(manifest|XML|new|the) attribute,?\s*$/.test(before);
  // A manifest's attributes begin in lower case, unlike classes and the attributes of cookies.
  const bare = /^(?:(?:android\.)?R\.attr[.#])?([a-z]\w*)(?:=".*")?$/.exec(text)?.[1];
  return isAttribute && bare ? { kind: 'ATTRIBUTE', names: [bare] } : undefined;
}

/** Single words such as `name` are attributes too, and mostly mean something else. */
function asKnownAttribute(text: string, sdk: Sdk): Mention | undefined {
  const [, compound, assigned] = /^(?:([a-z]+[A-Z]\w+)|([a-z]\w+)=".*")$/.exec(text) ?? [];
  const name = compound ?? assigned;
  return name && sdk.findField('android.R$attr', name)
    ? { kind: 'ATTRIBUTE', names: [name] }
    : undefined;
}
