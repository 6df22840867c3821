import type { Release } from './releases.js';

/** A release's classes and permissions. Types are Java's source names, `$` before a nested class. */
export interface Sdk {
  readonly release: Release;
  findClass(name: string): ApiClass | undefined;
  /** Every class that `findClass` finds, hidden ones included. */
  classNames(): readonly string[];
  /** The overloads of this name that a class declares or inherits, the nearest first. */
  findMethods(className: string, name: string): ApiMethod[];
  /** A field that a class declares or inherits. */
  findField(className: string, name: string): ApiField | undefined;
  /** By full name. */
  readonly permissions: ReadonlyMap<string, ApiPermission>;
}

interface Member {
  /**
   * Why this looks absent from the public SDK, if it does. The jars do not mark hidden APIs, so it
   * is a guess from annotations and from internal types in the signature.
   */
  hidden?: string;
  deprecated?: boolean;
}

export interface ApiClass extends Member {
  name: string;
  kind: 'class' | 'abstract' | 'interface' | 'enum' | 'annotation';
  superclass?: string;
  interfaces: string[];
  /** Public and protected ones; constructors are named `<init>`. */
  methods: ApiMethod[];
  fields: ApiField[];
}

export interface ApiMethod extends Member {
  /** The class that declares it. */
  className: string;
  name: string;
  parameters: { name: string; type: string }[];
  returnType: string;
  isStatic: boolean;
  /** From `@RequiresPermission`, which the jars keep from API 31 on. Full names. */
  requires?: { anyOf?: string[]; allOf?: string[]; conditional?: boolean };
}

export interface ApiField extends Member {
  className: string;
  name: string;
  type: string;
  isStatic: boolean;
  /** Set for a compile-time constant. */
  value?: string | number | boolean;
}

export interface ApiPermission {
  name: string;
  /** The base level, then its flags: `['signature', 'privileged']`, `['normal', 'appop']`. */
  protection: string[];
}
