import { fullPermissionName, shortPermissionName } from '../../model/names/permission.js';
import type { Span } from '../page/document.js';
import type { Mention, Scope } from './mention.js';
import { parseReference } from './references.js';

const PLATFORM_CLASS = 'android.Manifest$permission';
const PERMISSION_CLASS = /permissions?$/i;
const CONSTANT = /^[A-Z][A-Z\d]*(?:_[A-Z\d]+)*$/;
const QUALIFIED = /^[a-z][\w.]*\.permission\.[\w.]*[A-Z]$/;
/** What follows a name that the page calls a permission, perhaps as the first of several. */
const CALLED_PERMISSION =
  /^(?:,?\s*(?:and|or)?\s*(?:the )?[A-Z][A-Z_]+)*\s*(?:(?:normal|runtime|install-time|special|dangerous|privileged|signature) )?permissions?\b(?!\s*(?:group|flag|state|intent))/;

/** A name is a permission if the SDK defines it, or if the page links or calls it so. */
export function asPermission(
  text: string,
  href: string | undefined,
  scope: Scope,
): Mention | undefined {
  const written = text.replace(/^(android\.)?Manifest\.permission[.#]|^\w+Permissions[.#]/, '');
  const link = parseReference(href);
  const isDefined = scope.sdk.permissions.has(fullPermissionName(written));
  const isCalledSo = !isDefined && scope.permissions.has(written);
  // A constant of another class, or a permission group, may share a permission's name.
  const isOther = link?.member && !PERMISSION_CLASS.test(link.className);
  if (isOther && (!isCalledSo || link.className.startsWith('android.'))) return undefined;
  const reference = link?.member
    ? link
    : scope.references.find(
        (one) => one.member === written && PERMISSION_CLASS.test(one.className),
      );
  const linked = /^[a-z_]+$/i.test(reference?.member ?? '') ? reference?.member : undefined;
  const name = isDefined || isCalledSo || QUALIFIED.test(written) ? written : linked?.toUpperCase();
  if (!name || (linked && !isDefined && /^[a-z]+[A-Z]/.test(linked))) return undefined;
  const isForeign = (href ?? reference) !== undefined && reference?.className !== PLATFORM_CLASS;
  return {
    kind: 'PERMISSION',
    names: [shortPermissionName(name)],
    ...(isForeign && !isDefined && { isForeign }),
  };
}

/** The constants that a section's passages call permissions, which finds those too new for the SDK. */
export function findCalledPermissions(passages: Span[][]): Set<string> {
  const called = passages.flatMap((spans) =>
    spans.filter(({ text, isCode }, index) => {
      if (!isCode || !CONSTANT.test(text) || !text.includes('_') || text.startsWith('ACTION_'))
        return false;
      const after = spans.slice(index + 1, index + 10).map((span) => span.text);
      return CALLED_PERMISSION.test(after.join(''));
    }),
  );
  return new Set(called.map(({ text }) => text));
}
