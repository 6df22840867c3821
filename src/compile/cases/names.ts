import { simpleName } from '../../model/names/type-names.js';
import type { Case } from '../../model/spec/spec.js';
import { describe } from './expectations.js';

/** What a case does, and to which app. */
export function nameOf({ call, app = {}, expect, effect }: Omit<Case, 'name'>): string {
  const { targetSdk, state, granted = [], declared = [] } = app;
  const outcome = effect === 'toast' ? 'shows a toast' : describe(expect);
  const holding = [...granted, ...declared.map((name) => `${name} only declared`)].join(', ');
  const place = state === 'background' ? ' in the background' : '';
  return `${shorten(call)} ${outcome}${place} at target ${targetSdk} with ${holding || 'no permission'}`;
}

/** `Build.getSerial()` for `android.os.Build#getSerial()`. */
export function shorten(call: string): string {
  return call
    .replace(/[\w.$]+/g, simpleName)
    .replace('#', '.')
    .replaceAll(',', ', ');
}
