import { isDeepStrictEqual } from 'node:util';
import type { Question } from '../model/expect/expectation.js';
import { SEED, SEEDS, usualSeedOf, type Seeds } from '../model/experiment/catalogue.js';
import { OTHER_PACKAGE, OTHERS_PREFIX } from '../model/names/other-package.js';
import { fullPermissionName } from '../model/names/permission.js';
import { heldAfter } from '../model/spec/action.js';
import { APP, type App } from '../model/spec/app.js';
import { castOf } from '../model/spec/cast.js';
import type { Sdk } from '../sdk/api.js';
import { takesCallback } from '../sdk/callbacks.js';
import { errorCodesOf } from '../sdk/error-codes.js';
import { returnsVoid, type PlannedCase } from './plan.js';

const SECRET_NAMES: Seeds = { package: OTHER_PACKAGE, 'other-app': OTHERS_PREFIX };
const COARSE = fullPermissionName('ACCESS_COARSE_LOCATION');
const FINE = fullPermissionName('ACCESS_FINE_LOCATION');

/** What the judge must know of a case that runs, of its apps and of its API. */
export function questionOf(index: Sdk, planned: PlannedCase): Question {
  const { written } = planned;
  const [app, control] = [atCall(planned.app), planned.control && atCall(planned.control)];
  const { call, expect, seed, effect } = written;
  const method = planned.method!;
  const sdk = planned.hidden?.sdk ?? index;
  return {
    ...{ call, expect, seed, effect },
    tolerated: seed ? SEEDS.filter((one) => one !== seed && SEED[one].mayBeHeldBy(app)) : [],
    isApproximate: mayHaveApproximate({ written, app, control }),
    byCallback: takesCallback(sdk, method),
    returnsVoid: returnsVoid(method),
    errorCodes: errorCodesOf(sdk, method),
    ...((expect.sameAs ?? expect.differsFrom) && replacedOperands(app, control!)),
  };
}

/** The name of the app that has the case's seed is a seed too, unless an app may have passed it in. */
export function secretNameOf(
  { written, app, control }: PlannedCase,
  sources: string[],
): string | undefined {
  const name = written.seed && SECRET_NAMES[written.seed];
  const passed = [app, control].map((one) => [one?.args, one?.before, one?.after]);
  const given = [...sources, JSON.stringify(passed)]
    .join()
    .replaceAll(/\bOTHER_PACKAGE\b/g, OTHER_PACKAGE);
  return name && !given.includes(name) ? name : undefined;
}

/** The app as the actions leave it for the call. */
function atCall(app: App): App {
  const before = castOf(app).flatMap(([name, one]) =>
    (one.before ?? []).filter(({ by = name }) => by === APP),
  );
  const move = before.findLast(({ open, leave, restart }) => open ?? leave ?? restart);
  const state = move?.open ? 'foreground' : move?.leave ? 'background' : app.state;
  const rest = app.before?.filter(({ grant, revoke }) => !grant && !revoke) ?? [];
  return { ...app, granted: heldAfter(app.granted, before), state, before: rest };
}

function replacedOperands(app: App, other: App): Pick<Question, 'replacedArgs' | 'replacedTakes'> {
  const apart = <T>(own: Record<string, T> = {}, others: Record<string, T> = {}): [T, T][] =>
    Object.entries(own)
      .map(([name, value]): [T, T] => [value, others[name] ?? value])
      .filter(([one, another]) => one !== another);
  const taken = apart(app.takes, other.takes).flat();
  return {
    replacedArgs: apart(app.args, other.args),
    ...(taken.length > 0 && { replacedTakes: taken }),
  };
}

/** Where the location is what a case protects, it is about precision or it allows no fix at all. */
function mayHaveApproximate({ written, app, control }: Omit<PlannedCase, 'actionCalls'>): boolean {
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
