import type { ApiClass, ApiMethod, Sdk } from '../../sdk/api.js';
import type { ProbeRequest } from '../request.js';
import type { Need, Recipe } from './recipe.js';
import type { Reaction } from './subclass.js';

/** `made`: any valid object will do. `live`: it must hold the system's data, not the probe's. */
export type Kind = 'made' | 'live';

export interface Wanted {
  type: ApiClass;
  kind: Kind;
  depth: number;
  /** The class to which the object will be cast. */
  subtype?: ApiClass;
}

/** What a way to an object asks of the search that tries it. */
export interface Finder {
  readonly sdk: Sdk;
  readonly request: ProbeRequest;
  readonly isWide: boolean;
  object(name: string, kind: Kind, depth?: number): Recipe | undefined;
  /** Whether the checks let a probe call this on the way to the call under test. */
  mayCall(method: ApiMethod): boolean;
  /** What stands before a method's arguments. */
  callee(owner: ApiClass, method: ApiMethod, kind: Kind, depth: number): Recipe | undefined;
  /** `given` has the arguments that are settled, by parameter name. */
  call(
    callee: Recipe,
    method: ApiMethod,
    depth: number,
    given?: Record<string, Recipe>,
  ): Recipe | undefined;
  /** An anonymous subclass. Without a reaction, it has only the methods that it must have. */
  subclass(need: Need, depth: number, reaction?: Reaction): Recipe | undefined;
}
