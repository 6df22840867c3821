import type { LimitFunction } from 'p-limit';

/** Waits for a place in the queue, and gives the function that frees it. */
export function takeTurn(queue: LimitFunction): Promise<() => void> {
  return new Promise((begin) => void queue(() => new Promise<void>((end) => begin(end))));
}
