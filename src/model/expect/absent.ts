import { z } from 'zod';
import type { Judgement } from '../result/verdict.js';
import type { Kind } from './kind.js';

export const absent: Kind<true> = {
  schema: z.literal(true).describe('The page names an API that the SDK lacks.'),
  sight: undefined,
  guardsSeeds: false,
  needsControl: () => false,
  describe: () => 'is not in the public SDK',
  refusalValues: () => [],
  ownGains: () => [],
  forbids: () => false,
  // A probe compiles only against an API that the SDK has.
  judge: () => judgeAbsence({}),
  assertions: () => [],
};

/** The SDK's index answers this kind, and nothing runs. */
export function judgeAbsence(api: { hidden?: string } | undefined): Judgement {
  if (!api) return { verdict: 'enforced', reason: 'the release has no such API' };
  if (!api.hidden) return { verdict: 'mismatch', reason: 'the SDK has this API' };
  return { verdict: 'enforced', reason: `the jar has it, but it is hidden: ${api.hidden}` };
}
