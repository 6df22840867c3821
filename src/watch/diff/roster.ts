import { dirname } from 'node:path';
import { groupBy } from '../../common/group-by.js';
import type { Look } from '../log/record.js';

/** Tells from the logs which subjects their watch files still name. */
export class Roster {
  /** By file. */
  readonly #lastLooks = new Map<string, Look>();

  add(look: Look, file: string): void {
    // A look without a key is in the paper's format, where each subject has times of its own.
    if (look.key) this.#lastLooks.set(file, look);
  }

  /** Those that the last pass of each folder left out. */
  dropped(): Set<string> {
    const all = new Set([...this.#lastLooks.values()].map(({ subject }) => subject));
    for (const files of groupBy(this.#lastLooks, ([file]) => dirname(file)).values()) {
      const lastPass = Math.max(...files.map(([, { at }]) => Date.parse(at)));
      for (const [, { subject, at }] of files) if (Date.parse(at) === lastPass) all.delete(subject);
    }
    return all;
  }
}
