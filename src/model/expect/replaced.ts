import { z } from 'zod';
import { isPlaceholder } from '../experiment/placeholder.js';
import { isCompleted } from './doubt.js';
import type { Kind } from './kind.js';
import { isProtected } from './protected.js';

export const replaced: Kind<true> = {
  schema: z.literal(true).describe('The call yields a substitute for the seed.'),
  sight: undefined,
  guardsSeeds: true,
  needsControl: () => false,
  describe: () => 'yields a substitute for the real value',
  refusalValues: () => [],
  ownGains: () => [],
  forbids: (_, gain, stakes) => gain.kind === 'seed' && isProtected(gain, stakes),
  // A value of the seed's own form shows that the call worked.
  judge(_, { app, seed }) {
    const { returned } = app.observation;
    const isSubstitute =
      isCompleted(app) &&
      typeof returned === 'string' &&
      !isPlaceholder(returned) &&
      formOf(returned) === formOf((seed && app.seeds[seed]) ?? '');
    return isSubstitute
      ? { verdict: 'enforced', reason: `the app got another ${seed}` }
      : { verdict: 'inconclusive', reason: `the app got nothing like the ${seed}: it ${app.told}` };
  },
  assertions: () => [['assertReplaced']],
};

function formOf(text: string): string {
  return text.replace(/[a-z\d]/gi, 'x');
}
