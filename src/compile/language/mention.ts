import type { Sdk } from '../../sdk/api.js';
import type { Reference } from './references.js';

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
  /** A permission that a library or a module defines, and the platform does not. */
  isForeign?: boolean;
}

/** What helps to tell what an unlinked name means. */
export interface Scope {
  sdk: Sdk;
  /** The class that the enclosing list item consists of. */
  owner?: string;
  /** The classes that the sentence above a list names. */
  introduced?: string[];
  /** What the section links to or names, in reading order. */
  references: Reference[];
  /** The classes that its plain words and its code samples suggest. */
  suggested: () => string[];
  /** The names that it calls permissions. */
  permissions: Set<string>;
}
