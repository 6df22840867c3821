import { createHash } from 'node:crypto';

/** As specs and probes store it, so its form must not change. */
export function digestOf(text: string): string {
  return `sha256:${createHash('sha256').update(text).digest('hex')}`;
}
