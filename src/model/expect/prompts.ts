import { z } from 'zod';
import type { Judgement } from '../result/verdict.js';
import { doubtFrom, isCompleted, noControl, notCompleted, unseen } from './doubt.js';
import type { Account, Evidence, Kind } from './kind.js';

const resourceId = z.string().regex(/^\w+$/, 'give the part of a resource id after ":id/"');

export const prompts: Kind<boolean | string[]> = {
  schema: z
    .union([z.boolean(), z.array(resourceId).min(1)])
    .describe('Whether a permission prompt is shown, or resource ids that it must have.'),
  sight: 'prompts',
  guardsSeeds: false,
  needsControl: (wanted) => !wanted,
  describe(wanted) {
    if (Array.isArray(wanted)) return `shows a permission prompt with ${wanted.join(', ')}`;
    return `shows ${wanted ? 'a' : 'no'} permission prompt`;
  },
  refusalValues: () => [],
  ownGains: () => [],
  // Nobody answers a prompt, so the app must gain nothing by asking.
  forbids: (_, { kind }) => kind === 'permission',
  judge,
  assertions: (wanted) => [wanted ? ['assertPrompted', ...idsOf(wanted)] : ['assertNotPrompted']],
};

function judge(wanted: boolean | string[], { app, control }: Evidence): Judgement {
  const { prompt, reached } = app.observation;
  if (!reached) return notCompleted(app);
  if (!prompt) return unseen('see permission prompts');
  if (!wanted && !control) return noControl(app);
  const complaint = wanted
    ? 'the control was meant to go without a prompt'
    : 'the control got no prompt either, so its absence proves nothing';
  const doubt = control && doubtFrom(control, (run) => isPrompted(run) === !wanted, complaint);
  if (doubt) return doubt;
  if (!isCompleted(app)) return notCompleted(app);
  const isShown = prompt.ids.length > 0;
  const seen = isShown ? 'a permission prompt was shown' : 'no permission prompt was shown';
  if (isShown !== Boolean(wanted)) return { verdict: 'mismatch', reason: seen };
  const lacking = idsOf(wanted).filter((id) => !prompt.ids.includes(id));
  return lacking.length > 0
    ? { verdict: 'mismatch', reason: `${seen}, without ${lacking.join(', ')}` }
    : { verdict: 'enforced', reason: seen };
}

/** Undefined if the run cannot tell. */
function isPrompted(run: Account): boolean | undefined {
  const { prompt } = run.observation;
  return prompt && isCompleted(run) ? prompt.ids.length > 0 : undefined;
}

function idsOf(wanted: boolean | string[]): string[] {
  return Array.isArray(wanted) ? wanted : [];
}
