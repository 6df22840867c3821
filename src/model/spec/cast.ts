import { isCall, type Action } from './action.js';
import { APP, type App, type AppSpec, type OtherSpec } from './app.js';
import { probeKeyOf, type WrittenCall } from './call.js';
import { secondAppOf, type Case } from './spec.js';

/** The keys that a case gives one of its apps, in one place. */
export interface Part {
  keys: AppSpec | OtherSpec;
  place: PropertyKey[];
}

export interface PlacedAction {
  action: Action;
  place: PropertyKey[];
}

/** Every place in which a case describes an app. */
export function partsOf(written: Case): Part[] {
  const second = secondAppOf(written);
  const named = (others: AppSpec['others'], place: string[]): Part[] =>
    Object.entries(others ?? {}).flatMap(([name, keys]) =>
      keys ? [{ keys, place: [...place, 'others', name] }] : [],
    );
  return [
    { keys: written.app ?? {}, place: ['app'] },
    ...named(written.others, []),
    ...(second.keys ? [{ keys: second.keys, place: second.place }] : []),
    ...named(second.keys?.others, second.place),
  ];
}

export function actionsOf(written: Case): PlacedAction[] {
  return partsOf(written).flatMap(({ keys, place }) =>
    (['before', 'after'] as const).flatMap((when) =>
      (keys[when] ?? []).map((action, index) => ({ action, place: [...place, when, index] })),
    ),
  );
}

export function judgedCallOf({ call, probe, uses, app }: Case): WrittenCall {
  return { call, probe, uses, args: app?.args, takes: app?.takes };
}

/** One of the calls that a case's actions make for each probe that they need. */
export function actionCallsOf(written: Case): WrittenCall[] {
  const calls = actionsOf(written).flatMap(({ action }) => (isCall(action) ? [action] : []));
  return [...new Map(calls.map((call) => [probeKeyOf(call), call])).values()];
}

/** The apps of one trial by their names, the judged one last. */
export function castOf({ others, ...app }: App): [name: string, app: App][] {
  return [...Object.entries(others ?? {}), [APP, app]];
}
