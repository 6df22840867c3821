import { z } from 'zod';
import { RATE_TOLERANCE } from '../result/gain.js';
import type { Judgement } from '../result/verdict.js';
import { doubtFrom, isCompleted, noControl, notCompleted, unseen } from './doubt.js';
import type { Evidence, Kind } from './kind.js';

export const rateAtMost: Kind<number> = {
  schema: z.number().positive().describe('Callbacks a second.'),
  sight: 'rate',
  guardsSeeds: false,
  needsControl: () => true,
  describe: (limit) => `calls back at most ${limit} times a second`,
  refusalValues: () => [],
  ownGains: () => [],
  forbids: (limit, { kind, amount }) => kind === 'rate' && exceeds(limit, amount),
  judge,
  assertions: (limit) => [['assertRateAtMost', limit]],
};

/** Slow hardware keeps any cap, so the control has to exceed it. */
function judge(limit: number, { app, control }: Evidence): Judgement {
  const { rate, reached } = app.observation;
  if (reached && rate === undefined) return unseen('measure a rate');
  if (!control) return noControl(app);
  const doubt = doubtFrom(
    control,
    (run) => isCompleted(run) && exceeds(limit, run.observation.rate),
    `the control did not exceed ${limit} a second, so a lower rate proves nothing`,
  );
  if (doubt) return doubt;
  if (!isCompleted(app) || !rate) return notCompleted(app);
  const got = `${Math.round(rate)} callbacks a second`;
  return { verdict: 'enforced', reason: `the control exceeded ${limit}, and the app got ${got}` };
}

function exceeds(limit: number, rate = 0): boolean {
  return rate > limit * RATE_TOLERANCE;
}
