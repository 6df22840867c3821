import type { ProbeUse } from '../../model/spec/probe-uses.js';
import type { Case } from '../../model/spec/spec.js';
import type { Sdk } from '../../sdk/api.js';

export const PHASES = ['before', 'after'] as const;

/** What a case's steps are made from: its `steps` and its `uses`. */
export interface StepsRequest extends NonNullable<Case['steps']> {
  sdk: Sdk;
  uses?: readonly ProbeUse[];
}
