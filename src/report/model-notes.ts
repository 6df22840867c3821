import type { CaseResult } from '../model/result/results.js';

/** Says so if a model was asked for probes, and the synthesizer wrote some in its place. */
export function modelNotes(cases: CaseResult[]): string[] {
  const faults = new Map(
    cases.flatMap(({ probe }) => (probe?.modelFault ? [[probe.path, probe.modelFault]] : [])),
  );
  if (faults.size === 0) return [];
  const probes = faults.size === 1 ? '1 probe' : `${faults.size} probes`;
  return [`The synthesizer wrote ${probes} in the model's place. ${[...faults.values()][0]}`];
}
