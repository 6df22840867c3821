import { relative, sep } from 'node:path';

/** A path as reports hold it: from the project's root, and the same on every system. */
export function projectPath(root: string, path: string): string {
  return relative(root, path).replaceAll(sep, '/');
}
