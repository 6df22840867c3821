import type { TraceEvent } from './protocol.js';

/** The services' own packages. The one above them also has classes of the framework's. */
const OF_A_SERVICE = /^com\.android\.server\.[a-z]\w*\./;
const MOST_NAMED = 5;

export interface StockPart {
  /** Why the trial says nothing of the user's build. */
  reason: string;
  /** Whether the build's own service answered the app, so that a leak would still be the build's. */
  isBehindOwnService: boolean;
}

/** Stock code runs where a user's build lacks a class. Undefined if none of it decided the trial. */
export function stockPartIn(trace: TraceEvent[]): StockPart | undefined {
  const services = trace.filter(({ kind }) => kind === 'DECIDED_BY' || kind === 'PREPARED_BY');
  const asked = new Set(services.map(({ name }) => name.split('#')[0]));
  // The library asks the compatibility service only which of its own rules apply.
  const isLibrarys = !services.some(
    ({ kind, name }) => kind === 'DECIDED_BY' && !name.startsWith('PlatformCompat#'),
  );
  const deciders = stockClasses(trace, (name, byApp) =>
    byApp ? isLibrarys : asked.has(name.split('.').at(-1)),
  );
  const consulted = stockClasses(trace, (name, byApp) => !byApp && OF_A_SERVICE.test(name));
  if (deciders.length + consulted.length === 0) return undefined;
  const names = listOf(deciders.length > 0 ? deciders : consulted);
  return {
    reason: `stock code would decide, since the build lacks ${names}`,
    isBehindOwnService: deciders.length === 0,
  };
}

/** For an observation's notes. */
export function noteOnStock(trace: TraceEvent[]): string[] {
  const names = stockClasses(trace, () => true);
  return names.length > 0
    ? [`stock code that ran, since the build lacks it: ${listOf(names)}`]
    : [];
}

/** In the order in which they first ran, each under the name of its outermost class. */
function stockClasses(
  trace: TraceEvent[],
  isWanted: (name: string, byApp: boolean) => boolean,
): string[] {
  const names = trace.flatMap(({ kind, name, byApp }) => {
    const outermost = name.split('$')[0]!;
    return kind === 'STOCK' && isWanted(outermost, byApp) ? outermost : [];
  });
  return [...new Set(names)];
}

function listOf(names: string[]): string {
  const more = names.length - MOST_NAMED;
  return names.slice(0, MOST_NAMED).join(', ') + (more > 0 ? ` and ${more} more classes` : '');
}
