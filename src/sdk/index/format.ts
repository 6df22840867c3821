import type { ApiPermission } from '../api.js';

/** Raise it with any change to what the index holds. */
export const INDEX_FORMAT = 3;

export const INDEX_FILES = {
  /** A `Catalog`. */
  catalog: 'catalog.json',
  /** An `ApiClass` a line, so that one can be read without the others. */
  classes: 'classes.jsonl',
  /** For each type, the positions in the catalog of the classes that supply it. */
  suppliers: 'suppliers.json',
  /** The same, for the classes that take it. */
  takers: 'takers.json',
} as const;

export interface Catalog {
  classNames: string[];
  /** Where each class's line starts, and where the last one ends. */
  offsets: number[];
  permissions: ApiPermission[];
  systemServices: string[];
}
