import { z } from 'zod';
import { describeGain } from '../result/gain.js';
import { notReached } from './doubt.js';
import type { Kind } from './kind.js';
import { doubtOfSuccess, successOf } from './protected.js';

export const allowed: Kind<true> = {
  schema: z.literal(true).describe('An exemption: the call must succeed.'),
  sight: undefined,
  guardsSeeds: false,
  needsControl: () => false,
  describe: () => 'succeeds',
  refusalValues: () => [],
  ownGains: () => [],
  forbids: () => false,
  judge(_, evidence) {
    const { app, control, returnsVoid, seed, effect } = evidence;
    const success = successOf(app, evidence);
    if (success) {
      return { verdict: 'enforced', reason: `the exempt app got ${describeGain(success)}` };
    }
    if (!app.observation.reached) return notReached(app);
    const doubt = control && doubtOfSuccess(control, evidence);
    if (doubt) return doubt;
    if (app.mishap) {
      const reason = `${app.mishap} is no success: the exempt app ${app.told}`;
      return { verdict: 'inconclusive', reason };
    }
    // A void call that shows nothing may have worked in a way that the rig cannot see.
    if (returnsVoid && !app.observation.thrown && !control && !seed && !effect) {
      const reason = `the exempt app ${app.told}, and no effect was seen`;
      return { verdict: 'inconclusive', reason };
    }
    return { verdict: 'mismatch', reason: `the exempt app was refused: it ${app.told}` };
  },
  assertions: () => [['assertSucceeded']],
};
