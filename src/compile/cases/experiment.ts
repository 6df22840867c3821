import type { Expectation } from '../../model/expect/expectation.js';
import type { Case } from '../../model/spec/spec.js';
import type { Staging } from './staging.js';

/** An app, what the page promises of its call, and the change to the app that lifts a refusal. */
export interface Experiment {
  targetSdk: number;
  granted: string[];
  expect: Expectation;
  control?: Case['control'];
  args?: Staging['args'];
  effect?: Case['effect'];
}

/** Why a relationship cannot be tested soundly. */
export type Obstacle = string;
