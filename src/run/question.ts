import { isDeepStrictEqual } from 'node:util';
import type { App } from '../model/app.js';
import { SEED, SEEDS, usualSeedOf } from '../model/catalogue.js';
import type { Question } from '../model/expectation.js';
import { fullPermissionName } from '../model/permission.js';
import type { Sdk } from '../sdk/api.js';
import { takesCallback } from '../sdk/callbacks.js';
import { errorCodesOf } from '../sdk/error-codes.js';
import { returnsVoid, type PlannedCase } from './plan.js';

const COARSE = fullPermissionName('ACCESS_COARSE_LOCATION');
const FINE = fullPermissionName('ACCESS_FINE_LOCATION');

/** What the judge must know of a case that runs, of its apps and of its API. */
export function questionOf(sdk: Sdk, planned: PlannedCase): Question {
  const { written, app } = planned;
  const { call, expect, seed, effect } = written;
  const method = planned.method!;
  return {
    ...{ call, expect, seed, effect },
    tolerated: seed ? SEEDS.filter((one) => one !== seed && SEED[one].mayBeHeldBy(app)) : [],
    isApproximate: mayHaveApproximate(planned),
    byCallback: takesCallback(sdk, method),
    returnsVoid: returnsVoid(method),
    errorCodes: errorCodesOf(sdk, method),
  };
}

/** Where the location is what a case protects, it is about precision or it allows no fix at all. */
function mayHaveApproximate({ written, app, control }: PlannedCase): boolean {
  const { call, expect, seed, effect } = written;
  if (!app.granted.includes(COARSE)) return false;
  if (effect || (seed ?? usualSeedOf(call) ?? 'location') !== 'location') return true;
  return Boolean(expect.withheld && control && addsOnlyFine(app, control));
}

function addsOnlyFine(app: App, control: App): boolean {
  const added = control.granted.filter((name) => !app.granted.includes(name));
  const rest = (one: App): App => ({ ...one, granted: [], requested: [], declared: [] });
  return isDeepStrictEqual(added, [FINE]) && isDeepStrictEqual(rest(app), rest(control));
}
