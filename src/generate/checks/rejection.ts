import { PROBE_USES, type ProbeUse } from '../../model/spec/probe-uses.js';
import type { CaseDetails } from '../request.js';

/** A check's finding. The message goes to whoever wrote the probe, a person or a model. */
export class Rejection extends Error {}

/** Rejects the probe unless its case declares this use. */
export function requireUse(
  { uses = [] }: Pick<CaseDetails, 'uses'>,
  use: ProbeUse,
  detail: string,
): void {
  if (uses.includes(use)) return;
  throw new Rejection(
    `It ${PROBE_USES[use]}: ${detail}. Only a case with "uses: [${use}]" allows that.`,
  );
}
