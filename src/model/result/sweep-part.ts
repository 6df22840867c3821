/** What a result of a sweep's stands for. With neither key, it is a case that only a baseline has. */
export interface SweepPart {
  /** One observer's finding. */
  leak?: Leak;
  /** A service as a whole. */
  tested?: Tested;
}

export interface Leak {
  service: string;
  method: string;
  observer: string;
}

export interface Tested {
  service: string;
  observers: string[];
  /** The methods that real code did not answer, or `*` for all. */
  untested: string[];
}

/** Whether the leak would have been found, had it been there. */
export function hasTested({ service, observers, untested }: Tested, leak: Leak): boolean {
  return (
    service === leak.service &&
    observers.includes(leak.observer) &&
    !untested.some((method) => method === '*' || method === leak.method)
  );
}
