/** What a probe may do only if its case lists it under `uses`, each with its meaning. */
export const PROBE_USES = {
  process: 'starts or ends a process, or reads its environment',
  reflection: 'uses reflection',
  'class-loading': 'loads code',
  network: 'uses the network',
  files: 'reads or writes files',
  'hidden-api': 'uses what is not in the public SDK',
  'earlier-call': 'calls the API under test outside the returned lambda',
  'own-receiver': "asks an object of its own making, which holds none of the system's data",
  'own-records': "records something else than what Android passes to the call's callback",
} as const;

export type ProbeUse = keyof typeof PROBE_USES;
