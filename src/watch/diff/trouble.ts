import type { Look } from '../log/record.js';
import type { Reason } from '../view.js';

/** Looks in a row at which an observer could not ask about a subject, for one cause. */
export interface Trouble {
  subject: string;
  observer: string;
  reason: Reason;
  detail: string;
  fields: string[];
  from: string;
  to: string;
  runs: number;
  /** Whether it still held at the subject's last run. */
  isOngoing: boolean;
}

export class TroubleTracker {
  readonly unsupported = new Set<string>();
  readonly #all: Trouble[] = [];
  /** By subject and observer, then by cause: what their last look met. */
  readonly #current = new Map<string, Map<string, Trouble>>();

  add({ subject, observer, at, views }: Look): void {
    const series = `${subject}\n${observer}`;
    const earlier = this.#current.get(series);
    const current = new Map<string, Trouble>();
    for (const field in views) {
      const view = views[field]!;
      if (view.outcome !== 'unknown') continue;
      const { reason = 'unexpected', detail = reason } = view;
      if (reason === 'unsupported') {
        this.unsupported.add(field);
        continue;
      }
      let trouble = current.get(detail);
      if (!trouble) {
        const start = { fields: [], from: at, to: at, runs: 0, isOngoing: false };
        trouble = earlier?.get(detail) ?? { subject, observer, reason, detail, ...start };
        if (trouble.runs++ === 0) this.#all.push(trouble);
        trouble.to = at;
        current.set(detail, trouble);
      }
      if (!trouble.fields.includes(field)) trouble.fields.push(field);
    }
    this.#current.set(series, current);
  }

  finish(lastRunOf: (subject: string) => string | undefined): Trouble[] {
    for (const trouble of this.#all) trouble.isOngoing = trouble.to === lastRunOf(trouble.subject);
    return this.#all;
  }
}
