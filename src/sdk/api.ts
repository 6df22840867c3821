import type { Release } from './releases.js';

/** A release's classes and permissions. Types are Java's source names, `$` before a nested class. */
export interface Sdk {
  readonly release: Release;
  /** The user's jars in which it finds classes too, the first with precedence. */
  readonly ownJars?: readonly { path: string; digest: string }[];
  findClass(name: string): ApiClass | undefined;
  /** Every class that `findClass` finds, hidden ones included. */
  classNames(): readonly string[];
  /** The overloads of this name that a class declares or inherits, the nearest first. */
  findMethods(className: string, name: string): ApiMethod[];
  /** A field that a class declares or inherits. */
  findField(className: string, name: string): ApiField | undefined;
  /** The class itself, then its superclasses, then its interfaces, as far as the index has them. */
  ancestry(className: string): ApiClass[];
  /**
   * The classes, not hidden, that extend this type or have a member that gives it: as a result or a
   * field's value, or as an element of one.
   */
  findSuppliers(type: string): ApiClass[];
  /** The classes, not hidden, with a method that takes this type, or a list or callback of it. */
  findTakers(type: string): ApiClass[];
  /** By full name. */
  readonly permissions: ReadonlyMap<string, ApiPermission>;
  /** The classes that `Context#getSystemService(Class)` gives. */
  readonly systemServices: ReadonlySet<string>;
}

/** A type with its type arguments. A wildcard is its bound, or `?` if it has none. */
export interface GenericType {
  name: string;
  arguments?: GenericType[];
  isVariable?: boolean;
}

interface Member {
  /** Why this is not in the public SDK, if it is not. */
  hidden?: string;
  deprecated?: boolean;
}

export interface ApiClass extends Member {
  name: string;
  kind: 'class' | 'abstract' | 'interface' | 'enum' | 'annotation';
  superclass?: string;
  interfaces: string[];
  typeParameters?: string[];
  isFinal?: boolean;
  /** A nested class that is not static: its constructors take the outer object first. */
  isInner?: boolean;
  /** Public and protected ones; constructors are named `<init>`. */
  methods: ApiMethod[];
  fields: ApiField[];
}

export interface ApiMethod extends Member {
  /** The class that declares it. */
  className: string;
  name: string;
  parameters: ApiParameter[];
  returnType: string;
  /** Set where it says more than `returnType`. */
  genericReturnType?: GenericType;
  isStatic: boolean;
  isAbstract?: boolean;
  isFinal?: boolean;
  isProtected?: boolean;
  /** Whether it does nothing but return a field. */
  readsField?: boolean;
  /** Its `throws` clause. */
  exceptions?: string[];
  /** From `@RequiresPermission`, which the jars keep from API 31 on. Full names. */
  requires?: { anyOf?: string[]; allOf?: string[]; conditional?: boolean };
}

export interface ApiParameter {
  /** `arg0`, `arg1`… where neither the method nor an override of it has debug information. */
  name: string;
  type: string;
  /** Set where it says more than `type`. */
  genericType?: GenericType;
}

export interface ApiField extends Member {
  className: string;
  name: string;
  type: string;
  isStatic: boolean;
  isProtected?: boolean;
  /** Set for a compile-time constant. */
  value?: string | number | boolean;
}

export interface ApiPermission {
  name: string;
  /** The base level, then its flags: `['signature', 'privileged']`, `['normal', 'appop']`. */
  protection: string[];
  /** From API 29 on, the manifest leaves most groups to the permission controller. */
  group?: string;
}
