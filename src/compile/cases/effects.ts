import { OTHER_PACKAGE } from '../../model/names/other-package.js';
import type { Relationship } from '../../model/spec/ontology.js';
import type { ApiMethod } from '../../sdk/api.js';
import type { Experiment, Obstacle } from './experiment.js';
import { aimAtOtherApp } from './staging.js';

export const NO_EFFECT = 'the effect is not one that a case can expect';

/** The manifest's element that lets an app see the other app. */
export const QUERIES = {
  tag: 'queries',
  children: [{ tag: 'package', attributes: { 'android:name': OTHER_PACKAGE } }],
};

/** "The call shows a toast", or "its results are filtered". */
export function planEffect(
  { payload, validation }: Relationship,
  method: ApiMethod,
  app: Pick<Experiment, 'targetSdk' | 'granted'>,
): Experiment[] | Obstacle {
  const { minTargetSdk, holds, lacks } = payload;
  if (holds ?? lacks) return NO_EFFECT;
  if (validation.effect === 'show toast') {
    return [{ ...app, expect: { allowed: true }, effect: 'toast' }];
  }
  // The package manager filters by what an app may see, so a query for the other app lifts it.
  const args = aimAtOtherApp(method);
  if (!args || !minTargetSdk) return 'nothing tells what the filter leaves out of the result';
  const control = { manifest: { elements: [QUERIES] } };
  return [
    { ...app, args, expect: { withheld: true }, control },
    { ...app, targetSdk: minTargetSdk - 1, args, expect: { allowed: true }, control },
  ];
}
