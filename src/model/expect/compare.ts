import { servicesOf } from '../result/outcome.js';
import type { Judgement } from '../result/verdict.js';
import { variantSchema, type AppSpec } from '../spec/app.js';
import { doubtFrom, isCompleted, notCompleted, notReached, unseen } from './doubt.js';
import type { Account, Evidence, Kind } from './kind.js';

/** What a call throws over an argument that it cannot use, before it decides anything. */
const UNUSABLE =
  /\.(IllegalArgument|IllegalState|NullPointer|IndexOutOfBounds|UnsupportedOperation|ClassCast)Exception$/;

const keys = variantSchema.refine((app) => Object.keys(app).length > 0, {
  message: 'give the keys of app that the other app has in their place',
  when: (payload) => payload.issues.length === 0,
});

/** The other app runs in the control's place. */
const COMPARISON = {
  sight: 'comparison',
  guardsSeeds: false,
  needsControl: () => false,
  refusalValues: () => [],
  assertions: () => [['assertLeftToJudge']],
} satisfies Partial<Kind<AppSpec>>;

export const sameAs: Kind<AppSpec> = {
  ...COMPARISON,
  schema: keys.describe('The call ends as it does for an app with these keys replaced.'),
  describe: (other) => `ends as it does with ${JSON.stringify(other)}`,
  ownGains: (_, __, compared) => (compared?.apart.length ? [{ kind: 'difference' }] : []),
  forbids: (_, { kind }) => kind === 'difference',
  judge: (_, evidence) =>
    doubtOfPair(evidence, (run) => run.observation.reached) ?? alike(evidence),
};

export const differsFrom: Kind<AppSpec> = {
  ...COMPARISON,
  schema: keys.describe('The call yields another value than for an app with these keys replaced.'),
  describe: (other) => `yields another value than with ${JSON.stringify(other)}`,
  ownGains: (_, __, compared) =>
    compared && compared.apart.length === 0 && !compared.varies ? [{ kind: 'likeness' }] : [],
  forbids: (_, { kind }) => kind === 'likeness',
  judge: (_, evidence) => doubtOfPair(evidence, hasValue) ?? unlike(evidence),
};

/** Whether a run got something that could tell it from another. */
export function hasValue(run: Pick<Account, 'gains' | 'observation'>): boolean {
  const { reached, thrown } = run.observation;
  return reached && !thrown && run.gains.some(({ kind }) => /^(result|callback)$/.test(kind));
}

function doubtOfPair(
  { app, control }: Evidence,
  isFit: (run: Account) => boolean,
): Judgement | undefined {
  if (!app.observation.reached) return notReached(app);
  if (!control) return unseen('run the other app');
  return doubtFrom(control, isFit, 'the other app has no answer to compare with');
}

function alike({ app }: Evidence): Judgement {
  const { compared, observation, mishap, told } = app;
  if (!compared) return unseen('compare two runs');
  const inconclusive = (why: string): Judgement => ({
    verdict: 'inconclusive',
    reason: `both calls ended alike, but ${why}: the app ${told}`,
  });
  if (mishap === 'a time-out') return inconclusive('in a time-out');
  if (observation.thrown?.types.some((type) => UNUSABLE.test(type)) && !compared.echoes) {
    return inconclusive('over something that they share, such as an unusable argument');
  }
  // A device does not tell who answered.
  if (app.decidedBy.length > 0 && servicesOf(app).length === 0)
    return inconclusive('no service was asked');
  return { verdict: 'enforced', reason: `both calls ended alike: the app ${told}` };
}

function unlike({ app }: Evidence): Judgement {
  if (!isCompleted(app)) return notCompleted(app);
  if (!hasValue(app))
    return { verdict: 'mismatch', reason: `the app got no value: it ${app.told}` };
  if (!app.compared) return unseen('compare two runs');
  if (app.compared.apart.length > 0) {
    return {
      verdict: 'enforced',
      reason: `the two apps got different values: the app ${app.told}`,
    };
  }
  const reason =
    'the two values differ only in what changes on every run, which may hide a shared part';
  return { verdict: 'skipped', skip: 'undecidable', reason };
}
